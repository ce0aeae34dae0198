import { inPieces, statementsOf } from '../../core/batches/entries.ts';
import type { Settings } from '../../core/programs/settings.ts';
import type { View } from '../../core/views/views.ts';
import type { Span } from '../../domain/analysis/comparison.ts';
import { FAIL, idAt, takenIn } from '../../domain/columnar/sample-table.ts';
import { type Breach, findingsOf, hasAboveLimit } from '../../domain/report/outcomes.ts';
import { createRules } from '../../domain/samples/rules.ts';
import type { Database } from '../../platform/database.ts';

type Breaches = (row: number) => Breach;

/** By the program's own verdicts. */
export function breachesAsJudged({ dataset: { table, analytes } }: View): Breaches {
  return (row) => {
    if (table.samples.verdict[row] !== FAIL) return null;
    const failing = findingsOf(table, row).filter((result) => table.results.verdict[result] === FAIL);
    return { analytes: failing.map((result) => analytes.codes[result]!) };
  };
}

/** Judges the period's samples again under another uncertainty. Only those above a limit can come out differently. */
export async function breachesUnder(db: Database, view: View, settings: Settings, span: Span): Promise<Breaches> {
  const { table, analytes } = view.dataset;
  const rules = createRules(settings, view.rules.limits, view.rules.reference);
  const codes = new Map(analytes.keys.map((key, code) => [key, code]));
  const above = new Map<string, number>();
  const isIn = takenIn(table, span);
  for (let row = 0; row < table.count; row++) {
    if (isIn(row) && hasAboveLimit(table, row)) above.set(idAt(table, row), row);
  }
  const breaches = new Map<number, Breach>();
  for (const ids of inPieces([...above.keys()])) {
    for (const [id, statements] of await statementsOf(db, view.program, ids)) {
      const { verdict, gravest } = rules.judge(statements);
      if (verdict !== 'fail') continue;
      const failing = gravest.filter(({ judgement }) => judgement.verdict === 'fail');
      breaches.set(above.get(id)!, { analytes: failing.map(({ analyte }) => codes.get(analyte.key)!) });
    }
  }
  return (row) => breaches.get(row) ?? null;
}
