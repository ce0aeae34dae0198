import { isDeepStrictEqual } from 'node:util';
import { expect, it } from 'vitest';
import { packData, unpackData } from '../../src/platform/packed-data.ts';
import { share, sizeOf } from '../../src/platform/shared-memory.ts';

const codes = Int32Array.of(7, -1, 0, 3).subarray(1);
const data = {
  columns: new Map([['食品', { values: ['鱼', 1.5], codes }]]),
  merged: [{ codes }, null],
  flags: Uint8Array.of(1, 0, 1),
  none: new Float32Array(),
  // Longer than a part, and starting at an odd byte of one.
  amounts: new Float64Array(300_000).map((_, row) => (row % 5 ? row / 3 : Number.NaN)),
};

async function packedAndUnpacked(value) {
  const parts = [];
  for await (const part of packData(value)) parts.push(part);
  return unpackData(async (part) => parts[part]);
}

it.each([share, packedAndUnpacked])('gives the same data in shared memory, with each array once (%#)', async (copy) => {
  const copied = await copy(data);
  expect(isDeepStrictEqual(copied, data)).toBe(true);
  expect(copied.amounts.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect(copied.merged[0].codes).toBe(copied.columns.get('食品').codes);
});

it('counts an array’s bytes once', () => {
  expect(sizeOf([data, data.amounts]) / data.amounts.byteLength).toBeCloseTo(1, 2);
});
