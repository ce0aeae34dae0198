import { THE_SERVICE } from '../../../core/audit.ts';
import { completeJob, type Job } from '../../../core/jobs/repository.ts';
import { loadCommitChange, type Reactions } from '../../../core/programs/changes.ts';
import { changeProgram } from '../../../core/programs/repository.ts';
import { receiveView, type SentView } from '../../../core/views/sent-view.ts';
import type { View } from '../../../core/views/views.ts';
import { findRow, MISSING } from '../../../domain/columnar/sample-table.ts';
import { isSupervised } from '../../../domain/spectral/model.ts';
import { splitHeader } from '../../../domain/spectral/targets.ts';
import type { Database } from '../../../platform/database.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { raiseAlert } from '../../alerts/index.ts';
import { loadModel } from '../models/predictor.ts';
import { models } from '../models/repository.ts';
import { matchSamples } from '../program-samples.ts';
import { outlineScreenings, renameSamples } from '../screenings/repository.ts';
import { compare } from './compare.ts';
import { driftAlert } from './drift-alert.ts';
import { pairsOf } from './pairs.ts';
import { checkedModels, findCheck, storeCheck } from './repository.ts';

/** A screening may come before its sample's record, which may then spell the id in another way. */
async function matchWaiting(db: Database, { program, dataset: { table } }: View, reactions: Reactions): Promise<void> {
  const screened = (await outlineScreenings(db, program.id)).map(({ sampleId }) => sampleId);
  const matches = [
    ...matchSamples(
      table,
      screened.filter((id) => findRow(table, id) === MISSING),
    ),
  ];
  if (matches.length === 0) return;
  const commitChange = await loadCommitChange(reactions);
  await changeProgram(db, program.id, (tx, locked) =>
    commitChange(tx, locked, {
      action: 'screening.matched',
      actor: THE_SERVICE,
      affects: 'answers',
      async write() {
        await renameSamples(tx, program.id, matches);
        return { subject: program.name, details: { samples: Object.fromEntries(matches) } };
      },
    }),
  );
}

/** Null if the model is gone, or predicts no number. */
async function checkModel(db: Database, view: View, id: string, samples: string[]) {
  const entry = await models.byId(db, id);
  const model = entry?.task.kind === 'number' && (await loadModel(db, id));
  if (!model || !isSupervised(model) || model.task.kind !== 'number') return null;
  const key = { programId: view.program.id, model: id };
  const before = await findCheck(db, key);
  const analyte = before?.analyte ?? splitHeader(model.task.target).quantity;
  const named = before?.unit ?? model.task.unit;
  const { pairs, unit } = await pairsOf(db, view, { model: id, analyte, unit: named, samples });
  const subject = { name: entry.name ?? model.task.target, analyte, unit, isUnitKnown: !!named, margin: model.margin };
  return { key, name: subject.name, hadDrifted: before?.comparison?.state === 'drifted', ...compare(pairs, subject) };
}

/** Compares each model's screenings in a program with the laboratory's results. */
export default async function check({ db }: TaskContext, input: { job: Job; view: SentView; reactions: Reactions }) {
  const view = await receiveView(db, input.view);
  const programId = view.program.id;
  await matchWaiting(db, view, input.reactions);
  const screened = new Map((await checkedModels(db, programId)).map((model) => [model, new Set<string>()]));
  for (const { model, sampleId } of (await outlineScreenings(db, programId)).reverse()) {
    screened.set(model, (screened.get(model) ?? new Set()).add(sampleId));
  }
  const checks: NonNullable<Awaited<ReturnType<typeof checkModel>>>[] = [];
  for (const [model, samples] of screened) {
    const found = await checkModel(db, view, model, [...samples]);
    if (found) checks.push(found);
  }
  await changeProgram(db, programId, async (tx, program) => {
    for (const { key, name, comparison, needed, hadDrifted } of checks) {
      await storeCheck(tx, key, { margin: needed, comparison: JSON.stringify(comparison) });
      if (comparison.state !== 'drifted' || hadDrifted) continue;
      await raiseAlert(tx, input.reactions, program, driftAlert(key.model, name, comparison));
    }
    await completeJob(tx, input.job, { checked: checks.length });
  });
}
