// Some regulators publish only the failures of a day's work. Such a run says nothing about a rate.
import { addTo } from '../../numeric/lists.ts';
import { FAIL, MISSING, PASS, type SampleTable } from '../columnar/sample-table.ts';
import { STRATEGIES } from '../records.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import type { Rules } from '../samples/rules.ts';
import { isUnknown } from './roles.ts';

interface Sample {
  table: SampleTable;
  row: number;
}

export interface Run {
  day: number;
  /** Null where the samples name none. */
  reporter: AttributeValue | null;
  /** Set where the reporter's other categories of food have passes that day. */
  category?: AttributeValue;
  samples: Sample[];
}

/** A reporter's day. Its `samples` are the routine failures, and `passed` has the categories with a pass. */
interface Report extends Run {
  passes: number;
  passed: string[];
}

const ROUTINE = STRATEGIES.indexOf('routine');
const LEAST_OF_REPORTER = 3;
const LEAST_OF_DAY = 5;
/** A reporter with a run, and this many passes on an average day that has any, publishes even lone failures apart. */
const MANY_PASSES = 20;

/** Reads an attribute's value and its key, or null if it is not known. Each spelling is looked at once. */
function namedColumn(table: SampleTable, attribute: string, rules: Rules['attributes']) {
  const column = table.attributes.get(attribute);
  if (!column) return [];
  const known = new Array<{ key: string; value: AttributeValue } | null | undefined>(column.values.length);
  return (row: number) => {
    const code = column.codes[row]!;
    if (code === MISSING) return null;
    if (known[code] === undefined) {
      const key = rules.valueKey(attribute, column.values[code]!);
      known[code] = isUnknown(key) ? null : { key, value: column.values[code]! };
    }
    return known[code];
  };
}

/**
 * Finds the days on which all of a reporter's routine samples fail, or all in one category of food. Where no reporter is
 * named, the whole day must fail, in several foods and not from one producer: failures with a common cause are an
 * outbreak. It reads tables, since a batch that is being stored has no dataset yet.
 */
export function findRuns(
  tables: SampleTable[],
  names: readonly { key: string; name: string }[],
  { attributes: rules }: Rules,
): Run[] {
  function readerOf(playing: typeof names) {
    const columnsIn = new Map(
      tables.map((table) => [table, playing.flatMap(({ key }) => namedColumn(table, key, rules))]),
    );
    return ({ table, row }: Sample) => {
      for (const valueAt of playing.length > 0 ? columnsIn.get(table)! : []) {
        const named = valueAt(row);
        if (named) return named;
      }
      return undefined;
    };
  }
  const foods = rules.playing(names, 'food').filter(({ key }) => key !== 'food_group');
  const [foodOf, categoryOf] = [readerOf(foods), readerOf(foods.slice(1).slice(-1))];
  const reporterOf = readerOf(rules.playing(names, 'reporter'));
  const producerOf = readerOf(rules.playing(names, 'producer'));

  const reports = new Map<string | undefined, Map<number, Report>>();
  function reportOf(reporter: ReturnType<typeof reporterOf>, day: number): Report {
    if (!reports.has(reporter?.key)) reports.set(reporter?.key, new Map());
    const days = reports.get(reporter?.key)!;
    if (!days.has(day)) days.set(day, { day, reporter: reporter?.value ?? null, samples: [], passes: 0, passed: [] });
    return days.get(day)!;
  }
  for (const table of tables) {
    const { day, verdict, strategy, dateIsDefault } = table.samples;
    // Neighbours are usually of one report.
    let [report, reporterKey]: [Report?, string?] = [];
    for (let row = 0; row < table.count; row++) {
      const fails = verdict[row] === FAIL && strategy[row] === ROUTINE && !dateIsDefault[row];
      if (!fails && verdict[row] !== PASS) continue;
      const sample = { table, row };
      const reporter = reporterOf(sample);
      if (!report || report.day !== day[row] || reporterKey !== reporter?.key) report = reportOf(reporter, day[row]!);
      reporterKey = reporter?.key;
      if (fails) {
        report.samples.push(sample);
        continue;
      }
      report.passes++;
      const category = reporter && categoryOf(sample)?.key;
      if (category !== undefined && !report.passed.includes(category)) report.passed.push(category);
    }
  }

  const keysOf = (samples: Sample[], read: typeof foodOf) => new Set(samples.map((sample) => read(sample)?.key));
  function hasNoOneProducer(samples: Sample[]): boolean {
    const producers = keysOf(samples, producerOf);
    return producers.size > 1 || producers.has(undefined);
  }

  function runsOfCategories({ day, reporter, samples, passed }: Report): Run[] {
    const byCategory = new Map<string, Sample[]>();
    for (const sample of samples) {
      const key = categoryOf(sample)?.key;
      if (key !== undefined && !passed.includes(key)) addTo(byCategory, key, sample);
    }
    return [...byCategory.values()]
      .filter((failing) => failing.length >= LEAST_OF_REPORTER && hasNoOneProducer(failing))
      .map((failing) => ({ day, reporter, category: categoryOf(failing[0]!)!.value, samples: failing }));
  }

  function runsOf(days: Report[]): Run[] {
    const [failing, mixed] = [days.filter(({ passes }) => passes === 0), days.filter(({ passes }) => passes > 0)];
    if (days[0]!.reporter === null) {
      return failing.filter(
        ({ samples }) =>
          samples.length >= LEAST_OF_DAY && keysOf(samples, foodOf).size > 1 && hasNoOneProducer(samples),
      );
    }
    const runs = failing.filter(({ samples }) => samples.length >= LEAST_OF_REPORTER);
    const passes = mixed.reduce((sum, report) => sum + report.passes, 0);
    const publishesApart = runs.length > 0 && passes >= MANY_PASSES * Math.max(1, mixed.length);
    return [...(publishesApart ? failing : runs), ...mixed.flatMap(runsOfCategories)];
  }
  return [...reports.values()].flatMap((days) => runsOf([...days.values()])).sort((a, b) => a.day - b.day);
}
