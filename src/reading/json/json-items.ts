import { MAX_ROWS, tooLarge } from '../../formats/tables/bounds.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { type FindingCode, type Message, say } from '../../messages/index.ts';
import { isObject } from '../../text/json.ts';
import type { Place } from '../reading.ts';
import { checkMembers } from './members.ts';
import type { JsonContent, JsonLine } from './parse-json.ts';

export interface JsonItems {
  /** Undefined for a line that isn't JSON. */
  values: unknown[];
  lines?: JsonLine[];
  /** `pointer` is relative to the item. In NDJSON, `row` is its line. */
  placeOf(index: number, pointer: string): Place;
}

/** The items of `{[list]: […]}`, of a bare array or of NDJSON. An object with one of the `telltales` is one item. */
export function itemsOf(content: JsonContent, list: string, telltales: readonly string[]): JsonItems {
  if (content.format === 'ndjson') {
    const { lines } = content;
    const values = lines.map((line) => ('value' in line ? line.value : undefined));
    return { values, lines, placeOf: (index, pointer) => ({ row: lines[index]!.row, pointer }) };
  }

  const { document } = content;
  if (Array.isArray(document)) return listed(document, '');
  const shape = say('json-wrong-shape', { list });
  if (!isObject(document)) throw new FileError('wrong-type', shape, { pointer: '' });
  if (!Object.hasOwn(document, list) && telltales.some((member) => Object.hasOwn(document, member))) {
    return { values: [document], placeOf: (_, pointer) => ({ pointer }) };
  }
  checkMembers(document, [list], '', (code, pointer, message) => {
    throw new FileError(code, message, { pointer });
  });
  const values = document[list];
  if (!Array.isArray(values)) throw new FileError('wrong-type', shape, { pointer: `/${list}` });
  return listed(values, `/${list}`);
}

function listed(values: unknown[], parent: string): JsonItems {
  if (values.length > MAX_ROWS) throw tooLarge('The file', MAX_ROWS, 'items');
  return { values, placeOf: (index, pointer) => ({ pointer: `${parent}/${index}${pointer}` }) };
}

/** Why an item can't be a record at all, if so. */
export function itemFault(items: JsonItems, index: number): { code: FindingCode; message: Message } | null {
  const line = items.lines?.[index];
  if (line && 'error' in line)
    return { code: 'invalid-json', message: say('json-line-invalid', { cause: line.error }) };
  return isObject(items.values[index]) ? null : { code: 'wrong-type', message: say('json-item-not-object') };
}
