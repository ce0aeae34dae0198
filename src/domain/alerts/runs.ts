// Some regulators publish only the failures of a day's work. Such a run says nothing about a rate.
import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, PASS } from '../columnar/sample-table.ts';
import { STRATEGIES } from '../records.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import type { Rules } from '../samples/rules.ts';
import { roleReader } from './roles.ts';

export interface Run {
  day: number;
  /** Null where the samples name none. */
  reporter: AttributeValue | null;
  rows: number[];
}

const ROUTINE = STRATEGIES.indexOf('routine');
const LEAST_OF_REPORTER = 3;
const LEAST_OF_DAY = 5;

/**
 * Finds the days on which all of a reporter's routine samples fail. Where no reporter is named, the whole day must
 * fail, in several foods and not from one producer: failures with a common cause are an outbreak.
 */
export function findRuns(dataset: Dataset, rules: Rules): Run[] {
  const { count, samples } = dataset.table;
  const [reporterOf, foodOf, producerOf] = (['reporter', 'food', 'producer'] as const).map((role) =>
    roleReader(dataset, rules, role),
  );
  const days = new Map<number, Map<string | undefined, Run>>();
  const isCounted = (row: number) => samples.strategy[row] === ROUTINE && !samples.dateIsDefault[row];
  for (let row = 0; row < count; row++) {
    if (samples.verdict[row] !== FAIL || !isCounted(row)) continue;
    const [day, reporter] = [samples.day[row]!, reporterOf!(row)];
    const runs = days.get(day) ?? new Map<string | undefined, Run>();
    if (!runs.has(reporter?.key)) runs.set(reporter?.key, { day, reporter: reporter?.value ?? null, rows: [] });
    runs.get(reporter?.key)!.rows.push(row);
    days.set(day, runs);
  }
  for (let row = 0; row < count; row++) {
    if (samples.verdict[row] === PASS) days.get(samples.day[row]!)?.delete(reporterOf!(row)?.key);
  }

  function isUnrelated(rows: number[]): boolean {
    const [foods, producers] = [foodOf!, producerOf!].map((read) => new Set(rows.map((row) => read(row)?.key)));
    return foods!.size > 1 && (producers!.size > 1 || producers!.has(undefined));
  }
  return [...days.values()]
    .flatMap((runs) => [...runs.values()])
    .filter(({ reporter, rows }) =>
      reporter === null ? rows.length >= LEAST_OF_DAY && isUnrelated(rows) : rows.length >= LEAST_OF_REPORTER,
    )
    .sort((a, b) => a.day - b.day);
}
