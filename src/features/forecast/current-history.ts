import { noGeneration } from '../../core/generations/repository.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { View } from '../../core/views/views.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { MOST_SAMPLES_IN_QUERY } from '../../platform/lanes.ts';
import { trackShared } from '../../platform/shared-memory.ts';
import type { Threads } from '../../platform/threads.ts';
import type readHistory from './read-history.ts';

/** What a thread needs to forecast for a program as it stands. */
export interface CurrentHistory {
  program: Program;
  batchesKey: string;
  history: Uint8Array;
}

const READ = new URL('./read-history.js', import.meta.url);
const histories = new WeakMap<Dataset, { generation: number; bytes: Promise<Uint8Array> }>();

/** It is made when first asked for, and lasts as long as the view's samples do. */
export async function currentHistory(
  threads: Threads,
  { program, dataset, batchesKey }: View,
): Promise<CurrentHistory> {
  const { generation } = program;
  if (generation === null) throw noGeneration();
  if (histories.get(dataset)?.generation !== generation) {
    const lane = dataset.table.count > MOST_SAMPLES_IN_QUERY ? 'large-view' : 'query';
    const bytes = threads.run<typeof readHistory>({ lane, module: READ }, { program, dataset });
    bytes.then(trackShared, () => histories.delete(dataset));
    histories.set(dataset, { generation, bytes });
  }
  return { program, batchesKey, history: await histories.get(dataset)!.bytes };
}
