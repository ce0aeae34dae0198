const PRINTABLE_ASCII = /^[ -~]*$/;
const INVISIBLE = /(?!\s)\p{Cc}|\p{Default_Ignorable_Code_Point}/gu;

/** Trims, collapses inner white space, and removes invisible characters. */
export function tidyText(text: string): string {
  if (PRINTABLE_ASCII.test(text) && !text.includes('  ')) return text.trim();
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
}

/**
 * Tidies, and writes full-width and typographic forms as plain ones. Letter case stays.
 * A superscript on a number becomes `^4` first, because NFKC alone turns 10⁴ into 104.
 */
export function plainForms(text: string): string {
  const tidy = tidyText(text);
  if (PRINTABLE_ASCII.test(tidy)) return tidy;
  return tidy
    .replace(/([\d０-９]) ?([⁺⁻]?[⁰¹²³⁴-⁹]+)/g, '$1^$2')
    .replace(/([\d０-９])(?=[¼-¾⅐-⅞①-⑳])/g, '$1 ')
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[〜∼]/g, '~')
    .replace(/[∕⁄]/g, '/');
}

/** The key under which two spellings are one. Spaces count only between digits: lot `1 23` is not lot `12 3`. */
export function foldText(text: string): string {
  // Upper case first, so that ß and SS, or ς and σ, meet.
  const lower = plainForms(text).toUpperCase().toLowerCase();
  return lower.includes(' ') ? lower.replace(/(?<!\d) | (?!\d)/g, '') : lower;
}

const PLACEHOLDER_WORDS = new Set(
  'n/a n.a. n.a n\\a #n/a <na> null (null) \\n nan undefined (blank) (empty) (空) (空白)'.split(' '),
);
const LONGEST_PLACEHOLDER = 40;

/** Whether a cell only says that it has nothing to say. */
export function isPlaceholder(text: string): boolean {
  const tidy = tidyText(text);
  if (tidy.length > LONGEST_PLACEHOLDER || /^\d/.test(tidy)) return false;
  // `Na` is sodium.
  if (tidy === 'NA' || tidy === 'na') return true;
  const folded = foldText(tidy);
  return /^[-/\\_.?*─]*$/.test(folded) || PLACEHOLDER_WORDS.has(folded);
}
