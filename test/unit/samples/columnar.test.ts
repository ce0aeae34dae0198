import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gather, pickInOrder } from '../../../src/domain/columnar/gather.ts';
import { findRow, idAt, MISSING, totalsOf } from '../../../src/domain/columnar/sample-table.ts';
import { numbered, program, result, tableOf, times } from '../../support/synthetic.ts';

function joined(pieces, keep = () => true) {
  const tables = pieces.map((piece) => (Array.isArray(piece) ? tableOf(piece) : piece));
  return gather(tables, pickInOrder(tables, keep));
}

// Several samples share each date, so that ids decide their order.
const entries = program({ samples: 40 }).map((entry) => ({
  ...entry,
  sampledOn: `${entry.sampledOn.slice(0, 4)}-01-01`,
}));
const shuffled = fc.shuffledSubarray(entries, { minLength: entries.length });

it('gives the same table however it was pieced together', () => {
  const homes = fc.array(fc.nat(3), { minLength: entries.length, maxLength: entries.length });
  const property = fc.property(shuffled, homes, (mixed, home) => {
    const [a, b, c, d] = times(4, (piece) => mixed.filter((_, index) => home[index] === piece));
    expect(joined([a, [], b, c, d])).toEqual(tableOf(entries));
    expect(joined([d, joined([joined([c, a]), b])])).toEqual(tableOf(entries));
  });
  fc.assert(property, { numRuns: 20 });
});

it('leaves no trace of rows that were replaced', () => {
  const property = fc.property(fc.subarray(entries), (fresh) => {
    const ids = new Set(fresh.map(({ id }) => id));
    const stale = { attributes: { food: 'tofu', colour: 'red' }, results: [result('tin', 9, '1')] };
    const before = entries.map((entry) => (ids.has(entry.id) ? { ...entry, ...stale } : entry));
    expect(joined([before, fresh], (source, id) => source === 1 || !ids.has(id))).toEqual(tableOf(entries));
  });
  fc.assert(property, { numRuns: 20 });
});

it('finds a sample by its whole id', () => {
  const ids = ['12', '1', '样品🍖', '2'];
  const table = tableOf(numbered(ids.map((id) => ({ id }))));
  expect(ids.map((_, row) => idAt(table, row))).toEqual(ids);
  expect([...ids, '121', '样品'].map((id) => findRow(table, id))).toEqual([0, 1, 2, 3, MISSING, MISSING]);
});

it('totals samples, results and failing samples', () => {
  const failing = { results: [result('lead', 2, '1'), result('tin', 2, '1')] };
  const table = tableOf(numbered([failing, { verdict: 'fail' }, { results: [result('lead', 0, '1')] }, {}]));
  expect(totalsOf(table)).toEqual({ samples: 4, results: 3, failing: 2 });
});
