import { type Cell, textOf } from '../../formats/tables/table.ts';
import { saysNothing } from '../clean-text.ts';
import type { ResultCells } from '../draft.ts';
import { readQualifier } from '../marks.ts';

// A value or a limit that is spread over several columns is stored as one cell would have it.

function prefixed(prefix: string, cell: Cell | undefined): Cell {
  return typeof cell === 'object' ? { text: prefix + cell.text, shown: prefix + cell.shown } : prefix + (cell ?? '');
}

/** An unknown flag is put before the value too, so that it is reported and not lost. */
export function qualified(value: Cell | undefined, flag: string): Cell | undefined {
  if (saysNothing(flag)) return value;
  const sign = readQualifier(flag);
  const text = textOf(value);
  if (sign === null) return prefixed(`${flag} `, value);
  if (saysNothing(text)) return sign === '<' ? 'ND' : sign === 'detected' ? 'Detected' : value;
  if (sign === 'detected') return /^[<＜]/.test(text) ? prefixed('Detected ', value) : value;
  return sign === '=' || !/^[\d.,]/.test(text) ? value : prefixed(sign, value);
}

/** SSD2 says in `resType` that a result is a non-detect, out of range, or only positive or negative. */
export function codedValue({ value, lod, decision_limit }: ResultCells, type: string, qualitative: string, loq?: Cell) {
  const below = (bound: Cell | undefined, name: string) =>
    qualified(bound, '<') === 'ND' ? `<${name}` : qualified(bound, '<');
  switch (type.toUpperCase()) {
    case 'LOD':
      return below(lod, 'LOD');
    case 'LOQ':
      return below(loq, 'LOQ');
    case 'CCA':
      return below(decision_limit, 'LOD');
    case 'CCB':
    case 'VT004A':
      return 'ND';
    case 'BWR':
    case 'VT015A':
    case 'VT017A':
      return below(value ?? loq, 'LOQ');
    case 'AWR':
    case 'VT016A':
      return value ? qualified(value, '>') : 'Detected';
    case 'VT006A':
      return value ?? 'trace';
    case 'VAL':
      return value;
    default:
      if (/^pos$/i.test(qualitative)) return value ?? 'Positive';
      return /^neg$/i.test(qualitative) ? 'Negative' : qualitative || value;
  }
}

/** `kind` is a sign, `min` or `max`, or one of SSD2's types of limit, which are maxima unless named here. */
export function typedLimit(limit: Cell | undefined, kind: string): Cell | undefined {
  if (/^(?:W012A|presence)$/i.test(kind)) return 'ND';
  if (/^W014A$/i.test(kind)) return undefined;
  const isBare = limit !== undefined && !textOf(limit).startsWith(kind);
  return isBare && kind !== '=' && !saysNothing(kind) && !/^W\d{3}A$/i.test(kind) ? prefixed(kind, limit) : limit;
}

/** SSD2's `evalLowLimit` is the maximum, except beside an `evalHighLimit`. The two then make a range, or are m and M. */
export function joinLimits(lower: Cell | undefined, limit: Cell | undefined, upper: Cell | undefined, kind: string) {
  const high = upper ?? limit;
  const low = /^W010A$/i.test(kind) ? undefined : (lower ?? (upper && limit));
  const bare = (cell: Cell) => textOf(cell).replace(/^[≤≥≦≧]\s*/, '');
  if (!low || !/^[.\d]/.test(bare(low))) return high ?? low;
  if (!high) return `≥${bare(low)}`;
  // Systems fill in a minimum of 0 for every contaminant; as a range, that would make a trace look near its limit.
  return /^[.\d]/.test(bare(high)) && /[1-9]/.test(bare(low)) ? `${bare(low)}~${bare(high)}` : high;
}
