import { MAX_ROWS, tooLarge } from '../../../../formats/tables/bounds.ts';
import { FileError } from '../../../../formats/tables/file-error.ts';

export const MAX_JSON_DEPTH = 32;
const MAX_OBJECTS = 10_000_000;
const MAX_MEMBERS = 100_000;
const MAX_VALUES = 50_000_000;

export type JsonLine = { row: number; text: string } & ({ value: unknown } | { error: string });
export type JsonContent = { format: 'json'; document: unknown } | { format: 'ndjson'; lines: JsonLine[] };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** One document, or one value a line: each is often sent under the other's media type. */
export function parseJson(text: string, expectsLines: boolean): JsonContent {
  checkSize(text);
  const whole = tryParse(text);
  if ('value' in whole) {
    const isOneLine =
      expectsLines && isObject(whole.value) && !('samples' in whole.value) && !/[\r\n]/.test(text.trim());
    if (!isOneLine) return { format: 'json', document: whole.value };
  }

  const texts = text.split(/\r\n?|\n/, MAX_ROWS + 2);
  const first = texts.find((line) => line.trim() !== '')!;
  const isLines = /^\s*\{.*\}\s*$/s.test(first) && (expectsLines || 'value' in tryParse(first));
  if ('error' in whole && !isLines && !(expectsLines && /^\s*\{\s*"/.test(first))) {
    const position = /position (\d+)/.exec(whole.error)?.[1];
    const row = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    throw new FileError('invalid-json', `The file is not valid JSON: ${whole.error}${hintFor(text)}`, { row });
  }
  if (texts.length > MAX_ROWS + 1) throw tooLarge('The file', MAX_ROWS, 'lines');
  const lines = texts.flatMap((line, index) =>
    line.trim() === '' ? [] : [{ row: index + 1, text: line, ...tryParse(line) }],
  );
  return { format: 'ndjson', lines };
}

function tryParse(text: string): { value: unknown } | { error: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { error: `${(error as Error).message}.` };
  }
}

function hintFor(text: string): string {
  if (/^\s*\/[/*]/m.test(text.slice(0, 10_000))) return ' JSON has no comments.';
  if (/,\s{0,200}[\]}]/.test(text)) return ' JSON allows no comma after the last item.';
  return /^\s*[{[]/.test(text) ? '' : ' If it is a table, send it as text/csv.';
}

/** Before parsing, which would build a million nested arrays as readily as a record. */
function checkSize(text: string): void {
  const members = new Uint32Array(MAX_JSON_DEPTH + 1);
  let [depth, objects, values] = [0, 0, 0];
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\n') {
      // No string spans lines, so this was a line of NDJSON cut short.
      if (isInString) depth = 0;
      isInString = false;
    } else if (isInString) {
      if (character === '\\') at++;
      else if (character === '"') isInString = false;
    } else if (character === '"') isInString = true;
    else if (character === '}' || character === ']') depth = Math.max(0, depth - 1);
    else if (character === '{' || character === '[') {
      if (++depth > MAX_JSON_DEPTH) throw tooLarge('The JSON', MAX_JSON_DEPTH, 'levels of nesting');
      if (++objects > MAX_OBJECTS) throw tooLarge('The JSON', MAX_OBJECTS, 'objects and lists');
      members[depth] = 0;
    } else if (character === ',' && ++values > MAX_VALUES) throw tooLarge('The JSON', MAX_VALUES, 'values');
    else if (character === ':' && depth > 0 && ++members[depth]! > MAX_MEMBERS) {
      throw tooLarge('An object', MAX_MEMBERS, 'members');
    }
  }
}
