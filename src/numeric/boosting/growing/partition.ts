import type { Split } from './splitting.ts';
import type { Workspace } from './workspace.ts';

/** Puts all rows in leaf 0, and samples them by a `draw` from 0 to 1. */
export function plantRoot(workspace: Workspace, rowFraction: number, draw: number): void {
  readMarks(workspace);
  workspace.team.run('plantRoot', workspace.parts, rowFraction, Math.floor(draw * 2 ** 32));
}

/** Moves the rows that the split sends right from `leaf` to `rightLeaf`. */
export function divideLeaf(workspace: Workspace, leaf: number, rightLeaf: number, split: Split): void {
  const { goesLeft, marks, parts, team } = workspace;
  const column = workspace.columns.get(split.column)!;
  const alsoLeft = column.hasMissing && split.missingLeft ? column.binCount - 1 : -1;
  if ('list' in column) {
    team.run('markListedRows', parts, column.list, split.bin, alsoLeft);
    readMarks(workspace);
    team.run('divideLeaf', parts, leaf, rightLeaf, marks);
    return;
  }
  const { binOfCode } = column;
  const lastLeft = split.bin;
  for (let code = 0; code < binOfCode.length; code++) {
    goesLeft[code] = binOfCode[code]! <= lastLeft || binOfCode[code] === alsoLeft ? 1 : 0;
  }
  team.run('divideLeaf', parts, leaf, rightLeaf, column.codes);
}

/** A mark is already the side. */
function readMarks({ goesLeft }: Workspace): void {
  goesLeft[0] = 0;
  goesLeft[1] = 1;
}
