// What all readers of delimited text do alike.
import { say } from '../../messages/index.ts';
import { MAX_CELL_LENGTH, tooLarge } from './bounds.ts';
import { FileError } from './file-error.ts';
import { unguardFormula } from './formula-guard.ts';
import { columnLetter } from './table.ts';

/** From a first line such as `sep=;`. Excel obeys that line and doesn't show it, so it takes no row number. */
export function declaredDelimiter(firstLine: string): string | undefined {
  return /^"?sep=([,;\t|])"?[,;\t]*$/i.exec(firstLine)?.[1];
}

/** In `a, "b, c"` the space hides the opening quote from a strict parser. */
export function closeUpQuotes(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} "`)) return text;
  const quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*){0,5000}") *(?=[${delimiter}]|$)`, 'gm');
  return text.replace(quotedCell, '$1$2');
}

export function tidyCell(cell: string, row: number, column: number): string {
  if (cell.length <= MAX_CELL_LENGTH) return unguardFormula(cell.trim());
  throw tooLarge('A cell', MAX_CELL_LENGTH, 'characters', { row, column: columnLetter(column) });
}

export function unclosedQuote(row: number): FileError {
  return new FileError('unclosed-quote', say('unclosed-quote'), { row });
}
