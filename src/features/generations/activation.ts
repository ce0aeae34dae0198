import { type Actor, record, THE_SERVICE } from '../../core/audit.ts';
import { liveBatches } from '../../core/batches/entries.ts';
import {
  type Correction,
  correctionsWithIds,
  endCorrection,
  presentCorrection,
  restoreCorrection,
  setsSeverity,
  storedInForce,
} from '../../core/corrections.ts';
import { newestGeneration, readGeneration } from '../../core/generations/repository.ts';
import type { Report } from '../../core/generations/schemas.ts';
import type { CommitChange, Reaction } from '../../core/programs/changes.ts';
import type { Program } from '../../core/programs/repository.ts';
import { MIN_SAMPLES } from '../../domain/risk/model.ts';
import { inEnglish, say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';

const idsOf = (corrections: { id: string }[]) => corrections.map(({ id }) => id);

/** Whether what remains of the batches that it learned from would be too little to train on. */
export async function dataIsGone(db: Database, program: Program, { data }: Report): Promise<boolean> {
  const learned = new Set(data.batches);
  const remaining = (await liveBatches(db, program)).filter(({ id }) => learned.has(id));
  return remaining.reduce((sum, { samples }) => sum + samples, 0) < MIN_SAMPLES;
}

/** Those of the generation's own corrections that going back has set aside. */
export async function setAsideAmong(db: Database, program: Program, { corrections }: Report): Promise<Correction[]> {
  const own = await correctionsWithIds(db, program.id, idsOf(corrections));
  return own.filter(({ endedAs }) => endedAs === 'set-aside');
}

/** The corrections in force become the generation's own, so that the next training brings back none that it lacks. */
export async function planActivation(db: Database, program: Program, generation: number) {
  // Reading the importance refuses a generation of which only the report is kept.
  const { report, version } = await readGeneration(db, program.id, generation, ['report', 'version', 'importance']);
  if (await dataIsGone(db, program, report))
    throw new Problem(409, 'data-withdrawn', say('generation-data-withdrawn', { generation }));
  const pinned = generation !== (await newestGeneration(db, program.id))?.number;
  const own = new Set(idsOf(report.corrections));
  // A correction that is newer than the newest generation is only waiting for its training.
  const setAside = (await storedInForce(db, program)).filter(
    (one) => !own.has(one.id) && (pinned || one.version <= version),
  );
  return {
    generation,
    previous: program.generation,
    pinned,
    setAside,
    restored: await setAsideAmong(db, program, report),
  };
}

type Activation = Awaited<ReturnType<typeof planActivation>>;

export function presentActivation({ setAside, restored, ...activation }: Activation) {
  return { ...activation, setAside: setAside.map(presentCorrection), restored: restored.map(presentCorrection) };
}

/** Needs the program's lock. */
export async function activate(
  tx: Database,
  commitChange: CommitChange,
  program: Program,
  { generation, previous, pinned, setAside, restored }: Activation,
  by: { actor: Actor; reason?: string },
) {
  const moved = [...setAside, ...restored];
  await commitChange(tx, program, {
    action: 'generation.activated',
    ...by,
    affects: moved.length > 0 ? 'data' : 'answers',
    affectsAlerts: moved.some(({ changes }) => setsSeverity(changes)),
    activates: { generation, pinnedVersion: pinned ? program.version + 1 : null },
    async write(changed) {
      for (const { id } of setAside) await endCorrection(tx, changed, id, 'set-aside');
      for (const { id } of restored) await restoreCorrection(tx, id);
      for (const { id, endedAs, changes } of moved) {
        const details = { generation, changes: changes.map(({ shown }) => shown) };
        const action = endedAs ? 'correction.restored' : 'correction.set-aside';
        await record(tx, { programId: program.id, action, ...by, subject: id, details });
      }
      return {
        subject: generation,
        details: { previous, pinned, setAside: idsOf(setAside), restored: idsOf(restored) },
      };
    },
  });
}

/** Leaves the program without a generation, rather than with one that scores by withdrawn samples. */
export const retireAfterWithdrawal: Reaction = async (tx, { program, change, commitChange }) => {
  const { id, generation } = program;
  if (change.action !== 'batch.withdrawn' || generation === null) return null;
  if (!(await dataIsGone(tx, program, (await readGeneration(tx, id, generation, ['report'])).report))) return null;
  const { job } = await commitChange(tx, program, {
    action: 'generation.retired',
    actor: THE_SERVICE,
    reason: inEnglish(say('generation-data-withdrawn', { generation })),
    affects: 'data',
    activates: { generation: null, pinnedVersion: null },
    write: async () => ({ subject: generation, details: {} }),
  });
  return job;
};
