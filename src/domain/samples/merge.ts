import type { ResultEntry, SampleEntry } from '../records.ts';
import type { AnalyteName } from '../results/analytes.ts';
import { createVerdictReader } from '../results/verdict-words.ts';
import { isPlaceholder } from '../text/fold.ts';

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

/** A sample is what its statements say, in order: results add up by analyte, and anything said again is replaced. */
export function mergeStatements(statements: readonly Statement[], naming: Naming): SampleEntry {
  const standing = statements.slice(
    Math.max(
      0,
      statements.findLastIndex((statement) => statement.replaces),
    ),
  );
  const entries = standing.map((statement) => statement.entry);
  const first = entries[0]!;
  if (entries.length === 1 && first.results.length <= 1) return first;

  const results = new Map<string, ResultEntry>();
  for (const entry of entries) {
    for (const result of entry.results) {
      const { key } = naming.nameAnalyte(result.analyte);
      if (!results.has(key) || saysSomething(result)) results.set(key, result);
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
  const dated = entries.findLast((entry) => !entry.dateIsDefault);
  if (dated) {
    merged.sampledOn = dated.sampledOn;
    delete merged.dateIsDefault;
  }
  return merged;
}

const readVerdict = createVerdictReader({ NT: 'unjudged', 'N/T': 'unjudged' });

/** A laboratory that lists an analyte as not tested has not retested it. */
function saysSomething({ value, verdict }: ResultEntry): boolean {
  if (verdict !== undefined && verdict !== 'unjudged') return true;
  return value !== undefined && !isPlaceholder(value) && readVerdict(value) !== 'unjudged';
}

function mergeAttributes(entries: SampleEntry[], { attributeKey }: Naming): SampleEntry['attributes'] {
  const attributes = new Map<string, [string, string | number]>();
  for (const entry of entries) {
    for (const [name, value] of Object.entries(entry.attributes)) {
      const key = attributeKey(name);
      attributes.set(key, [attributes.get(key)?.[0] ?? name, value]);
    }
  }
  return Object.fromEntries(attributes.values());
}
