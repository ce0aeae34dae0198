import { foldText, isPlaceholder, plainForms } from '../../text/fold.ts';
import { ELEMENT_SYMBOLS } from './analyte-names.ts';
import { FORMS, MATRICES, NO_BASIS } from './basis-names.ts';
import { alternatives } from './phrases.ts';

/** How an amount is expressed. */
export interface Basis {
  /** The substance that it is counted as, such as `N` or `NO3`. */
  form?: string;
  /** What it is a share of, such as `dry matter` or `fat`. */
  matrix?: string;
  /** The matrix stands in a note such as (干重计), which is about the test. In `mg/kg fat` it is about one figure. */
  isNote?: true;
}

const keyOf = (text: string) => foldText(text).replace(/[-.]/g, '');
const byKey = (rows: readonly (readonly string[])[]) =>
  new Map(rows.flatMap((row) => row.map((spelling) => [keyOf(spelling), row[0]!] as const)));
const matrices = byKey(MATRICES.map((row) => row.join('|').split('|')));
const forms = byKey(FORMS.map((row) => row.split('|')));

const MATRIX = `(?:${alternatives(MATRICES.flat())})`;
const FORM = `(?:${alternatives(FORMS)})`;
const EXPRESSED = '(?:(?:expressed|calculated|calc\\.|reported|berechnet|exprimée?s?|expresados?) )?';
const ON = `${EXPRESSED}(?:based on|on|in|of|per|im|in der|bezogen auf|sur|de|en|sobre)(?: an?| the)? `;
const AS = `${EXPRESSED}(?:as|als|como|come) `;

const ON_MATRIX = new RegExp(`^(?:${ON}|${AS})?(${MATRIX})\\.?(?:[ -]?basis)?$`, 'i');
const AS_FORM = new RegExp(`^(?:${AS}|exprimée?s? en )(.{1,60})$`, 'i');
const NOTE = /^(?:[以按] ?(.+?) ?(?:[计計]算?|折算)|(.+?) ?(?:[计計]|として|換算|中))$/;

const IN_BRACKETS = / ?[([【]([^()[\]【】]*)[)\]】]/g;
/** The N of `mg N/L`. */
const INSIDE_UNIT = new RegExp(`(?<=(?<![a-z])[mμunp]?g)[ -]?(${FORM}[-+]?) ?(?=/)`, 'gi');
const AFTER_UNIT = String.raw`(?<=\/ ?\d{0,4} ?[mdk]?[gl]|pp[mbt]|%|-1)`;
/** Without brackets: `mg/kg fat`, `0.8 dw`, `mg/L as N`, `on a dry basis`. */
const AT_END = new RegExp(
  `(?:(?:${AFTER_UNIT}|(?<=\\d))[ ,]{0,2}(${MATRIX}\\.?(?:[ -]?basis|[计計])?)|${AFTER_UNIT}[ -](${FORM}[-+]?)` +
    `|(?:^|,? )(${ON}${MATRIX}(?:[ -]?basis)?|${AS}${FORM}[-+]?|${MATRIX}(?:[ -]?basis|[计計]))|[ ,]{0,2}([以按][^(),;]{1,30}[计計]))(?= ?(?:$|[;,)]))`,
  'gi',
);

/** A known form, also with its charge: `NO3-`, `PO4^3-`. */
function knownForm(text: string): string | undefined {
  return forms.get(keyOf(text.replace(/\+$/, ''))) ?? forms.get(keyOf(text.replace(/\^?[23]-$/, '')));
}

/** A form that isn't known is still the same as itself. */
function formNamed(text: string): Basis {
  return { form: knownForm(text) ?? ELEMENT_SYMBOLS.get(foldText(text)) ?? foldText(text) };
}

/** Reads text that is only a basis: `dry weight`, `on fat`, `as N`, `NO3`, `以Pb计`, `B003A`. */
function readPhrase(text: string): Basis | null {
  const [, marked, unmarked] = NOTE.exec(text) ?? [];
  const noted = marked ?? unmarked;
  const matrix = matrices.get(keyOf(noted ?? ON_MATRIX.exec(text)?.[1] ?? ''));
  if (matrix) return noted || /[样樣]/.test(text) ? { matrix, isNote: true } : { matrix };
  const named = marked ?? AS_FORM.exec(text)?.[1];
  if (named) return formNamed(named);
  // A lone `n` or `s` is more likely a footnote than an element.
  const form = /^[a-z]$/.test(text) ? undefined : knownForm(noted ?? text);
  return form ? { form } : null;
}

/** Takes the basis out of a name, figure or unit in plain forms. Text that names two different ones is left whole. */
export function splitBasis(text: string): { text: string; basis: Basis | null } {
  const found: Basis[] = [];
  function take(phrase: string): boolean {
    const basis = readPhrase(phrase.trim());
    if (basis) found.push(basis);
    return basis !== null;
  }

  const rest = text
    .replace(IN_BRACKETS, (whole, inside: string, at: number) => {
      // After a bare figure, `(N)` or `(P)` is a laboratory's flag.
      if (inside.length === 1 && /^[^\p{L}]*$/u.test(text.slice(0, at))) return whole;
      const parts = inside.split(/[;、]|,(?!\d)/);
      const kept = parts.filter((part) => !take(part));
      if (kept.length === parts.length) return whole;
      if (kept.length > 0) return `(${kept.join(',')})`;
      return /[a-z]/i.test(text[at + whole.length] ?? '') ? ' ' : '';
    })
    .replace(INSIDE_UNIT, (whole, form) => (take(form) ? '' : whole))
    .replace(AT_END, (whole, ...groups) => (take(groups.slice(0, 4).find(Boolean)) ? '' : whole));

  const differ = (part: 'form' | 'matrix') => new Set(found.flatMap((basis) => basis[part] ?? [])).size > 1;
  if (found.length === 0 || differ('form') || differ('matrix')) return { text, basis: null };
  return { text: rest.trim(), basis: Object.assign({}, ...found) };
}

/** Reads a cell that is there to give the basis. Words that aren't known are a matrix of their own. */
export function readBasis(text: string): Basis | null {
  const plain = plainForms(text);
  if (isPlaceholder(plain) || plain.toUpperCase() === NO_BASIS) return null;
  return readPhrase(plain) ?? splitBasis(`(${plain.slice(0, 200)})`).basis ?? { matrix: foldText(plain) };
}
