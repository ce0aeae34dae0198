/** The float32 next below 0. */
const BELOW_ZERO = -(2 ** -149);
/** With fewer bins than this, none is spent on a 0 that never occurs. */
const SCARCE_BINS = 8;

/**
 * Upper bounds for all of a column's bins but the last. As in LightGBM, 0 has a bin to itself, and the two signs share
 * the other bins by their numbers of values. `sorted` holds the values that are neither 0 nor missing.
 */
export function chooseThresholds(
  sorted: Float32Array,
  hasZero: boolean,
  maxBins: number,
  minBinRows: number,
): number[] {
  const thresholds: number[] = [];
  if (sorted.length === 0 || maxBins < 2) return thresholds;
  if (!hasZero && maxBins < SCARCE_BINS) {
    cutEvenly(sorted, maxBins, minBinRows, thresholds);
    return thresholds;
  }
  let negatives = 0;
  while (negatives < sorted.length && sorted[negatives]! < 0) negatives++;
  if (negatives > 0) {
    const share = Math.max(1, Math.floor((negatives / sorted.length) * (maxBins - 1)));
    cutEvenly(sorted.subarray(0, negatives), share, minBinRows, thresholds);
    thresholds.push(BELOW_ZERO);
  }
  const binsLeft = maxBins - 1 - thresholds.length;
  if (negatives < sorted.length && binsLeft > 0) {
    thresholds.push(0);
    cutEvenly(sorted.subarray(negatives), binsLeft, minBinRows, thresholds);
  }
  return thresholds;
}

/** Cuts into at most `maxBins` bins of about equal size. A value that could fill a bin alone gets one. */
function cutEvenly(sorted: Float32Array, maxBins: number, minBinRows: number, thresholds: number[]): void {
  const starts = runStarts(sorted);
  const runs = starts.length - 1;
  const cutBefore = (at: number) => thresholds.push(between(sorted[at - 1]!, sorted[at]!));
  let binStart = 0;
  if (runs <= maxBins) {
    for (let run = 1; run < runs; run++) {
      if (starts[run]! - binStart < minBinRows) continue;
      binStart = starts[run]!;
      cutBefore(binStart);
    }
    return;
  }

  let binsLeft = Math.max(1, Math.min(maxBins, Math.floor(sorted.length / minBinRows)));
  const heavy = sorted.length / binsLeft;
  let lightBins = binsLeft;
  let lightValues = sorted.length;
  for (let run = 0; run < runs; run++) {
    const size = starts[run + 1]! - starts[run]!;
    if (size < heavy) continue;
    lightBins--;
    lightValues -= size;
  }
  let wanted = lightValues / lightBins;
  for (let run = 1; run < runs && binsLeft > 1; run++) {
    const at = starts[run]!;
    const size = at - starts[run - 1]!;
    if (size < heavy) lightValues -= size;
    const nextIsHeavy = starts[run + 1]! - at >= heavy;
    if (size < heavy && at - binStart < (nextIsHeavy ? wanted / 2 : wanted)) continue;
    cutBefore(at);
    binStart = at;
    binsLeft--;
    if (size < heavy) wanted = lightValues / --lightBins;
  }
}

/** Where each run of equal values starts, and then the length. */
function runStarts(sorted: Float32Array): Int32Array {
  const starts = new Int32Array(sorted.length + 1);
  let runs = 1;
  for (let at = 1; at < sorted.length; at++) if (sorted[at] !== sorted[at - 1]) starts[runs++] = at;
  starts[runs] = sorted.length;
  return starts.subarray(0, runs + 1);
}

/** A float32 from `low` up to, but not including, `high`. */
function between(low: number, high: number): number {
  const middle = Math.fround((low + high) / 2) + 0;
  return middle < high ? middle : low;
}
