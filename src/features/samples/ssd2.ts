import { statementsOf } from '../../core/batches/entries.ts';
import { receiveView, type SentView } from '../../core/views/sent-view.ts';
import type { View } from '../../core/views/views.ts';
import { idAt } from '../../domain/columnar/sample-table.ts';
import { ELEMENTS } from '../../domain/ssd2/elements.ts';
import { gapsIn, ssd2Writer } from '../../domain/ssd2/rows.ts';
import { writeCsv } from '../../formats/tables/write.ts';
import type { Database } from '../../platform/database.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { OWN_PREFIX } from '../../reading/fields.ts';
import { PAGE, withinBudget } from './budget.ts';

interface Input {
  view: SentView;
  rows: number[];
  /** Those beside `ELEMENTS`. */
  ownColumns: string[];
  /** Whether this is a later piece of the file, which has no header. */
  continued: boolean;
}

/** The judged samples of these rows, a page at a time. */
export async function* samplesAt(db: Database, { program, rules, dataset: { table } }: View, rows: number[]) {
  for (const piece of withinBudget(table, rows, PAGE)) {
    const ids = piece.map((row) => idAt(table, row));
    const stored = await statementsOf(db, program, ids);
    yield ids.map((id) => rules.judge(stored.get(id)!));
  }
}

export default async function exportSsd2({ db }: TaskContext, input: Input): Promise<Uint8Array> {
  const view = await receiveView(db, input.view);
  const columns = [...new Set([...ELEMENTS, ...input.ownColumns])];
  const rowsOf = ssd2Writer(view.rules);
  const pieces = input.continued ? [] : [writeCsv([[...columns, `${OWN_PREFIX}missing`]])];
  for await (const samples of samplesAt(db, view, input.rows)) {
    const lines = samples.flatMap(rowsOf).map((row) => {
      const cells = columns.map((name) => row.get(name)).map((cell) => (typeof cell === 'string' ? cell : null));
      const missing = gapsIn(row).map(({ element }) => element);
      return [...cells, missing.join(' ')];
    });
    pieces.push(writeCsv(lines, { continued: true }));
  }
  return Buffer.concat(pieces);
}
