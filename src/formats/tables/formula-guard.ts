/** Text that a spreadsheet would run, and text that would pass for such text once guarded. */
const NEEDS_GUARD = /^'*\s*[=+\-@＝＋－＠]|^'*[\t\r]/;
const NEGATIVE_NUMBER = /^-\d+(?:\.\d+)?$/;

/** A leading apostrophe makes a spreadsheet take the cell as text. */
export function guardFormula(text: string): string {
  return NEEDS_GUARD.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}

/** Undoes `guardFormula`, and the `="007"` by which other programs keep leading zeros. */
export function unguardFormula(text: string): string {
  if (text[0] === "'") return NEEDS_GUARD.test(text) ? text.slice(1) : text;
  if (text[0] === '=') return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
  return text;
}
