// Some regulators publish only the failures of a day's work. Such a run says nothing about a rate.
import { FAIL, MISSING, PASS, type SampleTable } from '../columnar/sample-table.ts';
import { STRATEGIES } from '../records.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import type { Role } from '../samples/roles.ts';
import type { Rules } from '../samples/rules.ts';
import { isUnknown } from './roles.ts';

export interface Run {
  day: number;
  /** Null where the samples name none. */
  reporter: AttributeValue | null;
  samples: { table: SampleTable; row: number }[];
}

const ROUTINE = STRATEGIES.indexOf('routine');
const LEAST_OF_REPORTER = 3;
const LEAST_OF_DAY = 5;

/**
 * Finds the days on which all of a reporter's routine samples fail. Where no reporter is named, the whole day must
 * fail, in several foods and not from one producer: failures with a common cause are an outbreak. It reads tables, since
 * a batch that is being stored has no dataset yet.
 */
export function findRuns(
  tables: SampleTable[],
  names: readonly { key: string; name: string }[],
  { attributes: rules }: Rules,
): Run[] {
  function readerOf(role: Role) {
    const playing = rules.playing(names, role);
    return (table: SampleTable, row: number) => {
      for (const attribute of playing) {
        const column = table.attributes.get(attribute.key);
        if (!column || column.codes[row] === MISSING) continue;
        const value = column.values[column.codes[row]!]!;
        const key = rules.valueKey(attribute.key, value);
        if (!isUnknown(key)) return { key, value };
      }
      return undefined;
    };
  }
  const [reporterOf, foodOf, producerOf] = [readerOf('reporter'), readerOf('food'), readerOf('producer')];
  const days = new Map<number, Map<string | undefined, Run>>();
  for (const table of tables) {
    const { verdict, strategy, dateIsDefault } = table.samples;
    for (let row = 0; row < table.count; row++) {
      if (verdict[row] !== FAIL || strategy[row] !== ROUTINE || dateIsDefault[row]) continue;
      const [day, reporter] = [table.samples.day[row]!, reporterOf(table, row)];
      const runs = days.get(day) ?? new Map<string | undefined, Run>();
      if (!runs.has(reporter?.key)) runs.set(reporter?.key, { day, reporter: reporter?.value ?? null, samples: [] });
      runs.get(reporter?.key)!.samples.push({ table, row });
      days.set(day, runs);
    }
  }
  for (const table of tables) {
    for (let row = 0; row < table.count; row++) {
      const runs = table.samples.verdict[row] === PASS && days.get(table.samples.day[row]!);
      if (runs && runs.size > 0) runs.delete(reporterOf(table, row)?.key);
    }
  }

  function isRun({ reporter, samples }: Run): boolean {
    if (reporter !== null) return samples.length >= LEAST_OF_REPORTER;
    const keysOf = (read: typeof foodOf) => new Set(samples.map(({ table, row }) => read(table, row)?.key));
    const producers = keysOf(producerOf);
    return (
      samples.length >= LEAST_OF_DAY && keysOf(foodOf).size > 1 && (producers.size > 1 || producers.has(undefined))
    );
  }
  return [...days.values()].flatMap((runs) => [...runs.values()].filter(isRun)).sort((a, b) => a.day - b.day);
}
