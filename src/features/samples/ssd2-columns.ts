import { receiveView, type SentView } from '../../core/views/sent-view.ts';
import { ownColumnsOf } from '../../domain/ssd2/rows.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { samplesAt } from './ssd2.ts';

/** The file is written in pieces, so its columns are found first. */
export default async function ssd2Columns({ db }: TaskContext, { view, rows }: { view: SentView; rows: number[] }) {
  const names = new Set<string>();
  for await (const samples of samplesAt(db, await receiveView(db, view), rows)) {
    for (const { entry } of samples) for (const name of ownColumnsOf(entry)) names.add(name);
  }
  return [...names].sort();
}
