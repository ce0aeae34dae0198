// The records that the kernels keep in memory. growing/shard.ts writes Shard, Column and Code, field by field.
import { RECORD_BYTES, SPANS_BYTES } from '../../sizes';
import { constraints, foundSplits, leafSplits, leaves, maxLeaves, nodeSplits, shards, spans } from './layout';

/** Where a leaf's rows are in `order`, as addresses. */
@unmanaged
export class Spans {
  start: usize;
  end: usize;
  /** Rows outside this tree's sample follow the splits only to have their scores updated. */
  outOfBagStart: usize;
  outOfBagEnd: usize;
}

/** The columns that one thread works on, with their data and their histograms. */
@unmanaged
export class Shard {
  /** The bundles' codes twice: bundle by bundle, and row by row. */
  bundles: usize;
  codes: usize;
  /** The sparse columns by row: where each row's entries start, and each entry's cell number times 256. */
  entryStarts: usize;
  entries: usize;
  entryCount: u32;
  /** Pairs of histogram offsets. Adding each first cell to its second unpacks the bundles into columns. */
  transfers: usize;
  transferCount: u32;
  columns: usize;
  /** The search is divided into one run of columns for each part. Holds each run's start, then the column count. */
  runStarts: usize;
  /** A histogram holds the leaf's total, the bundles, the other bins, and a byte for each column: 1 if it may split. */
  histograms: usize;
  histogramBytes: u32;
  cellBytes: u32;
  /** Room for each part to copy a block's cells, codes and entries together. */
  scratch: usize;
  scratchBytes: u32;
  /** How many bundles this tree sums, and then the number of each. `codes` has only those. */
  summed: usize;

  get summedCount(): u32 {
    return load<u32>(this.summed);
  }

  summedBundle(place: u32): u32 {
    return load<u32>(this.summed + place * 4, 4);
  }
}

@unmanaged
export class Column {
  index: u32;
  offset: usize;
  binCount: u32;
  commonestBin: u32;
  hasMissing: u32;
  monotone: i32;
  /** The address of its bundle's codes, or 0 for a sparse column. A shared bundle defines every code except 0. */
  codes: usize;
  definitions: usize;
  codeCount: u32;
  /** A sparse column's entries: a u32 row, ascending, and a u16 bin for each. */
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

/** A `CodeDefinition` of binning/bundles.ts. */
@unmanaged
export class CodeDefinition {
  parent: u32;
  column: u32;
  bin: u32;
}

/** Limits on a split, in the cells' quantised units. */
@unmanaged
export class Constraints {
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

export function getConstraints(): Constraints {
  return changetype<Constraints>(constraints);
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
