import { createHash } from 'node:crypto';
import type { SampleEntry } from '../../domain/records.ts';
import { foldText } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { type DecimalMark, readPlainNumber } from '../../text/numbers.ts';

export const MADE_ID_PREFIX = 'auto-';

const fold = memoise(foldText);
const canonical = (text: string | number = '', mark?: DecimalMark) =>
  `${typeof text === 'number' ? text : (readPlainNumber(text, mark) ?? fold(text))}`;

/** Makes ids by hashing. Equal contents are numbered, and so stay apart. */
export function createIdMaker(): (content: unknown) => string {
  const occurrences = new Map<string, number>();
  return (content) => {
    const hash = createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 16);
    const occurrence = (occurrences.get(hash) ?? 0) + 1;
    occurrences.set(hash, occurrence);
    return MADE_ID_PREFIX + (occurrence === 1 ? hash : `${hash}-${occurrence}`);
  };
}

const attributesOf = ({ attributes }: SampleEntry) =>
  Object.entries(attributes).map(([name, value]) => ({ name: fold(name), value: canonical(value) }));

type Attribute = ReturnType<typeof attributesOf>[number];

/** What a sample says, the same however its file is saved or sorted. */
export function contentOf(
  entry: SampleEntry,
  described = attributesOf(entry).map(({ name, value }) => `${name}=${value}`),
) {
  const measured = entry.results.map(
    ({ analyte, value, decimalMark }) => `${fold(analyte)}=${canonical(value, decimalMark)}`,
  );
  return [entry.sampledOn, entry.producedOn, entry.verdict, described.sort(), measured.sort()];
}

type Selection = (attribute: Attribute) => boolean;

/**
 * Finds the stored samples that entries with made ids repeat, although a column has been renamed, added or removed.
 * `columns` has the program's attributes and the file's, by `foldText(name)`. Gives the stored ids by the made ones.
 */
export function findRepeats(
  entries: SampleEntry[],
  stored: SampleEntry[],
  columns: Record<'stored' | 'sent', ReadonlySet<string>>,
): Map<string, string> {
  const repeats = new Map<string, string>();
  const claimed = new Set(entries.map(({ id }) => id));
  const storedIds = new Set(stored.map(({ id }) => id));
  const keyOf = (entry: SampleEntry, counts: Selection) => {
    const values = attributesOf(entry).flatMap((attribute) => (counts(attribute) ? [attribute.value] : []));
    return JSON.stringify(contentOf(entry, values));
  };

  function match(inEntry: Selection, inStored: Selection): void {
    const candidates = new Map<string, Set<SampleEntry>>();
    for (const sample of stored.filter(({ id }) => !claimed.has(id))) {
      const key = keyOf(sample, inStored);
      candidates.set(key, (candidates.get(key) ?? new Set<SampleEntry>()).add(sample));
    }
    if (candidates.size === 0) return;
    for (const entry of entries.filter(({ id }) => !storedIds.has(id) && !repeats.has(id))) {
      const alike = candidates.get(keyOf(entry, inEntry));
      for (const sample of alike ?? []) {
        if (claimed.has(sample.id) || contradict(entry, sample, columns.sent)) continue;
        repeats.set(entry.id, sample.id);
        claimed.add(sample.id);
        alike!.delete(sample);
        break;
      }
    }
  }

  const all = () => true;
  match(all, all);
  match(({ name }) => columns.stored.has(name), all);
  match(all, ({ name }) => columns.sent.has(name));
  return repeats;
}

/** The same values under swapped names, as when two flags are 0 and 1 in one sample and 1 and 0 in the other. */
function contradict(entry: SampleEntry, sample: SampleEntry, sent: ReadonlySet<string>): boolean {
  const values = new Map(attributesOf(entry).map(({ name, value }) => [name, value]));
  return attributesOf(sample).some(({ name, value }) => sent.has(name) && values.get(name) !== value);
}
