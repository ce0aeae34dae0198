import { receiveView, type SentView } from '../../core/views/sent-view.ts';
import { gapsIn, ssd2Writer } from '../../domain/ssd2/rows.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { samplesAt } from './ssd2.ts';

/** What an SSD2 export of these samples would lack, the commonest first. */
export default async function ssd2Gaps({ db }: TaskContext, input: { view: SentView; rows: number[] }) {
  const view = await receiveView(db, input.view);
  const rowsOf = ssd2Writer(view.rules);
  const gaps = new Map<string, { element: string; value: string | null; rows: number }>();
  const counts = { rows: 0, completeRows: 0 };
  for await (const samples of samplesAt(db, view, input.rows)) {
    for (const missing of samples.flatMap(rowsOf).map(gapsIn)) {
      counts.rows++;
      if (missing.length === 0) counts.completeRows++;
      for (const { element, value } of missing) {
        const key = `${element} ${value}`;
        if (!gaps.has(key)) gaps.set(key, { element, value: value || null, rows: 0 });
        gaps.get(key)!.rows++;
      }
    }
  }
  return { ...counts, gaps: [...gaps.values()].sort((a, b) => b.rows - a.rows) };
}
