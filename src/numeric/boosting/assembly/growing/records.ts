// The records that the kernels keep in memory. growing/shard.ts writes Shard, Column and Code, field by field.
import { RECORD_BYTES, SPANS_BYTES } from '../../sizes';
import { foundSplits, leafSplits, leaves, maxLeaves, nodeSplits, rules, shards, spans } from './layout';

/** Where a leaf's rows are in `order`, as addresses. */
@unmanaged
export class Spans {
  start: usize;
  end: usize;
  /** Rows outside this tree's sample follow the splits only to have their scores updated. */
  restingStart: usize;
  restingEnd: usize;
}

/** The columns that one thread looks after, with their data and their histograms. */
@unmanaged
export class Shard {
  laneCount: u32;
  /** The lanes one after another, and the same as `laneCount` codes for each row. */
  lanes: usize;
  codes: usize;
  /** The listed columns by row: where each row's entries start, and each entry's cell number times 256. */
  entryStarts: usize;
  entries: usize;
  entryCount: u32;
  /** Pairs of histogram offsets: a shared lane's code, and a cell that it adds to. */
  folds: usize;
  foldCount: u32;
  columns: usize;
  /** The columns are searched in as many runs as there are parts. This is where each starts, and then their number. */
  runStarts: usize;
  /** A histogram is the leaf's total, the lanes, the other bins, and a byte for each column that is still of use. */
  histograms: usize;
  histogramBytes: u32;
  cellBytes: u32;
  /** Room for each part to copy a block's cells, codes and entries together. */
  scratch: usize;
  scratchBytes: u32;
}

@unmanaged
export class Column {
  index: u32;
  offset: usize;
  binCount: u32;
  commonestBin: u32;
  hasMissing: u32;
  monotone: i32;
  /** Its lane's byte for each row, or 0 if it is listed. A shared lane has a Code for each but the first. */
  codes: usize;
  meanings: usize;
  codeCount: u32;
  /** A listed column's entries: a u32 row, ascending, and a u16 bin for each. */
  rows: usize;
  bins: usize;
  entryCount: u32;

  entriesBefore(row: u32): u32 {
    let low: u32 = 0;
    for (let high = this.entryCount; low < high; ) {
      const middle = (low + high) >> 1;
      if (load<u32>(this.rows + middle * 4) < row) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** A `Meaning` of binning/lanes.ts. */
@unmanaged
export class Code {
  parent: u32;
  column: u32;
  bin: u32;
}

/** In the units of the cells. */
@unmanaged
export class Rules {
  l2: f64;
  minHessian: f64;
  minRows: f64;
  minWeight: f64;
}

@unmanaged
export class Leaf {
  total: v128;
  /** Monotone constraints hold its value from `lowest` to `highest`. */
  lowest: f64;
  highest: f64;
  value: f64;
  histogram: u32;
  depth: i32;
  maySplit: bool;
}

/** Bins up to and including `bin` go left. A gain of 0 means that there is no split. */
@unmanaged
export class Split {
  left: v128;
  right: v128;
  gain: f64;
  leaf: u32;
  column: Column;
  bin: u32;
  missingLeft: bool;

  /** Ties go to the first column, wherever it is stored. */
  losesTo(gain: f64, column: Column): bool {
    return gain > this.gain || (gain === this.gain && column.index < this.column.index);
  }

  sendsLeft(bin: u32): bool {
    const isMissing = (bin + 1 === this.column.binCount) as u32;
    return (((bin <= this.bin) as u32) | (isMissing & this.column.hasMissing & (this.missingLeft as u32))) as bool;
  }

  copyFrom(other: Split): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), offsetof<Split>());
  }
}

function recordAt<Kind>(records: usize, index: u32, bytes: u32 = RECORD_BYTES): Kind {
  if ((offsetof<Kind>() as i32) > RECORD_BYTES) ERROR('A record has outgrown RECORD_BYTES');
  return changetype<Kind>(records + index * bytes);
}

export function spansOf(part: u32, leaf: u32): Spans {
  return recordAt<Spans>(spans, part * maxLeaves + leaf, SPANS_BYTES);
}

export function shardAt(index: u32): Shard {
  return recordAt<Shard>(shards, index);
}

export function columnAt(shard: Shard, index: u32): Column {
  return recordAt<Column>(shard.columns, index, offsetof<Column>() as u32);
}

export function currentRules(): Rules {
  return changetype<Rules>(rules);
}

export function leafAt(index: u32): Leaf {
  return recordAt<Leaf>(leaves, index);
}

export function bestSplitOf(leaf: u32): Split {
  return recordAt<Split>(leafSplits, leaf);
}

export function nodeSplitAt(node: u32): Split {
  return recordAt<Split>(nodeSplits, node);
}

export function splitFoundBy(task: u32, forSibling: bool): Split {
  return recordAt<Split>(foundSplits, 2 * task + (forSibling as u32));
}
