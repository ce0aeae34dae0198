import type { DecimalMark } from '../../text/numbers.ts';
import { type Amount, readAmount, type Unreadable, unreadable } from './amount.ts';
import { AND_BELOW, AT_MOST, BELOW, NOT_DETECTED, OR_LESS, REPORTING_LIMIT, without } from './phrases.ts';
import { isKnownUnit } from './units.ts';

/** What may follow a word such as 未检出 or `Absent`. */
export interface Remarks {
  kind: 'remarks';
  unit: string;
  reportingLimit: Amount | null;
}

const PORTION = /^(?:(?:in|per|pro|dans|sur|en|em|w|\/) ?(?:\d[\d.]* ?)?(?:g|kg|ml|l|cm2)|\d+ ?(?:g|ml))$/i;

/** What may stand around the figure, in order. `氮的` is in `氮的检出限`, nitrogen's limit of detection. */
const AROUND_REPORTING_LIMIT = [
  AND_BELOW,
  OR_LESS,
  AT_MOST,
  BELOW,
  /^(?:the |\p{Script=Han}{1,8}的)/iu,
  REPORTING_LIMIT,
  /^(?:[:=为為]|of) ?/,
  AT_MOST,
  BELOW,
];

/** Reads `0.01`, `<0.01`, `LOD = 0.01` or `检出限:0.01mg/kg`. Null where the text only names the limit, as `<LOQ` does. */
export function readReportingLimit(text: string, mark?: DecimalMark): Amount | Unreadable | null {
  let rest = text.trim();
  for (const words of AROUND_REPORTING_LIMIT) {
    rest = without(words, rest) ?? rest;
  }
  if (rest === '') return null;
  const amount = readAmount(rest, mark);
  if (amount.kind === 'unreadable') return amount;
  if (REPORTING_LIMIT.test(amount.unit)) return { ...amount, unit: amount.unit.replace(REPORTING_LIMIT, '') };
  return amount.size < 0 ? unreadable() : amount;
}

/** Reads a unit, a tested portion and a reporting limit, in or out of brackets. Other words could change the meaning, so they are refused. */
export function readRemarks(text: string, mark?: DecimalMark): Remarks | Unreadable {
  const remarks: Remarks = { kind: 'remarks', unit: '', reportingLimit: null };
  if (isKnownUnit(text) && !PORTION.test(text)) return { ...remarks, unit: text };
  for (const piece of text.split(/[()[\]]/)) {
    const part = piece.replace(/^[ ,;:]+|[ .。]$/g, '');
    if (part === '' || part === '/' || PORTION.test(part) || without(NOT_DETECTED, part) === '') continue;
    if (isKnownUnit(part)) {
      remarks.unit = part;
      continue;
    }
    const limit = readReportingLimit(part, mark);
    if (limit?.kind === 'unreadable') return limit;
    if (limit && (remarks.reportingLimit || (limit.unit !== '' && !isKnownUnit(limit.unit)))) return unreadable();
    remarks.reportingLimit ??= limit;
  }
  return remarks;
}
