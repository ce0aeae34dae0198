import { plainForms } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { LONGEST_CELL } from './amount.ts';
import { createAnalyteNamer } from './analytes.ts';
import { type Basis, splitBasis } from './basis.ts';
import { FAT, OWN_FORMS, WHOLE_WEIGHT } from './basis-names.ts';

/** What an analyte's name says about how to judge it. */
export interface AnalyteTraits {
  basis: Basis | null;
  /** For an analyte that is reported in several forms, the one that its name says: NO3 for nitrate. */
  ownForm: string | null;
  /** The matrix of a figure that names none. */
  defaultMatrix: string;
  /** The matrix that stays in the analyte's key, as in `PCB (on fat)`, and so holds for all its results. */
  matrixInKey: string | undefined;
  isHistamine: boolean;
  /** The unit in a name such as `Aerobic count (log CFU/g)`. */
  logUnit: string | undefined;
}

const HISTAMINE = /h?istamin|[组組][织織]?胺|ヒスタミン|히스타민|RF-00000003-BGA/i;
/** These are properties of the fat, whether or not the name says so. */
const MEASURED_ON_FAT =
  /酸[价價値值価]|[过過]氧化[值價]|過酸化物価|羰基[价價]|(?:acid|peroxide|anisidine) (?:value|number)/i;
const AS_NITROGEN = /[ -]N$|[ -]nitrogen$|stickstoff$|氮$|窒素$/i;
const LOG_UNIT = /[([,] ?((?:log|lg) ?(?:10)? ?(?:(?:cfu|ufc|kbe|mpn) ?\/ ?\w+)?)[)\]]?$/i;

const basisIn = (name: string) => splitBasis(plainForms(name).slice(0, LONGEST_CELL)).basis;

export function createTraitsReader(aliases: Record<string, string>): (written: string) => AnalyteTraits {
  const nameAnalyte = createAnalyteNamer(aliases);
  return memoise((written) => {
    const plain = plainForms(written);
    const { name } = nameAnalyte(written);
    const isNamed = (pattern: RegExp) => pattern.test(name) || pattern.test(plain);
    const ownForm = (OWN_FORMS.find(([pattern]) => pattern.test(name)) ??
      OWN_FORMS.find(([pattern]) => pattern.test(plain)))?.[1];
    const basis = basisIn(written);
    return {
      basis: ownForm && AS_NITROGEN.test(plain) ? { form: 'N', ...basis } : basis,
      ownForm: ownForm ?? null,
      defaultMatrix: isNamed(MEASURED_ON_FAT) ? FAT : WHOLE_WEIGHT,
      matrixInKey: basisIn(name)?.matrix,
      isHistamine: isNamed(HISTAMINE),
      logUnit: LOG_UNIT.exec(plain)?.[1],
    };
  });
}
