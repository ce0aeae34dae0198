import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gather } from '../../../src/domain/columnar/gather.ts';
import { analyteCount, countNonDetects, forEachNonDetect } from '../../../src/domain/columnar/panels.ts';
import { pickInOrder } from '../../../src/domain/columnar/picks.ts';
import { numbered, result, tableOf, times } from '../../support/synthetic.ts';

function nonDetectsOf(table, row) {
  const { analyte, reportingLimit, limit } = table.panels.tests;
  const found = [];
  forEachNonDetect(table, row, (test) =>
    found.push([table.analytes.values[analyte[test]], reportingLimit[test], limit[test]]),
  );
  return found;
}

it('gives back each sample’s own non-detects, however the table was put together', () => {
  const results = fc.uniqueArray(
    fc.tuple(fc.constantFrom('a', 'b', 'c', 'd'), fc.constantFrom('<0.01', '<0.02', '0.3'), fc.constantFrom('1', '2')),
    { selector: ([analyte]) => analyte },
  );
  const property = fc.property(
    fc.array(results, { minLength: 1, maxLength: 40 }),
    fc.nat(40),
    fc.boolean(),
    (samples, cut, inOrder) => {
      const entries = numbered(samples.map((own) => ({ results: own.toSorted().map((cells) => result(...cells)) })));
      const pieces = [tableOf(entries.slice(cut)), tableOf(entries.slice(0, cut))];
      if (inOrder) pieces.reverse();
      const table = gather(
        pieces,
        pickInOrder(pieces, () => true),
      );
      const unit = tableOf(numbered([{ results: [result('a', 1)] }])).results.amount[0];
      const counts = new Int32Array(table.panels.tests.analyte.length);
      for (const [row, { results }] of entries.entries()) {
        const expected = results
          .filter(({ value }) => value.startsWith('<'))
          .map(({ analyte, value, limit }) => [analyte, Number(value.slice(1)) * unit, Number(limit) * unit]);
        expect(nonDetectsOf(table, row)).toEqual(expected);
        expect(analyteCount(table, row)).toBe(results.length);
        forEachNonDetect(table, row, (test) => counts[test]++);
      }
      expect(countNonDetects(table)).toEqual(counts);
    },
  );
  fc.assert(property, { numRuns: 60 });
});

it('keeps one panel for samples that differ only in what was found', () => {
  const panel = (found) => times(50, (analyte) => result(`p${analyte}`, analyte === found ? 0.2 : '<0.01', '1'));
  const table = tableOf(numbered(times(50, (found) => ({ results: panel(found) }))));
  expect([table.panels.starts.length - 1, table.results.verdict.length]).toEqual([1, 50]);
});
