import { SAMPLE_SIZE } from '../../sizes';
import { hasMissing } from './columns';
import { rowCount, runStarts, sample, sorted, thresholds } from './layout';
import { sortSample } from './sorting';

/** The float32 next below 0. */
const BELOW_ZERO = -f32.MIN_VALUE;
/** With fewer bins than this, 0 gets no bin of its own unless the column holds a 0. */
const SCARCE_BINS = 8;
/** 2³² over the golden ratio. Its multiples spread evenly, and follow no short cycle. */
const GOLDEN_STEP: u32 = 0x9e3779b9;

let count = 0;

/**
 * Finds upper bounds for all of a column's bins but the last, from its values that are not 0, and returns how many.
 * As in LightGBM, 0 has a bin to itself, and the two signs share the other bins by their numbers of values.
 */
export function chooseThresholds(column: usize, length: u32, maxBins: i32, minBinRows: i32): i32 {
  const size = drawSample(column, length);
  count = 0;
  if (size === 0 || maxBins < 2) return 0;
  sortSample(size);
  if (length === rowCount && maxBins < SCARCE_BINS) {
    cutEvenly(0, size, maxBins, minBinRows);
    return count;
  }
  let negatives = 0;
  while (negatives < size && sortedAt(negatives) < 0) negatives++;
  if (negatives > 0) {
    cutEvenly(0, negatives, max(1, (((negatives as f64) / size) * (maxBins - 1)) as i32), minBinRows);
    addThreshold(BELOW_ZERO);
  }
  const binsLeft = maxBins - 1 - count;
  if (negatives < size && binsLeft > 0) {
    addThreshold(0);
    cutEvenly(negatives, size, binsLeft, minBinRows);
  }
  return count;
}

/** Takes one value from each stretch of rows, at a shifting place, so that a pattern in their order cannot bias it. */
function drawSample(column: usize, length: u32): i32 {
  const draws = min<u32>(length, SAMPLE_SIZE);
  if (draws === length && !hasMissing(column, length)) {
    memory.copy(sample, column, length * 4);
    return length;
  }
  const stretch = (length as f64) / draws;
  let size = 0;
  for (let draw: u32 = 0; draw < draws; draw++) {
    const shift = (((draw * GOLDEN_STEP) >> 8) as i32 as f64) / 0x1000000;
    const value = load<f32>(column + ((((draw as i32) + shift) * stretch) as i32) * 4);
    store<f32>(sample + size * 4, value);
    size += (abs(value) >= 0) as i32;
  }
  return size;
}

/** Cuts into at most `maxBins` bins of about equal size. A value that could fill a bin alone gets one. */
function cutEvenly(first: i32, end: i32, maxBins: i32, minBinRows: i32): void {
  const runs = findRuns(first, end);
  let binStart = first;
  if (runs <= maxBins) {
    for (let run = 1; run < runs; run++) {
      if (startOf(run) - binStart < minBinRows) continue;
      binStart = startOf(run);
      cutBefore(binStart);
    }
    return;
  }

  let binsLeft = max(1, min(maxBins, (end - first) / minBinRows));
  let lightBins = binsLeft;
  let lightValues = end - first;
  const heavy = (lightValues + binsLeft - 1) / binsLeft;
  for (let run = 0; run < runs; run++) {
    const size = startOf(run + 1) - startOf(run);
    if (size < heavy) continue;
    lightBins--;
    lightValues -= size;
  }
  let wanted = (lightValues as f64) / lightBins;
  for (let run = 1; run < runs && binsLeft > 1; run++) {
    const at = startOf(run);
    const size = at - startOf(run - 1);
    if (size < heavy) lightValues -= size;
    const nextIsHeavy = startOf(run + 1) - at >= heavy;
    const enough = nextIsHeavy ? wanted / 2 : wanted;
    if (size < heavy && enough > at - binStart) continue;
    cutBefore(at);
    binStart = at;
    binsLeft--;
    if (size < heavy) wanted = (lightValues as f64) / --lightBins;
  }
}

/** Notes where each run of equal values starts, and then the end. Returns how many there are. */
function findRuns(first: i32, end: i32): i32 {
  let runs = 1;
  store<i32>(runStarts, first);
  for (let at = first + 1, starts = runStarts, values = sorted; at < end; at++) {
    store<i32>(starts + runs * 4, at);
    runs += (load<f32>(values + at * 4) !== load<f32>(values + at * 4 - 4)) as i32;
  }
  store<i32>(runStarts + runs * 4, end);
  return runs;
}

/** Adds a threshold between the previous value (included) and this one (excluded). */
function cutBefore(at: i32): void {
  const low = sortedAt(at - 1);
  const high = sortedAt(at);
  const middle = (((low as f64) + high) / 2) as f32;
  // JSON cannot hold -0.
  addThreshold(middle >= high ? low : middle === 0 ? 0 : middle);
}

function addThreshold(threshold: f32): void {
  store<f32>(thresholds + count++ * 4, threshold);
}

function sortedAt(index: i32): f32 {
  return load<f32>(sorted + index * 4);
}

function startOf(run: i32): i32 {
  return load<i32>(runStarts + run * 4);
}
