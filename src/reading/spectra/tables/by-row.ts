import { FileError } from '../../../formats/tables/file-error.ts';
import { columnLetter } from '../../../formats/tables/table.ts';
import { say } from '../../../messages/index.ts';
import type { DecimalMark } from '../../../text/numbers.ts';
import { checkAxis, unitIn } from '../axis.ts';
import type { Reading, Source } from '../reading.ts';
import { checkIds, type Description, describeColumns, evenRow, toColumns } from './described.ts';
import { bandsIn, idColumnOf, namesAxis, namesRawSignal, namesSample } from './headers.ts';
import { notANumber, readAxis, readNumber } from './numbers.ts';
import { filledWidth, type Sheet } from './sheet.ts';

const SUMMARY = /^(?:(?:grand )?total|sum|mean|average|std?\.? ?dev|standard deviation|合计|平均值?):?$/i;
/** SCiO writes each column's type under its header. */
const TYPE_NAME = /^(?:float|double|int)\d*$/i;

/** A wide table: the axis is in the header, and each row is a spectrum. */
export function readByRow(sheet: Sheet, start: number, { allowance, warnings }: Reading): Omit<Source, 'file'> {
  const [headerRow, ...rows] = sheet.rows.slice(start) as [number, ...number[]];
  const header = sheet.cells(headerRow);
  const width = filledWidth(header);
  const bands = bandsIn(header);
  const left = bands[0]!.column;
  const placeOf = (row: number, band: number) => ({ row, column: columnLetter(left + band) });
  const gap = bands.findIndex(({ column }, band) => column !== left + band);
  if (gap >= 0) {
    throw new FileError(
      'bad-axis',
      say('header-among-bands', { header: header[left + gap]! }),
      placeOf(headerRow, gap),
    );
  }
  const x = readAxis(
    bands.map(({ number }) => number),
    sheet.mark,
  );
  checkAxis(x, (band) => placeOf(headerRow, band));
  for (const band of [-1, x.length]) {
    const beside = header[left + band] ?? '';
    if (!continuesAxis(beside, band < 0 ? x : x.toReversed(), sheet.mark)) continue;
    throw new FileError('bad-axis', say('header-like-band', { header: beside }), placeOf(headerRow, band));
  }
  if (
    rows.length > 0 &&
    sheet
      .cells(rows[0]!)
      .slice(left, left + x.length)
      .every((cell) => TYPE_NAME.test(cell))
  )
    rows.shift();
  while (rows.length > 1 && SUMMARY.test(sheet.cells(rows.at(-1)!)[idColumnOf(header)] ?? '')) {
    warnings.push(say('summary-row', { row: rows.pop()! }));
  }
  if (rows.length === 0) throw new FileError('no-spectra', say('header-without-spectra'));
  allowance.reserve(rows.length, x.length);

  const others = [...Array(width).keys()].filter(
    (column) => (column < left || column >= left + x.length) && !namesRawSignal(header[column]!),
  );
  const descriptions = describeColumns(header, others, rows);
  const values = rows.map((row) => {
    const cells = evenRow(sheet, row, width);
    for (let at = 0; at < others.length; at++) descriptions[at]!.cells.push(cells[others[at]!] ?? '');
    const y = new Float64Array(x.length);
    for (let band = 0; band < y.length; band++) {
      const cell = cells[left + band] ?? '';
      y[band] = readNumber(cell, sheet.mark);
      if (!Number.isNaN(y[band])) continue;
      throw notANumber(cell, { row, column: `${columnLetter(left + band)} (${header[left + band]})` });
    }
    return y;
  });

  const idColumn = chooseIds(descriptions);
  const ids = idColumn ? checkIds(idColumn) : numberScans(descriptions);
  const corner = descriptions[0]?.header ?? '';
  const unit = unitIn(header[left]!) ?? (namesAxis(corner) ? unitIn(corner) : undefined);
  return {
    curves: values.map((y, at) => ({ id: ids?.[at], x, y, unit })),
    columns: toColumns(descriptions, sheet.mark, idColumn),
    byRow: true,
  };
}

/** Whether the header's number lies about one step before the axis, as in `about 1100` before 1102 and 1104. */
function continuesAxis(header: string, [first = 0, second = 0]: Float64Array, mark: DecimalMark): boolean {
  // Small numbers are common in names, such as `B1` or `day 3`, and an axis may merely count.
  const written = /\d{3,9}(?:[.,]\d+)?|\d[.,]\d+/.exec(header)?.[0];
  if (written === undefined) return false;
  const steps = (first - readNumber(written, mark)) / (second - first);
  return steps > 0.5 && steps < 1.5;
}

/** `id` must tell the rows apart. `sample`, or a column with no header or the axis's name, serves only if it does. */
function chooseIds(descriptions: Description[]): Description | undefined {
  const named = descriptions[idColumnOf(descriptions.map(({ header }) => header))];
  if (named?.header.toLowerCase() === 'id') return named;
  const likely = named ?? descriptions.find(({ header }) => header === '' || namesAxis(header));
  return likely && new Set(likely.cells.filter(Boolean)).size === likely.cells.length ? likely : undefined;
}

/** Where a column of samples repeats, the scans of `S1` are `S1#1`, `S1#2` and so on. */
function numberScans(descriptions: Description[]): string[] | undefined {
  const samples = descriptions.find(({ header }) => namesSample(header))?.cells;
  if (!samples?.every(Boolean)) return undefined;
  const counts = new Map<string, number>();
  return samples.map((sample) => {
    counts.set(sample, (counts.get(sample) ?? 0) + 1);
    return `${sample}#${counts.get(sample)}`;
  });
}
