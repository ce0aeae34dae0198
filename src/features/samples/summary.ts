import Type from 'typebox';
import type { Filters } from '../../core/views/filters.ts';
import type { View } from '../../core/views/views.ts';
import { countOf, FAIL, MISSING, UNJUDGED } from '../../domain/columnar/sample-table.ts';
import { dayNumber } from '../../domain/dates.ts';
import { LEVELS } from '../../domain/risk/labels.ts';
import { Count, Nullable, Open, Text } from '../../http/schemas.ts';
import { firstIndex, sum } from '../../numeric/statistics.ts';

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

export function summaryOf({ program, scores, dataset }: View, { from, to }: Pick<Filters, 'from' | 'to'>) {
  const { count, samples } = dataset.table;
  const firstRowFrom = (day: number) => firstIndex(count, (row) => samples.day[row]! >= day);
  const [start, end] = [from ? firstRowFrom(dayNumber(from)) : 0, to ? firstRowFrom(dayNumber(to) + 1) : count];
  const verdicts = samples.verdict.subarray(start, end);
  const levels = scores?.level.subarray(start, end);
  const valuesIn = (codes: Int32Array) => new Set(codes.subarray(start, end)).add(MISSING).size - 1;
  return {
    samples: verdicts.length,
    results: sum(samples.resultCount.subarray(start, end)),
    failing: countOf(verdicts, FAIL),
    unjudged: countOf(verdicts, UNJUDGED),
    toReview: countOf(samples.needsReview.subarray(start, end), 1),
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
