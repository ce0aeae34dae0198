import { foldText, isPlaceholder } from '../../text/fold.ts';
import type { ResultEntry, SampleEntry } from '../records.ts';
import type { AnalyteName } from '../results/analytes.ts';
import { createVerdictReader } from '../results/verdict-words.ts';

/** What one live batch says of a sample. */
export interface Statement {
  entry: SampleEntry;
  /** The batch came with `mode=replace`. */
  replaces: boolean;
}

export interface Naming {
  nameAnalyte(written: string): AnalyteName;
  attributeKey(name: string): string;
  fails(result: ResultEntry, entry: SampleEntry): boolean;
}

/** A sample is what its statements say, in order: results add up by analyte, and anything said again is replaced. */
export function mergeStatements(statements: readonly Statement[], naming: Naming): SampleEntry {
  // Only a withdrawal can leave two dates under one id. They are two samples, and the later statement's stands.
  const start = statements.findLastIndex(
    ({ entry, replaces }, index) => replaces || entry.sampledOn !== statements[index - 1]?.entry.sampledOn,
  );
  const entries = statements.slice(start).map((statement) => statement.entry);
  const first = entries[0]!;
  if (entries.length === 1 && first.results.length <= 1) return first;

  const results = new Map<string, ResultEntry>();
  for (const entry of entries) {
    for (const result of entry.results) {
      const { key } = naming.nameAnalyte(result.analyte);
      const earlier = results.get(key);
      if (!earlier || (saysSomething(result) && !hidesFailure(result, earlier, entry, naming)))
        results.set(key, result);
    }
  }
  if (entries.length === 1) {
    return results.size === first.results.length ? first : { ...first, results: [...results.values()] };
  }

  const merged: SampleEntry = Object.assign({}, ...entries, {
    attributes: mergeAttributes(entries, naming),
    results: [...results.values()],
  });
  // "Not judged" takes nothing back.
  const verdict = entries.findLast((entry) => entry.verdict && entry.verdict !== 'unjudged')?.verdict;
  if (verdict) merged.verdict = verdict;
  if (entries.some((entry) => !entry.dateIsDefault)) delete merged.dateIsDefault;
  // A list of failures that repeats a sample from a full list must not take that failure out of the rates.
  const strategy = entries.findLast(
    (entry, index) => entry.strategy && (index === 0 || entry.strategy !== 'failures-only'),
  )?.strategy;
  if (strategy) merged.strategy = strategy;
  else delete merged.strategy;
  return merged;
}

const readVerdict = createVerdictReader({ NT: 'unjudged', 'N/T': 'unjudged' });

/** A laboratory that lists an analyte as not tested has not retested it. */
function saysSomething({ value, verdict }: ResultEntry): boolean {
  if (verdict !== undefined && verdict !== 'unjudged') return true;
  return value !== undefined && !isPlaceholder(value) && readVerdict(value) !== 'unjudged';
}

/** Two names in one report are two measurements that the merged name brings together, not a test and its retest. */
function hidesFailure(result: ResultEntry, earlier: ResultEntry, entry: SampleEntry, { fails }: Naming): boolean {
  const isAnotherName = entry.results.includes(earlier) && foldText(earlier.analyte) !== foldText(result.analyte);
  return isAnotherName && fails(earlier, entry) && !fails(result, entry);
}

function mergeAttributes(entries: SampleEntry[], { attributeKey }: Naming): SampleEntry['attributes'] {
  const attributes = new Map<string, [string, string | number]>();
  for (const entry of entries) {
    for (const [name, value] of Object.entries(entry.attributes)) {
      const key = attributeKey(name);
      const earlier = attributes.get(key);
      if (!earlier || !isPlaceholder(String(value))) attributes.set(key, [earlier?.[0] ?? name, value]);
    }
  }
  return Object.fromEntries(attributes.values());
}
