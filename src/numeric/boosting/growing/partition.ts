import { ANSWER_FIELDS } from './layout.ts';
import type { StoredColumn, Workspace } from './workspace.ts';

/** A stretch of the workspace's `order`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Fewer rows than this are not worth handing to another thread. */
const PIECE_ROWS = 4096;

/** Prepares `divide` for a split, and returns the address of the bytes that tell the rows apart. */
export function markSides(workspace: Workspace, column: StoredColumn, bin: number, missingLeft: boolean): number {
  const { goesLeft, marks, team } = workspace;
  const alsoLeft = column.hasMissing && missingLeft ? column.binCount - 1 : -1;
  const isLeft = (other: number) => Number(other <= bin || other === alsoLeft);
  if ('codes' in column) {
    const { binOfCode } = column;
    for (let code = 0; code < binOfCode.length; code++) goesLeft[code] = isLeft(binOfCode[code]!);
    return column.codes;
  }
  marks.fill(isLeft(column.commonestBin));
  team.kernels.markListedRows(column.rows, column.bins, column.entryCount, bin, alsoLeft);
  return useMarks(workspace);
}

/** Prepares `divide` to put a random share of the rows on the left. */
export function markSample(workspace: Workspace, fraction: number, draw: number): number {
  workspace.team.kernels.drawRows(Math.floor(draw * 2 ** 32), Math.floor(fraction * 2 ** 32));
  return useMarks(workspace);
}

function useMarks({ goesLeft, marks }: Workspace): number {
  goesLeft[0] = 0;
  goesLeft[1] = 1;
  return marks.byteOffset;
}

/** Moves the left rows before the right rows, keeping both ascending. */
export function divide(workspace: Workspace, span: Span, codes: number): [left: Span, right: Span] {
  const { order, spareOrder, words, answers, team } = workspace;
  const { start, end } = span;
  if (start === end) return [span, span];
  const pieces = end - start >= team.seats * PIECE_ROWS ? team.seats : 1;
  const pieceRows = Math.ceil((end - start) / pieces);
  team.run('partition', pieces, start, end, pieceRows, codes);

  let middle = start + answers[0]!;
  for (let piece = 1; piece < pieces; piece++) {
    const first = start + piece * pieceRows;
    order.copyWithin(middle, first, first + answers[piece * ANSWER_FIELDS]!);
    middle += answers[piece * ANSWER_FIELDS]!;
  }
  for (let piece = 0, to = middle; piece < pieces; piece++) {
    const first = start + piece * pieceRows;
    const rightRows = Math.min(pieceRows, end - first) - answers[piece * ANSWER_FIELDS]!;
    const from = spareOrder.byteOffset / 4 + first;
    words.copyWithin(order.byteOffset / 4 + to, from, from + rightRows);
    to += rightRows;
  }
  return [
    { start, end: middle },
    { start: middle, end },
  ];
}
