import type Big from 'big.js';
import type { AnalyteTraits } from './analyte-traits.ts';
import type { Basis } from './basis.ts';
import { GRAMS_PER_MOLE } from './basis-names.ts';
import { Decimal } from './quantity.ts';

/** Where a result names its bases. */
export interface NamedBases {
  /** In the value's cell or unit. */
  value: Basis | null;
  /** In the limit's cell or unit. */
  limit: Basis | null;
  /** In the analyte's name, or a column of its own. */
  row: Basis | null;
  /** In the analyte's name in the table of limits. Undefined for a limit in the result's own row. */
  tableRow?: Basis | null;
  limitHasUnit: boolean;
}

export interface BasisPair {
  value: Basis;
  limit: Basis;
}

/** A limit in the result's own row is on the result's basis, unless it names another or its unit differs. */
export function resolveBases({ value, limit, row, tableRow, limitHasUnit }: NamedBases): BasisPair {
  if (tableRow !== undefined) return { value: { ...row, ...value }, limit: { ...tableRow, ...limit } };
  const sharedBy = (own: Basis | null): Basis | null => {
    if (!limitHasUnit) return own;
    return own?.isNote ? { matrix: own.matrix } : null;
  };
  return { value: { ...sharedBy(limit), ...row, ...value }, limit: { ...row, ...sharedBy(value), ...limit } };
}

/** What turns an amount of one form into an amount of another; null where they hold no common element. */
function conversion(from: string, to: string): Big | null {
  const grams = GRAMS_PER_MOLE.find((element) => Object.hasOwn(element, from) && Object.hasOwn(element, to));
  return grams ? new Decimal(grams[to]!).div(grams[from]!) : null;
}

const ONE = new Decimal(1);

export const matrixOf = (basis: Basis, analyte: AnalyteTraits) => basis.matrix ?? analyte.defaultMatrix;

/**
 * The factors that may put the limit on the value's basis; none where it can't be converted.
 * There are two where only one side names a form: a plain "nitrate" beside "as N" may be as N too, or as NO3.
 */
export function limitFactors({ value, limit }: BasisPair, analyte: AnalyteTraits): Big[] {
  if (matrixOf(value, analyte) !== matrixOf(limit, analyte)) return [];
  if (value.form === limit.form) return [ONE];
  const [from, to] = [limit.form ?? analyte.ownForm, value.form ?? analyte.ownForm];
  const factor = from && to ? conversion(from, to) : null;
  if (value.form && limit.form) return factor ? [factor] : [];
  return factor && from !== to ? [ONE, factor] : [ONE];
}

/** The factor that makes a value comparable with the analyte's other values; null where there is none. */
export function amountFactor(value: Basis, analyte: AnalyteTraits): number | null {
  if (matrixOf(value, analyte) !== (analyte.matrixInKey ?? analyte.defaultMatrix)) return null;
  return (value.form && analyte.ownForm && conversion(value.form, analyte.ownForm)?.toNumber()) || 1;
}
