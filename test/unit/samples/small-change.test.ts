import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildDataset } from '../../../src/domain/columnar/dataset.ts';
import { gather } from '../../../src/domain/columnar/gather.ts';
import { pickMerged } from '../../../src/domain/columnar/picks.ts';
import { orderRows } from '../../../src/domain/columnar/row-order.ts';
import { findRow } from '../../../src/domain/columnar/sample-table.ts';
import { outlinesOfRecords, sightingsInRecords } from '../../../src/domain/limit-history/sightings.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { PairNumbers } from '../../../src/numeric/pair-numbers.ts';
import { DOSES, PORTIONS, referenceOf } from '../../support/reference.ts';
import { day, numbered, result, tableOf } from '../../support/synthetic.ts';

const rules = createRules({}, [], await referenceOf({ doses: DOSES, portions: PORTIONS }));
const NAMES = ['food', 'lot'].map((key) => ({ key, name: key, type: 'category' as const }));

const results = fc.uniqueArray(
  fc.tuple(
    fc.constantFrom('Examplamid', 'EXAMPLAMID', 'Fictiphos', 'tin', 'zinc'),
    fc.constantFrom('<0.01', '0.3', '2', '9'),
    fc.constantFrom('1', '1', '5'),
  ),
  { selector: ([analyte]) => analyte.toLowerCase(), maxLength: 3 },
);
const samples = fc
  .array(
    fc.record({
      days: fc.nat(20),
      attributes: fc.record(
        { food: fc.constantFrom('Avocados', 'avocados', 'Blueberries', 'tea'), lot: fc.nat(60).map(String) },
        { requiredKeys: [], noNullPrototype: true },
      ),
      results,
    }),
    { minLength: 1, maxLength: 60, size: 'max' },
  )
  .map((parts) =>
    numbered(
      parts
        .toSorted((a, b) => a.days - b.days)
        .map(({ days, attributes, results }) => ({
          sampledOn: day(days),
          attributes,
          results: results.map((cells) => result(...cells)),
        })),
    ),
  );

/** With each sample's analytes in place of its panel, since which panels are kept as one may depend on rows that are gone. */
function comparable(dataset) {
  const { panels, ...table } = dataset.table;
  const { ofTests, ...analytes } = dataset.analytes;
  const tested = Array.from(panels.ofSample, (panel: number) => [
    ...ofTests.subarray(panels.starts[panel] ?? 0, panels.starts[panel + 1]),
  ]);
  return { ...dataset, table, analytes, tested };
}

it('makes of an earlier dataset and a change what it would make from the start', () => {
  const places = fc.array(fc.nat(), { maxLength: 3 });
  const property = fc.property(samples, places, places, (entries, adding, dropping) => {
    const at = (indexes: number[]) =>
      entries.filter((_, row) => indexes.some((index) => index % entries.length === row));
    const [added, dropped] = [at(adding), at(dropping).filter((entry) => !at(adding).includes(entry))];
    const without = (left) =>
      tableOf(
        entries.filter((entry) => !left.includes(entry)),
        rules,
      );
    const [before, changed] = [without(added), tableOf(added, rules)];
    const picks = pickMerged(
      before,
      changed,
      dropped.map(({ id }) => findRow(before, id)),
    );
    const earlier = { dataset: buildDataset(before, NAMES, rules), picks };
    const extended = buildDataset(gather([before, changed], picks), NAMES, rules, earlier);
    const whole = buildDataset(without(dropped), NAMES, rules);
    expect(comparable(extended)).toEqual(comparable(whole));

    const figuresOf = ({ table }) => Float64Array.from(table.samples.resultCount);
    const order = orderRows(figuresOf(earlier.dataset));
    const figures = figuresOf(whole);
    const sorted = [...figures.keys()].sort((a, b) => figures[a] - figures[b]);
    expect([...orderRows(figures, { order, picks })]).toEqual(sorted);
  });
  fc.assert(property, { numRuns: 150 });
});

it('outlines the limits of each food and analyte as their sightings have them', () => {
  const property = fc.property(samples, (entries) => {
    const dataset = buildDataset(tableOf(entries, rules), NAMES, rules);
    const asked = [dataset, dataset.attributes.find(({ key }) => key === 'food'), () => true] as const;
    const expected = [...sightingsInRecords(...asked).values()].map(({ sightings, ...pair }) => ({
      ...pair,
      first: sightings.reduce((a, b) => (b.day < a.day ? b : a)),
      last: sightings.reduce((a, b) => (b.day > a.day ? b : a)),
      isSteady: sightings.every(({ limit }) => limit === sightings[0].limit),
    }));
    expect(outlinesOfRecords(...asked)).toEqual(expected);
  });
  fc.assert(property, { numRuns: 50 });
});

it('numbers pairs as they first appear', () => {
  const half = fc.oneof(fc.integer({ min: -1, max: 9 }), fc.integer());
  const property = fc.property(fc.array(fc.tuple(half, half), { maxLength: 400, size: 'max' }), (pairs) => {
    const [numbers, distinct] = [new PairNumbers(), [...new Set(pairs.map(String))]];
    expect(pairs.map(([a, b]) => numbers.numberOf(a, b))).toEqual(pairs.map((pair) => distinct.indexOf(String(pair))));
    expect(numbers.find(10, 10)).toBe(distinct.indexOf('10,10'));
  });
  fc.assert(property, { numRuns: 30 });
});
