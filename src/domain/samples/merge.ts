import { foldText, isPlaceholder } from '../../text/fold.ts';
import type { ResultEntry, SampleEntry } from '../records.ts';
import type { AnalyteName } from '../results/analytes.ts';
import { createVerdictReader } from '../results/verdict-words.ts';
import { cellsOfMerged } from '../ssd2/cells.ts';

/** What one live batch says of a sample. */
export interface Statement {
  entry: SampleEntry;
  /** The batch came with `mode=replace`. */
  replaces: boolean;
}

export interface Naming {
  nameAnalyte(written: string): AnalyteName;
  attributeKey(name: string): string;
}

function entriesThatCount(statements: readonly Statement[]): SampleEntry[] {
  // Only a withdrawal can leave two dates under one id. They are two samples, and the later statement's stands.
  const start = statements.findLastIndex(
    ({ entry, replaces }, index) => replaces || entry.sampledOn !== statements[index - 1]?.entry.sampledOn,
  );
  return statements.slice(start).map(({ entry }) => entry);
}

/** With those that retests and later batches have replaced. */
export function resultsEverIn(statements: readonly Statement[]): ResultEntry[] {
  if (statements.length === 1) return statements[0]!.entry.results;
  return entriesThatCount(statements).flatMap(({ results }) => results);
}

/** A sample that has only one statement. */
export function afterRetests(entry: SampleEntry, naming: Naming): SampleEntry {
  const results = withoutFirstTests(entry.results, naming);
  if (results === entry.results) return entry;
  const ssd2 = cellsOfMerged([entry], results);
  return { ...entry, results, ...(ssd2 && { ssd2 }) };
}

/**
 * A sample is what its statements say, in order. Within one batch every result counts, unless it has a marked retest.
 * What a later batch says again replaces what an earlier one said.
 */
export function mergeStatements(statements: readonly Statement[], naming: Naming): SampleEntry {
  const entries = entriesThatCount(statements);
  if (entries.length === 1) return afterRetests(entries[0]!, naming);
  const results = entries
    .map((entry) => withoutFirstTests(entry.results, naming))
    .reduce((earlier, later) => replaceResults(earlier, later, naming));
  const ssd2 = cellsOfMerged(entries, results);
  const merged: SampleEntry = Object.assign({}, ...entries, {
    attributes: mergeAttributes(entries, naming),
    results,
    ...(ssd2 && { ssd2 }),
  });
  // "Not judged" takes nothing back.
  const verdict = entries.findLast((entry) => entry.verdict && entry.verdict !== 'unjudged')?.verdict;
  if (verdict) merged.verdict = verdict;
  if (entries.some((entry) => !entry.dateIsDefault)) delete merged.dateIsDefault;
  if (entries.some((entry) => !entry.sampledOnPrecision && !entry.dateIsDefault)) delete merged.sampledOnPrecision;
  if (!entries.findLast((entry) => entry.producedOn)?.producedOnPrecision) delete merged.producedOnPrecision;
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

function withoutFirstTests(results: ResultEntry[], naming: Naming): ResultEntry[] {
  if (!results.some(({ retest }) => retest)) return results;
  const [firstTests, retests] = [results.filter(({ retest }) => !retest), results.filter(({ retest }) => retest)];
  return replaceResults(firstTests, retests, naming);
}

/** A later result replaces the earlier ones for its analyte. One that names a subsample replaces only that subsample's. */
function replaceResults(earlier: ResultEntry[], later: ResultEntry[], { nameAnalyte }: Naming): ResultEntry[] {
  const byAnalyte = new Map<string, Record<'earlier' | 'later', ResultEntry[]>>();
  for (const [when, results] of [
    ['earlier', earlier],
    ['later', later],
  ] as const) {
    for (const result of results) {
      const { key } = nameAnalyte(result.analyte);
      if (!byAnalyte.has(key)) byAnalyte.set(key, { earlier: [], later: [] });
      byAnalyte.get(key)![when].push(result);
    }
  }
  const subsampleOf = ({ subsample }: ResultEntry) => subsample && foldText(subsample);
  return [...byAnalyte.values()].flatMap(({ earlier, later }) => {
    const tested = new Set(later.filter(saysSomething).map(subsampleOf));
    if (tested.size === 0) return earlier.length > 0 ? earlier : later;
    const replacesAll = tested.has(undefined);
    // A retest is often of a reserve portion, which the first test had no need to name.
    if (later.some((result) => result.retest && saysSomething(result))) tested.add(undefined);
    const kept = replacesAll ? [] : earlier.filter((result) => !tested.has(subsampleOf(result)));
    const keptSubsamples = new Set(kept.map(subsampleOf));
    return [...kept, ...later.filter((result) => !keptSubsamples.has(subsampleOf(result)))];
  });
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
