import { binOfRow, bins, codeOfPair, entryRows, pairs, rowCount } from './layout';

/** Fills `binOfRow` from the `bins` of `rows`. The other rows hold the value 0. */
export function spreadBins(rows: usize, length: u32, zeroBin: u32): void {
  const from = bins;
  const to = binOfRow;
  if (length === rowCount) {
    memory.copy(to, from, length * 2);
    return;
  }
  for (let at = to, end = to + rowCount * 2; at < end; at += 16) v128.store(at, i16x8.splat(zeroBin as i16));
  for (let index: u32 = 0; index < length; index++) {
    store<u16>(to + load<u32>(rows + index * 4) * 2, load<u16>(from + index * 2));
  }
}

/** Fills `entryRows` and `bins` with the rows of `binOfRow` that are outside the commonest bin. */
export function listEntries(commonestBin: u32): void {
  let length: u32 = 0;
  for (let row: u32 = 0; row < rowCount; row++) {
    const bin = load<u16>(binOfRow + row * 2);
    store<u32>(entryRows + length * 4, row);
    store<u16>(bins + length * 2, bin);
    length += (bin !== commonestBin) as u32;
  }
}

/**
 * Adds a column to a bundle: each (old code, bin) pair that occurs gets a new code, and is listed in `pairs`. Returns
 * the number of new codes, or 0, with the bundle unchanged, if they do not fit.
 */
export function joinBundle(codes: usize, codeCount: u32, room: u32, rows: usize, length: u32, binCount: u32): u32 {
  const table = codeOfPair;
  const entryBins = bins;
  let added: u32 = 0;
  memory.fill(table, 0, codeCount * binCount);
  for (let index: u32 = 0; index < length; index++) {
    const pair = (load<u8>(codes + load<u32>(rows + index * 4)) as u32) * binCount + load<u16>(entryBins + index * 2);
    if (load<u8>(table + pair) !== 0) continue;
    if (added === room) return 0;
    store<u8>(table + pair, (codeCount + added) as u8);
    store<u32>(pairs + added++ * 4, pair);
  }
  for (let index: u32 = 0; index < length; index++) {
    const code = codes + load<u32>(rows + index * 4);
    store<u8>(code, load<u8>(table + (load<u8>(code) as u32) * binCount + load<u16>(entryBins + index * 2)));
  }
  return added;
}
