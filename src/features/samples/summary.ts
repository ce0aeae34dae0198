import Type from 'typebox';
import { analysisOf } from '../../core/views/analyses.ts';
import { type Filters, inPeriod } from '../../core/views/filters.ts';
import type { View } from '../../core/views/views.ts';
import { countOf, FAIL, MISSING, UNJUDGED } from '../../domain/columnar/sample-table.ts';
import { LEVELS } from '../../domain/risk/labels.ts';
import { Count, Nullable, Open, Text } from '../../http/schemas.ts';
import { indexesWhere, valuesAt } from '../../numeric/arrays.ts';
import { sum } from '../../numeric/statistics.ts';
import type { Threads } from '../../platform/threads.ts';

export const Summary = Type.Object({
  samples: Count(),
  results: Count(),
  failing: Count(),
  unjudged: Count(),
  toReview: Count(),
  generation: Nullable(Count()),
  levels: Nullable(Open('Samples at each level.')),
  attributes: Type.Array(Type.Object({ name: Text(), type: Text(), derived: Type.Boolean(), values: Count() })),
});

type Period = Pick<Filters, 'from' | 'to'>;

function distinctIn(codes: Int32Array, size: number, rows: Int32Array): number {
  const isUsed = new Uint8Array(size);
  for (let at = 0; at < rows.length; at++) if (codes[rows[at]!] !== MISSING) isUsed[codes[rows[at]!]!] = 1;
  return countOf(isUsed, 1);
}

export function summarise(view: View, period: Period) {
  const { program, scores, dataset } = view;
  const { count, samples } = dataset.table;
  const rows = period.from || period.to ? indexesWhere(count, inPeriod(view, period)) : null;
  const picked = (column: Uint8Array | Int32Array) => (rows ? valuesAt(column, rows) : column);
  const verdicts = picked(samples.verdict);
  const levels = scores && picked(scores.level);
  return {
    samples: verdicts.length,
    results: sum(picked(samples.resultCount)),
    failing: countOf(verdicts, FAIL),
    unjudged: countOf(verdicts, UNJUDGED),
    toReview: countOf(picked(samples.needsReview), 1),
    generation: program.generation,
    levels: levels ? Object.fromEntries(LEVELS.map((level, code) => [level, countOf(levels, code)])) : null,
    attributes: dataset.attributes.map(({ name, type, derived, keys, codes }) => ({
      name,
      type,
      derived,
      values: rows ? distinctIn(codes, keys.length, rows) : keys.length,
    })),
  };
}

const summaryOfPeriod = analysisOf(import.meta.url, summarise);

/** The whole program's takes a few milliseconds for a million samples, so it need not wait for a thread. */
export async function summaryOf(threads: Threads, view: View, { from, to }: Period) {
  return from || to ? summaryOfPeriod(threads, view, { from, to }) : summarise(view, {});
}
