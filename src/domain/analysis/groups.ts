import { addTo } from '../../numeric/lists.ts';
import { MISSING } from '../columnar/sample-table.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import type { Dimension } from './dimensions.ts';
import type { Frame } from './frame.ts';

/** Which samples to analyse, and how to group them. With an analyte, here or in `by`, failing means failing on it. */
export interface Selection {
  by?: (Dimension | 'analyte')[];
  include?: (row: number) => boolean;
  /** A code of the dataset's analytes. */
  analyte?: number;
}

export type SegmentName = Record<string, AttributeValue | null>;

/**
 * A segment's samples. By analyte, the groups of a panel's analytes share one block of rows, so that no work or memory
 * goes on each non-detect.
 */
export interface Group {
  segment: SegmentName;
  blocks: number[][];
  /** The samples that have a verdict of their own, and by analyte their results. All others pass. */
  rows: number[];
  results: number[] | null;
  /** Whether the sample may count in the rate. It is the same for all of a block. */
  hasRate: (row: number) => boolean;
}

export class TooManyGroups extends Error {}

const always = () => true;

function splitBy(rows: number[], codes: Int32Array): number[][] {
  const parts = new Map<number, number[]>();
  for (const row of rows) addTo(parts, codes[row]!, row);
  return [...parts.values()];
}

function splitByAnalyte({ dataset: { table, analytes }, tested }: Frame, rows: number[], only: number | undefined) {
  // The first block has the samples that are known to be tested only because they have a result.
  const groups = new Map<number, { blocks: number[][]; rows: number[]; results: number[] }>();
  function groupOf(analyte: number) {
    if (only !== undefined && analyte !== only) return undefined;
    if (!groups.has(analyte)) groups.set(analyte, { blocks: [[]], rows: [], results: [] });
    return groups.get(analyte);
  }
  for (const block of splitBy(rows, tested.setOf)) {
    const set = tested.sets[tested.setOf[block[0]!]!]!;
    for (const row of block) {
      for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
        const group = groupOf(analytes.codes[result]!);
        if (!group) continue;
        group.rows.push(row);
        group.results.push(result);
        if (!set.has(analytes.codes[result]!)) group.blocks[0]!.push(row);
      }
    }
    for (const analyte of set) groupOf(analyte)?.blocks.push(block);
  }
  return groups;
}

/** A group for each combination of values that occurs. Throws `TooManyGroups` as soon as there are more than `most`. */
export function groupsOf(frame: Frame, { by = [], include, analyte }: Selection, most = Infinity): Group[] {
  const { table, analytes } = frame.dataset;
  const all: number[] = [];
  for (let row = 0; row < table.count; row++) if (include?.(row) ?? true) all.push(row);
  let parts = all.length > 0 ? [all] : [];
  for (const dimension of by) {
    if (dimension !== 'analyte') parts = parts.flatMap((rows) => splitBy(rows, dimension.codes));
  }

  const nameOf = (row: number, code = MISSING): SegmentName =>
    Object.fromEntries(
      by.map((dimension) =>
        dimension === 'analyte'
          ? [dimension, analytes.values[code]!]
          : [dimension.name, dimension.values[dimension.codes[row]!] ?? null],
      ),
    );
  const groups: Group[] = [];
  for (const rows of parts) {
    if (analyte === undefined && !by.includes('analyte')) {
      groups.push({ segment: nameOf(rows[0]!), blocks: [rows], rows, results: null, hasRate: always });
    } else {
      for (const [code, group] of splitByAnalyte(frame, rows, analyte)) {
        const blocks = group.blocks.filter((block) => block.length > 0);
        const hasRate = (row: number) => frame.tested.hasRate(row, code);
        groups.push({ segment: nameOf(rows[0]!, code), ...group, blocks, hasRate });
      }
    }
    if (groups.length > most) throw new TooManyGroups();
  }
  return groups;
}

/** The verdict of the group's row at this index: the sample's, or its result's. */
export function verdictAt({ dataset: { table } }: Frame, { rows, results }: Group, index: number): number {
  return results ? table.results.verdict[results[index]!]! : table.samples.verdict[rows[index]!]!;
}

/** Sums up a block only once, however many groups share it. */
export function perBlock<Sum>(sumUp: (rows: number[]) => Sum): (rows: number[]) => Sum {
  const sums = new Map<number[], Sum>();
  return (rows) => {
    if (!sums.has(rows)) sums.set(rows, sumUp(rows));
    return sums.get(rows)!;
  };
}
