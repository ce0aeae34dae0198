import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BlockReader } from '../../../src/core/batches/block.ts';
import { BlockWriter } from '../../../src/core/batches/block-writer.ts';
import { numbered, result, times } from '../../support/synthetic.ts';

async function write(entries) {
  const writer = new BlockWriter('merge');
  await writer.add(entries);
  const { hash, blocks } = await writer.finish();
  return { hash, blocks, read: blocks.flatMap(({ bytes }) => new BlockReader(bytes).entries()) };
}

const text = fc.oneof(fc.constantFrom('', '1', '__proto__', 'constructor', '铅'), fc.string({ maxLength: 3 }));
const results = fc.array(
  fc.record({ analyte: text, value: text, retest: fc.constant(true) }, { requiredKeys: ['analyte'] }),
);
const attributes = fc.array(fc.tuple(text, fc.oneof(text, fc.nat(2))), { maxLength: 4 }).map(Object.fromEntries);
const entry = fc.record(
  { id: text, sampledOn: fc.constantFrom('2024-01-01', '2023-05-06'), attributes, results, shelfLife: text },
  { requiredKeys: ['id', 'sampledOn', 'attributes', 'results'] },
);

it('gives back exactly what was written, with the same hash however the objects were shared', async () => {
  const property = fc.asyncProperty(fc.array(entry, { maxLength: 12 }), async (entries) => {
    const { hash, read } = await write(entries);
    const exact = (all) => all.map((one) => ({ ...one, attributes: Object.entries(one.attributes) }));
    expect(exact(read)).toEqual(exact(entries));
    expect((await write(read)).hash).toBe(hash);
  });
  await fc.assert(property, { numRuns: 100 });
});

it('ends a block at a number of samples or of results, and tells other content by its hash', async () => {
  const panel = times(400, (analyte) => result(`p${analyte}`, '<0.01'));
  const entries = numbered([...times(200, () => ({ results: panel })), ...times(1200, () => ({}))]);
  const { blocks, read, hash } = await write(entries);
  expect(blocks.map(({ idHashes }) => idHashes.length / 4)).toEqual([164, 1000, 236]);
  expect(JSON.stringify(read[199].results)).toBe(JSON.stringify(panel, ['analyte', 'unit', 'value']));
  const other = await write(entries.with(100, { ...entries[100], results: panel.with(7, result('p7', '<0.02')) }));
  expect(other.hash).not.toBe(hash);
});

it('equal lists of SSD2 cells give one hash, whether or not they are one object', async () => {
  const cells = ['R1', null];
  const withCells = (...lists) => numbered(lists.map((resId) => ({ ssd2: { resId } })));
  const shared = await write(withCells(cells, JSON.stringify(cells), cells));
  const copied = await write(withCells(cells, JSON.stringify(cells), [...cells]));
  expect(copied.hash).toBe(shared.hash);
  expect(copied.read.map(({ ssd2 }) => ssd2.resId)).toEqual([cells, '["R1",null]', cells]);
});
