import type { ResultEntry } from '../records.ts';
import type { AnalyteName } from '../results/analytes.ts';
import { hasLimit, withLimit } from './legal-limits.ts';

/**
 * A limit is often written once, beside the first replicate or the first test. A result that still has none takes that
 * of another result for its analyte. `written` has all of the sample's results, those that were replaced too.
 */
export function shareLimits(
  results: ResultEntry[],
  written: readonly ResultEntry[],
  nameAnalyte: (written: string) => AnalyteName,
): ResultEntry[] {
  if (written.length < 2 || results.every(hasLimit)) return results;
  const sources = new Map<string, ResultEntry>();
  for (const result of written.filter(hasLimit)) {
    const { key } = nameAnalyte(result.analyte);
    // Between two limits the text decides, so that the order of the rows does not.
    if (!sources.has(key) || result.limit! < sources.get(key)!.limit!) sources.set(key, result);
  }
  if (sources.size === 0) return results;
  return results.map((result) => {
    const source = !hasLimit(result) && sources.get(nameAnalyte(result.analyte).key);
    if (!source) return result;
    const { analyte, limit, decimalMark } = source;
    const { limitAnalyte: _, ...filled } = withLimit(result, { analyte, limit: limit!, decimalMark });
    const unit = result.unit ?? (/\p{L}/u.test(result.value ?? '') ? undefined : source.unit);
    return { ...filled, unit, limitUnit: source.limitUnit ?? source.unit };
  });
}
