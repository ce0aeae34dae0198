import { type CellObject, SSF } from '@e965/xlsx';
import type { Cell } from './table.ts';

/** A format such as 0.0" mg/kg" may be the only place that gives the unit. */
const SHOWN_UNIT = /\d[.,]?( ?(?:%|pp[mbt]|[a-zµμ]+\/\d*[a-z]+))\s*$/i;

export function readWorkbookCell(cell: CellObject, date1904: boolean): Cell {
  if (cell.t === 'e') return cell.w ?? '#VALUE!';
  // A formula that was never calculated must not pass for an empty cell.
  if (cell.v === undefined || cell.v === null || cell.t === 'z') return cell.f ? `=${cell.f}` : '';
  if (typeof cell.v !== 'number')
    return cell.v instanceof Date ? cell.v.toISOString().slice(0, 10) : `${cell.v}`.trim();

  const format = typeof cell.z === 'string' ? cell.z : unnamedFormat(cell);
  const codes = format.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, '');
  if (format !== 'General' && SSF.is_date(format)) {
    // From the serial itself: SheetJS's own Date objects move with the server's time zone.
    const day = /[yd]|mmm|e/i.test(codes) ? SSF.parse_date_code(cell.v, { date1904 }) : null;
    return day ? `${day.y}-${pad(day.m)}-${pad(day.d)}` : (cell.w ?? `${cell.v}`);
  }
  const text = codes.includes('%')
    ? `${plainNumber(cell.v * 100)}%`
    : plainNumber(cell.v) + (SHOWN_UNIT.exec(cell.w ?? '')?.[1] ?? '');
  // Laboratories show a non-detect by a format such as "<"0.00 over its reporting limit.
  const bound = /^\s*([<>＜＞≤≥])/.exec(cell.w ?? '')?.[1];
  if (bound) return { text: bound + text, shown: bound + text };
  if (/^0+$/.test(format) && /^\d+$/.test(text)) return { text, shown: text.padStart(format.length, '0') };
  return { text, shown: format === 'General' || /[$€£¥￥]/.test(cell.w ?? '') ? text : (cell.w?.trim() ?? text) };
}

/** SheetJS names no format for Excel's built-in East Asian dates, but shows them as dates. */
function unnamedFormat(cell: CellObject): string {
  return /^\d+\/\d+\/\d+$/.test(cell.w ?? '') ? 'm/d/yy' : 'General';
}

/** Spreadsheets keep 15 digits; the rest is binary noise, which would put 0.1 + 0.2 above a limit of 0.3. */
function plainNumber(value: number): string {
  return `${Number.isInteger(value) ? value : Number(value.toPrecision(15))}`;
}

function pad(part: number): string {
  return `${part}`.padStart(2, '0');
}
