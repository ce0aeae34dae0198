import { serialize } from 'node:v8';
import { type Program, readRules } from '../../core/programs/repository.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { historyOf } from '../../domain/forecast/history.ts';
import { share } from '../../platform/shared-memory.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { findForecast, noForecast, readFrozenHistory } from './repository.ts';

/** Serialised in shared memory, so that sending it costs nothing, and only a thread that lacks it reads it. */
export default async function readHistory(
  { db }: TaskContext,
  { program, dataset }: { program: Program; dataset: Dataset },
): Promise<Uint8Array> {
  const generation = program.generation!;
  const stored = await findForecast(db, program.id, generation, ['id', 'design']);
  if (!stored) throw noForecast(generation, 409);
  const history =
    stored.format === 1
      ? await readFrozenHistory(db, stored.id)
      : historyOf(stored.design, dataset, await readRules(db, program));
  return share(new Uint8Array(serialize(history)));
}
