import { isLostNumber, isNumber } from './numbers.ts';

const PREFIX = 'x|v|w|wl|wn|nm|λ|lambda|wave(?:length|number)?|b|band|nir|spc|spectra|spectrum|a|abs|r|ref';
const UNIT = 'nm|[uµμ]m|cm\\^?[-⁻−.][1¹]|1/cm';
const BAND = new RegExp(
  `^(?:(${PREFIX})[ ._]?)?([-+]?\\d(?:[\\d.,' ]{0,20}\\d)?(?:e[+-]?\\d+)?)[ ._]?(?:[([]?(?:${UNIT})[)\\]]?)?$`,
  'i',
);
const AXIS_NAME =
  /wave|wellen|longueur|longitud|lunghezza|comprimento|波[长長数]|raman|lambda|λ|^\W*(?:x|wl|wn|bands?|pixels?|nm|[uµμ]m|cm\W*1|1\/cm)\W*$/i;
const ID_NAME = /^(?:(?:sample|spectrum|file)[ ._-]?(?:id|name|no\.?|number|code)?|name|probe|样品(?:编号)?)$/i;
const SAMPLE_NAME = /^(?:sample(?:[ ._-]?(?:id|name|no\.?|number|code))?|probe|样品(?:编号)?)$/i;
/** What an instrument works out a spectrum from, and writes beside it. */
const RAW_SIGNAL = /^(?:(?:wr|sample)_raw_[\d.]+|(?:reference|sample) signal\b.*)$/i;

export const namesSample = (header: string) => SAMPLE_NAME.test(header);
export const namesRawSignal = (header: string) => RAW_SIGNAL.test(header);

/** The columns whose headers are wavelengths, and each one's number. */
export function bandsIn(header: readonly string[]): { column: number; number: string }[] {
  const byPrefix = new Map<string, { column: number; number: string }[]>();
  header.forEach((cell, column) => {
    const [, prefix = '', number] = isNumber(cell) ? ['', '', cell] : (BAND.exec(cell) ?? []);
    if (number === undefined || !isNumber(number)) return;
    const alike = byPrefix.get(prefix.toLowerCase()) ?? [];
    byPrefix.set(prefix.toLowerCase(), alike);
    alike.push({ column, number });
  });
  // Bands are all written one way, so that aflatoxin B1 beside 1100 and 1102 is a target.
  return [...byPrefix.values()].reduce((most, alike) => (alike.length > most.length ? alike : most), []);
}

export function namesAxis(cell: string): boolean {
  return AXIS_NAME.test(cell);
}

/** Whether two cells beside a list of points are one more point with a fault, rather than a header or a setting. */
export function isSpoiledPoint([x = '', y]: readonly string[]): boolean {
  if (y === undefined) return false;
  return isNumber(x) || (isNumber(y) && (isLostNumber(x) || /\d[.,]\d|\d{3}/.test(x)));
}

/** `id` itself, or else a header that commonly stands for it; -1 if there is none. */
export function idColumnOf(header: readonly string[]): number {
  const exact = header.findIndex((cell) => cell.toLowerCase() === 'id');
  return exact >= 0 ? exact : header.findIndex((cell) => ID_NAME.test(cell));
}

export function columnName(header: string): string {
  return /^(?:id|split|group)$/i.test(header) ? header.toLowerCase() : header;
}
