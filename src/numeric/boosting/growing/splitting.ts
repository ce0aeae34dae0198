import { REQUEST_FIELDS, SPLIT_BYTES } from './layout.ts';
import type { Workspace } from './workspace.ts';

/** Totals over some rows, in the units of the cells. */
export interface Sums {
  readonly gradient: number;
  readonly hessian: number;
  readonly rows: number;
  readonly weight: number;
}

export interface Split {
  readonly gain: number;
  readonly column: number;
  readonly bin: number;
  readonly missingLeft: boolean;
  readonly left: Sums;
  readonly right: Sums;
}

/** A leaf as the search sees it. Monotone constraints hold its value from `lowest` to `highest`. */
export interface Candidate {
  readonly index: number;
  readonly histogram: number;
  readonly lowest: number;
  readonly highest: number;
  readonly maySplit: boolean;
  split: Split | undefined;
}

/** Sets the best `split` of a leaf, and of its sibling, which must have inherited their parent's histogram. */
export function findSplits(workspace: Workspace, leaf: Candidate, sibling?: Candidate): void {
  writeRequest(workspace, 0, leaf);
  if (sibling) writeRequest(workspace, 1, sibling);
  const { team, parts, shardSplits } = workspace;
  team.run('sumRows', parts * shardSplits.length, leaf.index, leaf.histogram);
  team.run('findSplits', shardSplits.length, Number(!sibling));
  leaf.split = readBestSplit(workspace, 0);
  if (sibling) sibling.split = readBestSplit(workspace, 1);
}

function writeRequest({ requests }: Workspace, request: number, leaf: Candidate): void {
  const at = request * REQUEST_FIELDS;
  requests[at] = leaf.histogram;
  requests[at + 1] = Number(leaf.maySplit);
  requests[at + 2] = leaf.lowest;
  requests[at + 3] = leaf.highest;
}

function readBestSplit(workspace: Workspace, request: number): Split | undefined {
  let best: Split | undefined;
  for (const splits of workspace.shardSplits) {
    const split = readSplit(workspace, splits + request * SPLIT_BYTES);
    if (split && (!best || (split.gain - best.gain || best.column - split.column) > 0)) best = split;
  }
  return best;
}

/** Reads a `Split` of assembly/layout.ts. */
function readSplit({ words, doubles }: Workspace, address: number): Split | undefined {
  const sumsAt = (at: number) => ({
    gradient: words[at]!,
    hessian: words[at + 1]!,
    rows: words[at + 2]!,
    weight: words[at + 3]!,
  });
  const at = address / 8 + 4;
  if (doubles[at] === 0) return undefined;
  return {
    gain: doubles[at]!,
    column: doubles[at + 1]! | 0,
    bin: doubles[at + 2]! | 0,
    missingLeft: doubles[at + 3] === 1,
    left: sumsAt(address / 4),
    right: sumsAt(address / 4 + 4),
  };
}
