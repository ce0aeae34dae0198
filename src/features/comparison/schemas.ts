import Type from 'typebox';
import { PopulationQuery, sampleFilters } from '../../core/views/filters.ts';
import { By } from '../../core/views/selection.ts';
import { FINDINGS } from '../../domain/analysis/comparison.ts';
import { paging } from '../../http/lists.ts';
import { Count, Day, Figure, Interval, Nullable, OneOf, Open, Sentence } from '../../http/schemas.ts';

export const ComparisonQuery = PopulationQuery({
  from: Day('The first day of the period.'),
  to: Day('Its last day.'),
  againstFrom: Day('The first day of the period to compare it against.'),
  againstTo: Day('Its last day.'),
  by: By('Attributes, `analyte` or `strategy`'),
  analyte: sampleFilters.analyte,
  ...paging,
});

const Standardised = Type.Object(
  {
    rate: Figure(),
    interval: Interval('At 95%.'),
    againstRate: Figure(),
    againstInterval: Interval('At 95%.'),
    change: Figure(),
    changeInterval: Interval('At 95%.'),
  },
  { description: 'Both rates for one mix of the foods and strategies that both periods have, under the later limits.' },
);

const Parts = Type.Object(
  {
    foods: Figure('From sampling other foods, or the same in other shares.'),
    limits: Figure('From changed limits.'),
    strategy: Figure('From more or less targeted sampling of the same foods.'),
    rest: Figure('From a change within the same foods, which includes chance.'),
  },
  { description: 'They add up to `change`.' },
);

export const Comparison = Type.Object({
  segment: Open('A value for each name in `by`, and null where samples have none.'),
  finding: OneOf(FINDINGS, 'Of the standardised change. At most 5% of a list’s findings are expected to be false.'),
  samples: Count(),
  failures: Count(),
  ratedSamples: Count(),
  ratedFailures: Count(),
  rate: Nullable(Figure('The crude failure rate: `ratedFailures` of `ratedSamples`.')),
  interval: Nullable(Interval('Wilson’s, at 95%.')),
  againstSamples: Count(),
  againstFailures: Count(),
  againstRatedSamples: Count(),
  againstRatedFailures: Count(),
  againstRate: Nullable(Figure()),
  againstInterval: Nullable(Interval('Wilson’s, at 95%.')),
  change: Nullable(Figure('`rate` less `againstRate`. Null unless both periods have one.')),
  changeInterval: Nullable(Interval('Newcombe’s, at 95%.')),
  parts: Nullable(Parts),
  standardised: Nullable(Standardised),
  comparable: Figure('The share of `ratedSamples` whose food and strategy the other period has too.'),
  againstComparable: Figure('The same share of `againstRatedSamples`.'),
  z: Nullable(Figure('The Cochran–Mantel–Haenszel score. Null with fewer than 5 failures to compare.')),
  pValue: Nullable(Figure('Adjusted for the number of segments tested.')),
  summary: Sentence('All this in plain words.'),
});
