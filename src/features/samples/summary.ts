import Type from 'typebox';
import { type Filters, inPeriod } from '../../core/views/filters.ts';
import type { View } from '../../core/views/views.ts';
import { countOf, FAIL, MISSING, UNJUDGED } from '../../domain/columnar/sample-table.ts';
import { LEVELS } from '../../domain/risk/labels.ts';
import { Count, Nullable, Open, Text } from '../../http/schemas.ts';
import { sum } from '../../numeric/statistics.ts';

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

export function summaryOf(view: View, period: Pick<Filters, 'from' | 'to'>) {
  const { program, scores, dataset } = view;
  const { count, samples } = dataset.table;
  const isIn = period.from || period.to ? inPeriod(view, period) : null;
  const rows = isIn && samples.day.map((_, row) => row).filter(isIn);
  const picked = (column: Uint8Array | Int32Array) => rows?.map((row) => column[row]!) ?? column;
  const verdicts = picked(samples.verdict);
  const levels = scores && picked(scores.level);
  const valuesIn = (codes: Int32Array) => new Set(picked(codes)).add(MISSING).size - 1;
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
      values: verdicts.length === count ? keys.length : valuesIn(codes),
    })),
  };
}
