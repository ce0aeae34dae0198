import { increment } from '../counters';
import { counts, sample, sorted } from './layout';

const DIGIT_BITS = 11;
const DIGITS: u32 = 1 << DIGIT_BITS;

/** The address of the counter for one digit of a float. Flipping these bits makes floats sort as integers. */
function counter(bits: i32, pass: u32): usize {
  const key = (bits ^ ((bits >> 31) | i32.MIN_VALUE)) as u32;
  return counts + (pass * DIGITS + ((key >> (pass * DIGIT_BITS)) & (DIGITS - 1))) * 4;
}

function distribute(from: usize, to: usize, length: u32, pass: u32): void {
  let start: u32 = 0;
  for (let at = counts + pass * DIGITS * 4, end = at + DIGITS * 4; at < end; at += 4) {
    const count = load<u32>(at);
    store<u32>(at, start);
    start += count;
  }
  for (let at = from, end = from + length * 4; at < end; at += 4) {
    const bits = load<i32>(at);
    store<i32>(to + increment(inline.always(counter(bits, pass))) * 4, bits);
  }
}

/** Below this, clearing the radix sort's counters costs more than it saves. */
const RADIX_SORT_FROM: u32 = 128;

/** Sorts floats without NaN from `sample`, which it overwrites, into `sorted`. */
export function sortSample(length: u32): void {
  if (length < RADIX_SORT_FROM || isAscending(length)) sortByInsertion(length);
  else sortByDigits(length);
}

function isAscending(length: u32): bool {
  let at = sample + 4;
  const end = sample + length * 4;
  while (at < end && load<f32>(at - 4) <= load<f32>(at)) at += 4;
  return at === end;
}

function sortByInsertion(length: u32): void {
  const first = sorted;
  for (let index: u32 = 0; index < length; index++) {
    const value = load<f32>(sample + index * 4);
    let at = first + index * 4;
    for (; at > first && load<f32>(at - 4) > value; at -= 4) store<f32>(at, load<f32>(at - 4));
    store<f32>(at, value);
  }
}

function sortByDigits(length: u32): void {
  memory.fill(counts, 0, 3 * DIGITS * 4);
  for (let at = sample, end = sample + length * 4; at < end; at += 4) {
    const bits = load<i32>(at);
    increment(inline.always(counter(bits, 0)));
    increment(inline.always(counter(bits, 1)));
    increment(inline.always(counter(bits, 2)));
  }
  distribute(sample, sorted, length, 0);
  distribute(sorted, sample, length, 1);
  distribute(sample, sorted, length, 2);
}
