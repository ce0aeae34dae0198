import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gather } from '../../../src/domain/columnar/gather.ts';
import { pickInOrder, pickMerged } from '../../../src/domain/columnar/picks.ts';
import { findRow, idAt, MISSING, totalsOf } from '../../../src/domain/columnar/sample-table.ts';
import { orderByRisk } from '../../../src/domain/risk/risk-order.ts';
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

it('merges changes into a table as a sort of all its rows would', () => {
  const fates = fc.array(fc.constantFrom('kept', 'added', 'moved', 'dropped'), { minLength: 40, maxLength: 40 });
  const property = fc.property(fates, (fate) => {
    const those = (...wanted) => entries.filter((_, index) => wanted.includes(fate[index]));
    const moved = those('moved').map((entry) => ({ ...entry, sampledOn: entries[20].sampledOn }));
    const [base, added] = [joined([those('kept', 'dropped'), moved]), joined([those('added', 'moved')])];
    const dropped = those('moved', 'dropped').map(({ id }) => findRow(base, id));
    expect(gather([base, added], pickMerged(base, added, dropped))).toEqual(tableOf(those('kept', 'added', 'moved')));
  });
  fc.assert(property, { numRuns: 30 });
});

it('orders rows by risk, and equal risks by row', () => {
  const millionths = fc.array(fc.oneof(fc.nat(1e6), fc.constantFrom(0, 1023, 1024, 1e6)), { maxLength: 50 });
  const property = fc.property(millionths, (risks) => {
    const expected = [...risks.keys()].sort((a, b) => risks[a] - risks[b]);
    expect([...orderByRisk(Float64Array.from(risks, (risk) => risk / 1e6))]).toEqual(expected);
  });
  fc.assert(property);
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
