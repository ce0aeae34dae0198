import { expect, it } from 'vitest';
import { shareReads } from '../../src/platform/shared-reads.ts';

/** A value that takes a while to read, and is read as it was when the read began. */
function store(counted) {
  const state = { value: 0, reads: 0 };
  const read = shareReads({ writes: counted ? () => state.value : undefined }, async () => {
    state.reads++;
    const { value } = state;
    await new Promise((resolve) => setTimeout(resolve, 5));
    return value;
  });
  return { state, read: () => read('key') };
}

it.each([true, false])('shows a write made during a read to those who ask after it (counted: %s)', async (counted) => {
  const { state, read } = store(counted);
  const before = read();
  await new Promise(setImmediate);
  state.value = 1;
  expect([await Promise.all([before, read()]), await read()]).toEqual([[0, 1], 1]);
});

it('makes one more read for all who ask during a read', async () => {
  let [reads, finish] = [0, () => {}];
  const read = shareReads({}, async () => {
    if (++reads === 1)
      await new Promise((resolve) => {
        finish = resolve;
      });
    return reads;
  });
  const answers = [];
  for (let caller = 0; caller < 4; caller++) {
    answers.push(read('key'));
    await new Promise(setImmediate);
  }
  finish();
  expect(await Promise.all(answers)).toEqual([1, 2, 2, 2]);
});

it('reads once for callers who come together, or while nothing is written', async () => {
  const [grouped, counted] = [store(false), store(true)];
  await Promise.all([grouped.read(), grouped.read()]);
  await counted.read().then(counted.read);
  expect([grouped.state.reads, counted.state.reads]).toEqual([1, 1]);
});
