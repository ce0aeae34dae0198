import { foldText } from '../../text/fold.ts';
import type { ResultField } from '../fields.ts';
import type { ColumnMeaning } from '../settings.ts';
import { BAR, unpackBars } from './bars.ts';
import { compileTemplate, type PackedResult } from './template.ts';

/** Null is a cell that fits no form. */
export type Unpack = (text: string) => PackedResult[] | 'nothing-detected' | null;

const NOTHING_DETECTED =
  /^(?:(?:none|nothing|no (?:pesticide )?residues?) (?:were |was )?(?:detected|found)(?: (?:at or )?above (?:the |their |its )?(?:set )?(?:rls?|lo[dq]s?|reporting l\w+))?|not detected|n\.?d|均?未[检檢]出)[.。]?$/i;
const RESIDUE_FORMS = [
  '{analyte} {value} (MRL = {limit})',
  '{analyte} {value} (MRL: {limit})',
  '{analyte} {value} (MRL {limit})',
  '{analyte} {value} (No MRL)',
].map(compileTemplate);

/** A residue ends with its limit in brackets. Reports may double those, and add a mark such as `!` for a footnote. */
const RESIDUE_END = /[([]{1,2}\s*((?:no mrl|mrl ?[=:]? ?\d)[^()[\]]{0,30})[)\]]{1,2}(?:\s*[!*†‡§#¹²³]+)*[;,.]?/gi;

export function looksPacked(text: string): boolean {
  return /[║‖∥]|[\d*a-z] ?[([]{1,2}(?:no mrl|mrl ?[=:]? ?\d[^()]{0,30})[)\]][^\w]{0,5}$|^none were detected/i.test(
    text,
  );
}

/** The built-in forms. `fields` is the order of the parts between bars. */
export function unpackBuiltIn(fields: readonly ResultField[] = ['analyte', 'value', 'limit']): Unpack {
  return (text) => {
    if (NOTHING_DETECTED.test(text)) return 'nothing-detected';
    if (!/mrl/i.test(text) || BAR.test(text)) return unpackBars(text, fields);
    const residues = matchPieces(
      text
        .replace(RESIDUE_END, '($1)\n')
        .replace(/(mrl[^()]{0,30}\))[;,]?/gi, '$1\n')
        .split('\n'),
      RESIDUE_FORMS,
    );
    // A star after an amount points to a footnote.
    return residues?.map((result) => ({ ...result, value: result.value!.replace(/\*+$/, '') })) ?? null;
  };
}

export function unpackByTemplate(meaning: Extract<ColumnMeaning, { template: unknown }>): Unpack {
  const forms = [meaning.template].flat().map(compileTemplate);
  const none = new Set(meaning.none?.map(foldText));
  const { separator } = meaning;
  return (text) => {
    if (none.has(foldText(text)) || NOTHING_DETECTED.test(text)) return 'nothing-detected';
    return matchPieces(
      text.split('\n').flatMap((line) => (separator ? line.split(separator) : line)),
      forms,
    );
  };
}

function matchPieces(pieces: string[], forms: ReturnType<typeof compileTemplate>[]): PackedResult[] | null {
  const results: PackedResult[] = [];
  for (const piece of pieces.map((each) => each.trim()).filter(Boolean)) {
    const result = forms.reduce<PackedResult | null>((matched, form) => matched ?? form(piece), null);
    if (!result) return null;
    results.push(result);
  }
  return results.length > 0 ? results : null;
}
