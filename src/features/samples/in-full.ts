// One sample as of one version of its program. It is judged and scored alone, so no view of that version is built.
import { attributeNames, statementsOf } from '../../core/batches/entries.ts';
import { correctionsInForce, correctionsWithIds, underTodaysNames } from '../../core/corrections.ts';
import { readGeneration } from '../../core/generations/repository.ts';
import type { Program } from '../../core/programs/repository.ts';
import { versionBeganAt } from '../../core/programs/versions.ts';
import { presentSamples } from '../../core/views/present.ts';
import { recentModel, recentRules } from '../../core/views/recent.ts';
import type { SentView } from '../../core/views/sent-view.ts';
import { buildDataset, type Dataset } from '../../domain/columnar/dataset.ts';
import { buildTable, findRow } from '../../domain/columnar/sample-table.ts';
import { worstFindingsFirst } from '../../domain/harm/working.ts';
import { describeSample, partsOf, type Scored, samplesLike, touches } from '../../domain/risk/evidence.ts';
import { LEVELS } from '../../domain/risk/labels.ts';
import { examplesOf, scoreDataset } from '../../domain/risk/model.ts';
import { reasonsFor } from '../../domain/risk/reasons.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { notFound } from '../../platform/problem.ts';
import type { TaskContext } from '../../platform/threads.ts';
import type { screeningsOfSample } from '../spectral/index.ts';

async function score(db: Database, program: Program, dataset: Dataset) {
  const trained = await recentModel(db, program);
  const [examples, scores] = [examplesOf(trained.scheme, dataset), scoreDataset(trained, dataset)];
  const [risk, level] = [scores.risk[0]!, LEVELS[scores.level[0]!]!];
  const reasons = reasonsFor(trained, dataset, examples, 0, risk);
  return { scheme: trained.scheme, dataset, examples, scores, risk, level, reasons };
}

async function groundsOf(db: Database, program: Program, rules: Rules, scored: Scored) {
  const { report, createdAt } = await readGeneration(db, program.id, program.generation!, ['report', 'createdAt']);
  const names = { rules, dataset: scored.dataset };
  const learnedIds = report.corrections.map(({ id }) => id);
  // A correction acts through the generations that are trained while it is in force.
  const learned = await underTodaysNames(db, await correctionsWithIds(db, program.id, learnedIds), names);
  const inForce = await correctionsInForce(db, program, names);
  const isIn = (list: { id: string }[], id: string) => list.some((correction) => correction.id === id);
  const corrections = [...learned, ...inForce.filter(({ id }) => !isIn(learned, id))]
    .map(({ id, author, reason, createdAt, changes }) => ({
      id,
      author,
      reason,
      createdAt,
      inForce: isIn(inForce, id),
      learned: isIn(learned, id),
      changes: changes.filter(({ change }) => touches(scored, change)).map(({ shown }) => shown),
    }))
    .filter(({ changes }) => changes.length > 0);
  const { baseRate, thresholds } = scored.scheme;
  return {
    trainedAt: createdAt,
    usualRate: baseRate,
    thresholds,
    parts: partsOf(scored),
    samplesLikeIt: samplesLike(scored),
    corrections,
  };
}

interface Input {
  program: Program;
  id: string;
  screenings: Awaited<ReturnType<typeof screeningsOfSample>>;
  /** Given if it is of this version, since it knows the commonest spelling of each name. */
  view?: SentView;
}

export default async function sampleInFull({ db }: TaskContext, { program, id, screenings, view }: Input) {
  const statements = (await statementsOf(db, program, [id])).get(id);
  if (!statements) throw notFound(say('no-sample-then', { id }));
  const rules = await recentRules(db, program);
  const table = buildTable([rules.judge(statements)], rules);
  const dataset = buildDataset(table, await attributeNames(db, program, rules), rules);
  const scored = program.generation === null ? null : await score(db, program, dataset);
  const alone = {
    program,
    rules,
    dataset,
    batchesKey: '',
    scores: scored?.scores ?? null,
    scheme: scored?.scheme ?? null,
  };
  const [among, row] = view ? [{ ...view, rules }, findRow(view.dataset.table, id)] : [alone, 0];
  const { sample } = (await presentSamples(db, among, [row]))[0]!;
  const beganAt = await versionBeganAt(db, program);
  return {
    ...sample,
    summary: describeSample(dataset, scored),
    harms: worstFindingsFirst(sample.results.map(({ harm }) => harm)),
    version: program.version,
    versionBeganAt: beganAt,
    reasons: scored?.reasons ?? null,
    evidence: scored && (await groundsOf(db, program, rules, scored)),
    revisions: statements,
    screenings: screenings.filter(({ createdAt }) => view || createdAt <= beganAt),
  };
}
