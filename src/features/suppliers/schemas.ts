import Type, { type Static } from 'typebox';
import { PopulationQuery, sampleFilters } from '../../core/views/filters.ts';
import { FINDINGS } from '../../domain/analysis/comparison.ts';
import { paging } from '../../http/lists.ts';
import { Count, Figure, Interval, Nullable, OneOf, Text } from '../../http/schemas.ts';

const question = {
  attribute: Type.Optional(
    Text('The one that names suppliers. Unless given, the most specific with the role `producer`.'),
  ),
  from: sampleFilters.from,
  to: sampleFilters.to,
};

export const SupplierQuery = PopulationQuery(question);
export type SupplierQuery = Static<typeof SupplierQuery>;

export const SuppliersQuery = PopulationQuery({
  ...question,
  search: Type.Optional(Type.String({ maxLength: 200, description: 'A part of the supplier’s name.' })),
  ...paging,
});

export const attribute = Text('The attribute that names the suppliers.');
const expectedFailures = Figure('At the rates of all samples of the same food, strategy and year.');
const finding = OneOf(FINDINGS, 'Against `expectedFailures`. At most 5% of the findings are expected to be false.');
const counts = { samples: Count(), failures: Count(), ratedSamples: Count(), ratedFailures: Count(), expectedFailures };

export const Supplier = Type.Object({
  supplier: Text(),
  ...counts,
  ratio: Nullable(Figure('`ratedFailures` over `expectedFailures`. Null where none are expected.')),
  shrunkRatio: Nullable(Figure('The ratio, drawn toward 1 the fewer failures are expected.')),
  shrunkInterval: Nullable(Interval('At 95%.')),
  pValue: Nullable(Figure('Poisson’s, adjusted for the number of suppliers.')),
  finding,
});

export const SupplierInFull = Type.Object({
  attribute,
  ...Supplier.properties,
  foodAttribute: Nullable(Text('The attribute that names its `foods`.')),
  quarters: Type.Array(Type.Object({ quarter: Text(), ...counts })),
  foods: Type.Array(Type.Object({ food: Nullable(Text()), ...counts }), { description: 'Most failures first.' }),
  hazards: Type.Array(Type.Object({ analyte: Text(), failures: Count(), maxExceedance: Nullable(Figure()) }), {
    description: 'The analytes that its samples failed on, commonest first.',
  }),
});

const Mark = Type.Object({
  supplier: Text(),
  others: Count('How many more suppliers have nearly the same figures.'),
  ratedFailures: Count(),
  expectedFailures,
  ratio: Figure(),
  finding,
});

const ControlLimits = Type.Object({
  expectedFailures: Figure(),
  innerInterval: Interval('Chance alone keeps 95% of ratios within it.'),
  outerInterval: Interval('The same for 99.8%.'),
});

export const Funnel = Type.Object({ attribute, items: Type.Array(Mark), limits: Type.Array(ControlLimits) });
