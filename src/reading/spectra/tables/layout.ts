import { bandsIn, idColumnOf, isSpoiledPoint, namesAxis } from './headers.ts';
import { isNumber, readAxis } from './numbers.ts';
import type { Sheet } from './sheet.ts';

const OPENING_ROWS = 400;
const OPENING_CELLS = 50_000;

export interface Layout {
  /** A spectrum in each row, a spectrum in each column, or no spectra but something said of them. */
  kind: 'rows' | 'columns' | 'targets';
  /** Where in `sheet.rows` the table begins, with its header if it has one. */
  start: number;
  hasHeader: boolean;
}

/** `isAlone` says that nothing else was sent, so that the sheet can't be there to describe other spectra. */
export function layoutOf(sheet: Sheet, isAlone: boolean): Layout | undefined {
  const rows = opening(sheet);
  const filled = rows.map((cells) => cells.filter(Boolean).length);
  const width = median(filled.slice(Math.floor(filled.length / 2)));
  if (!(width >= 2)) return undefined;
  const headed = (kind: Layout['kind'], start: number) => ({ kind, start, hasHeader: true });

  // The first row of numbers is either the axis or the first row of data. Titles and settings come before it.
  const first = rows.findIndex((cells, at) =>
    width === 2
      ? filled[at]! <= 3 && cells.filter(isNumber).length >= 2
      : filled[at]! > width / 2 && bandsIn(cells).length >= 2 && !isSetting(cells),
  );
  if (first < 0)
    return headed(
      'targets',
      filled.findIndex((count) => count >= 2 && count > width / 2),
    );
  let top = first;
  while (top > 0 && filled[top - 1]! >= Math.max(2, width - 1) && !isSetting(rows[top - 1]!)) top--;

  const margin = rows[first]!.findIndex(Boolean);
  const corner = rows[first]![margin]!;
  const below = rows.slice(first + 1).map((cells) => cells[margin] ?? '');
  const down = readAxis(below.filter(isNumber), sheet.mark);
  const across = readAxis(
    bandsIn(rows[first]!).map(({ number }) => number),
    sheet.mark,
  );
  const hasAxisDown = down.length > below.length / 2 && evenness(down) > 0.8;

  if (width === 2) {
    const namesIds = top === first - 1 && idColumnOf(rows[top]!) >= 0 && down.every(Number.isInteger);
    if (namesIds) return headed('targets', top);
    let start = first;
    const lacksX = (at: number) => rows[at]![margin] === '' && at > 0 && namesAxis(rows[at - 1]![margin] ?? '');
    while (start > 0 && (isSpoiledPoint(rows[start - 1]!.slice(margin)) || lacksX(start - 1))) start--;
    const hasHeader = start > 0 && filled[start - 1]! >= 2;
    return { kind: 'columns', start: hasHeader ? start - 1 : start, hasHeader };
  }
  if (top < first && idColumnOf(rows[first]!) < 0) {
    const header = rows[top]!;
    if (namesAxis(header[margin] ?? '')) return headed('columns', top);
    const isAxis =
      idColumnOf(header) < 0 ? isNumber(corner) || hasAxisDown : isAlone && hasAxisDown && down.length > 20;
    return headed(isAxis ? 'columns' : 'targets', top);
  }
  if (!isNumber(corner)) {
    return headed(namesAxis(corner) && hasAxisDown && (counts(across) || !counts(down)) ? 'columns' : 'rows', first);
  }
  if (margin > 0 && rows[first + 1]?.[margin - 1]) {
    // A blank corner: pandas numbers whichever side has no names.
    const index = readAxis(
      rows.slice(first + 1).map((cells) => cells[margin - 1] ?? ''),
      sheet.mark,
    );
    return headed(counts(across) && !counts(index) && evenness(index) > 0.8 ? 'columns' : 'rows', first);
  }
  if (across.length < filled[first]!) return headed('rows', first);
  // Numbers alone: the axis is the side that moves in the more even steps.
  const side = readAxis([corner, ...below], sheet.mark);
  const isDown =
    evenness(side) > evenness(across) || (evenness(side) === evenness(across) && side.length > across.length);
  return isDown ? { kind: 'columns', start: first, hasHeader: false } : headed('rows', first);
}

/** Such as `Shift Vector Coefficients:,-4.2,0.031`. */
const isSetting = ([label = '']: readonly string[]) =>
  /[:：]$/.test(label) && !/^(?:wave(?:length|number)s?|id|samples?)\b/i.test(label);

function opening(sheet: Sheet): (readonly string[])[] {
  const rows = [];
  let cells = 0;
  for (const row of sheet.rows.slice(0, OPENING_ROWS)) {
    rows.push(sheet.cells(row));
    cells += rows.at(-1)!.length;
    if (cells > OPENING_CELLS && rows.length >= 40) break;
  }
  return rows;
}

function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The share of steps that are near the usual one. */
function evenness(values: Float64Array): number {
  if (values.length < 3) return 0;
  const steps = values.subarray(1).map((value, at) => value - values[at]!);
  const usual = median(steps);
  return steps.filter((step) => step / usual > 0.5 && step / usual < 2).length / steps.length;
}

/** Whether they run 1, 2, 3 or 0, 1, 2. */
function counts(values: Float64Array): boolean {
  return (values[0] === 0 || values[0] === 1) && values.every((value, at) => value === values[0]! + at);
}
