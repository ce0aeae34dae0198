import { splitBasis } from '../../domain/results/basis.ts';

const AMOUNT = '(?:[mµμun]?g|mmol|meq|cfu|mpn|bq|iu)';
const CONCENTRATION = String.raw`(?:pp[mbt]|(?:(?:log|lg)(?:10|₁₀)? ?)?${AMOUNT} ?/ ?\d{0,4} ?(?:k?g|m?l|cm2|cm²|dm2|dm²))`;

const UNIT = new RegExp(
  `^(?:${CONCENTRATION}|log(?:10|₁₀)?|%|[mµμuk]?g|m?l|°c|℃|days?|weeks?|months?|years?|天|日|个?月|年)$`,
  'i',
);
const CONCENTRATION_WITHIN = new RegExp(`(?<![a-z])${CONCENTRATION}(?![a-z])`, 'i');
const TRAILING_UNIT = new RegExp(`^(.+?)(?: in |[ ,_/]+|[ _]?(?:单位|單位):?)(${CONCENTRATION})$`, 'i');

export function isUnit(text: string): boolean {
  return UNIT.test(text) || (CONCENTRATION_WITHIN.test(text) && UNIT.test(splitBasis(text).text));
}

/** The first unit of concentration anywhere in a header. */
export function concentrationIn(header: string): string | undefined {
  return CONCENTRATION_WITHIN.exec(header)?.[0];
}

/** Splits `Result (mg/kg)`, `Result, mg/kg` and `Date (dd/mm/yyyy)` into a name and what was added to it. */
export function splitHeader(header: string): { name: string; note: string } | null {
  const plain = header.replace(/[\s*＊]+$/, '');
  const match =
    /^(.+?)\s*[([（【]\s*(?:in |(?:单位|單位)[:：]?)?([^()[\]（）【】]+?)\s*[)\]）】]$/.exec(plain) ??
    TRAILING_UNIT.exec(plain.replace(/_([mµμun]g)_(kg|g|l)$/i, '_$1/$2'));
  return match ? { name: match[1]!, note: match[2]! } : null;
}
