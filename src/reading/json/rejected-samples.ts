import { FileError } from '../../formats/tables/file-error.ts';
import { type Reader, say, together, word } from '../../messages/index.ts';
import { isObject } from '../../text/json.ts';
import type { Defaults } from '../check/defaults.ts';
import type { Rejection, Rejections, SampleDraft } from '../draft.ts';
import { DEFAULTS_NAME, REASON_NAME } from '../fields.ts';
import type { JsonItems } from './json-items.ts';
import { pointerTo } from './members.ts';

const LONGEST_REASON = 2000;

/** The rejected samples, each with its reason, in the form that they came in. */
export function writeRejectedSamples(
  items: JsonItems,
  drafts: SampleDraft[],
  rejections: Rejections,
  { given }: Defaults,
  reader: Reader,
) {
  const carried = given.length > 0 && { [DEFAULTS_NAME]: Object.fromEntries(given) };
  const lines = drafts.flatMap((draft) => {
    const rejection = rejections.get(draft);
    if (!rejection) return [];
    const sample = items.values[draft.row];
    if (!isObject(sample)) return [items.lines?.[draft.row]?.text ?? JSON.stringify(sample)];
    const respellings = new Map(rejection.respellings.map(({ place, to }) => [place.pointer, to]));
    const copy = respelt(sample, items.placeOf(draft.row, '').pointer!, respellings) as object;
    return [JSON.stringify({ ...copy, ...carried, [REASON_NAME]: reasonOf(rejection, reader) })];
  });
  const text = items.lines ? `${lines.join('\n')}\n` : `{"samples": [\n${lines.join(',\n')}\n]}\n`;
  const mediaType = items.lines ? 'application/x-ndjson' : 'application/json';
  return { rows: lines.length, mediaType, bytes: new TextEncoder().encode(text) };
}

/** The defaults that rejected samples were first sent with. */
export function carriedDefaults({ values }: JsonItems): [name: string, value: string][] {
  const carried = values.map((sample) => isObject(sample) && sample[DEFAULTS_NAME]).filter(isObject);
  if (new Set(carried.map((defaults) => JSON.stringify(defaults))).size > 1) {
    throw new FileError('invalid-default', say('defaults-differ', { name: DEFAULTS_NAME }));
  }
  return Object.entries(carried[0] ?? {}).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
}

function respelt(value: unknown, pointer: string, respellings: ReadonlyMap<string | undefined, string>): unknown {
  if (respellings.size === 0) return value;
  if (Array.isArray(value)) return value.map((item, index) => respelt(item, `${pointer}/${index}`, respellings));
  if (!isObject(value)) return respellings.get(pointer) ?? value;
  return Object.fromEntries(
    Object.entries(value).map(([member, item]) => [member, respelt(item, pointerTo(pointer, member), respellings)]),
  );
}

function reasonOf({ findings }: Rejection, reader: Reader): string {
  return word(together(...findings.slice(0, 10).map(({ message }) => message)), reader).slice(0, LONGEST_REASON);
}
