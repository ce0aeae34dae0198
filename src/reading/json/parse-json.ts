import { checkJsonSize } from '../../formats/json-size.ts';
import { MAX_ROWS, tooLarge } from '../../formats/tables/bounds.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { type Message, say, together } from '../../messages/index.ts';
import { isObject } from '../../text/json.ts';

const MAX_JSON_DEPTH = 32;
const LIMITS = { depth: MAX_JSON_DEPTH, objects: 10_000_000, values: 50_000_000 };

export type JsonLine = { row: number; text: string } & ({ value: unknown } | { error: string });
export type JsonContent = { format: 'json'; document: unknown } | { format: 'ndjson'; lines: JsonLine[] };

/** One document, or one value a line: each is often sent under the other's media type. */
export function parseJson(text: string, expectsLines: boolean): JsonContent {
  checkJsonSize(text, LIMITS);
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
    throw new FileError('invalid-json', together(say('json-invalid', { cause: whole.error }), hintFor(text)), { row });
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
    return { error: (error as Error).message };
  }
}

function hintFor(text: string): Message | null {
  if (/^\s*\/[/*]/m.test(text.slice(0, 10_000))) return say('json-has-comments');
  if (/,\s{0,200}[\]}]/.test(text)) return say('json-last-comma');
  return /^\s*[{[]/.test(text) ? null : say('json-may-be-table');
}
