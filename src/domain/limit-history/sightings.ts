// Collects the limits that the records and the table give for each food and analyte.
import type { Attribute, Dataset } from '../columnar/dataset.ts';
import { forEachNonDetect, NO_PANEL } from '../columnar/panels.ts';
import { MISSING } from '../columnar/sample-table.ts';
import { dayNumber, isoDate } from '../dates.ts';
import { ANY_ANALYTE, createLimitKeys } from '../samples/limit-names.ts';
import type { JudgedResult, Rules } from '../samples/rules.ts';
import type { Sighting } from './periods.ts';

/** A panel's limits are read once in this many days for each food, since they are the same for all of its samples. */
const PANEL_DAYS = 30;

/** One limit, written in two units, differs in its last bits. */
export const isSameLimit = (a: number, b: number) => Math.abs(a - b) <= 1e-9 * a;

/** One number for a food and an analyte. The food may be MISSING. */
export const pairOf = ({ analytes }: Dataset, food: number, analyte: number) =>
  (food + 1) * analytes.values.length + analyte;

export interface Series {
  food: number;
  analyte: number;
  sightings: Sighting[];
}

/** By pair. Only what was ever found in a food is followed, since no other limit can change a verdict. */
export function sightingsInRecords(dataset: Dataset, foods: Attribute | undefined, include: (row: number) => boolean) {
  const { table, analytes } = dataset;
  const { day: days, dateIsDefault } = table.samples;
  const pairs = new Map<number, Series>();
  const rounded = new Map<number, number>();

  function note({ sightings }: Series, limit: number, row: number): void {
    const last = sightings.at(-1);
    if (Number.isNaN(limit) || (last && last.day === days[row] && isSameLimit(last.limit, limit))) return;
    if (!rounded.has(limit)) rounded.set(limit, Number(limit.toPrecision(9)));
    sightings.push({ day: days[row]!, limit: rounded.get(limit)!, row });
  }

  const panelRows: number[] = [];
  const lastRead = new Map<number, number>();
  for (let row = 0; row < table.count; row++) {
    if (dateIsDefault[row] || !include(row)) continue;
    const food = foods?.codes[row] ?? MISSING;
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (Number.isNaN(table.results.limit[result])) continue;
      const analyte = analytes.codes[result]!;
      const pair = pairOf(dataset, food, analyte);
      if (!pairs.has(pair)) pairs.set(pair, { food, analyte, sightings: [] });
      note(pairs.get(pair)!, table.results.limit[result]!, row);
    }
    if (table.panels.ofSample[row] === NO_PANEL) continue;
    const use = (food + 1) * table.panels.starts.length + table.panels.ofSample[row]!;
    if (days[row]! < (lastRead.get(use) ?? -Infinity) + PANEL_DAYS) continue;
    lastRead.set(use, days[row]!);
    panelRows.push(row);
  }
  for (const row of panelRows) {
    forEachNonDetect(table, row, (test) => {
      const series = pairs.get(pairOf(dataset, foods?.codes[row] ?? MISSING, analytes.ofTests[test]!));
      if (series) note(series, table.panels.tests.limit[test]!, row);
    });
  }
  return pairs;
}

/** Asks the program's table about the foods and analytes of its records. */
export function createTableReader(dataset: Dataset, rules: Rules) {
  const keys = createLimitKeys(rules.nameAnalyte, rules.attributes);
  const foods = rules.attributes.playing(dataset.attributes, 'food');
  /** By analyte: the days on which a row starts or has ended, and a unit that its limits are in. */
  const dated = new Map<string, { days: Set<number>; unit: string | undefined }>();
  for (const { analyte, from, to, unit } of rules.limits) {
    if (!from && !to) continue;
    const known = dated.get(keys.analyte(analyte)) ?? { days: new Set(), unit };
    if (from) known.days.add(dayNumber(from));
    if (to) known.days.add(dayNumber(to) + 1);
    dated.set(keys.analyte(analyte), known);
  }

  /** A result of the row's food, as the table would judge it on a day. */
  function judgedOn(row: number, code: number, day: number): JudgedResult {
    const analyte = String(dataset.analytes.values[code]);
    const named = foods.filter(({ codes }) => codes[row] !== MISSING);
    const attributes = Object.fromEntries(named.map(({ name, values, codes }) => [name, values[codes[row]!]!]));
    const results = [{ analyte, value: '1', unit: dated.get(keys.analyte(analyte))?.unit ?? 'mg/kg' }];
    return rules.judgeAlone({ id: '', sampledOn: isoDate(day), attributes, results }).results[0]!;
  }

  /** The limits that the table brings in after the pair's first record. None if its last record has another limit. */
  function datedSightingsOf({ analyte, sightings }: Series): Sighting[] {
    const names = [String(dataset.analytes.values[analyte]), ANY_ANALYTE];
    const days = dated.size > 0 ? names.flatMap((name) => [...(dated.get(keys.analyte(name))?.days ?? [])]) : [];
    if (days.length === 0) return [];
    const first = sightings.reduce((a, b) => (b.day < a.day ? b : a));
    const last = sightings.reduce((a, b) => (b.day > a.day ? b : a));
    const limitOn = (day: number) => Number(judgedOn(last.row!, analyte, day).judgement.limit?.toPrecision(9));
    if (![last.limit, Number.NaN].includes(limitOn(last.day))) return [];
    let before = limitOn(first.day);
    return days
      .filter((day) => day > first.day)
      .sort((a, b) => a - b)
      .flatMap((day) => {
        const [old, limit] = [before, limitOn(day)];
        before = limit;
        return limit === old || Number.isNaN(limit) ? [] : { day, limit, row: null };
      });
  }

  /** With `holdsFrom`, the table's limit takes over on that day, even if it has no date and the records have another. */
  function sightingsOf(series: Series, holdsFrom?: number): Sighting[] {
    const agreeing = datedSightingsOf(series);
    if (holdsFrom === undefined || rules.limits.length === 0) return agreeing;
    const { analyte, sightings } = series;
    const last = sightings.reduce((a, b) => (b.day > a.day ? b : a));
    const start = Math.max(holdsFrom, last.day + 1);
    const later = [...(dated.get(keys.analyte(String(dataset.analytes.values[analyte])))?.days ?? [])];
    let before = (agreeing.findLast(({ day }) => day > last.day && day < start) ?? last).limit;
    const decreed = [start, ...later.filter((day) => day > start).sort((a, b) => a - b)].flatMap((day) => {
      const { judged, judgement } = judgedOn(last.row!, analyte, day);
      const limit = Number(judgement.limit?.toPrecision(9));
      // A default limit says nothing of an analyte whose records have their own.
      if (Number.isNaN(limit) || limit === before || judged.limitAnalyte === ANY_ANALYTE) return [];
      before = limit;
      return { day, limit, row: null };
    });
    return decreed.length > 0 ? [...agreeing.filter(({ day }) => day < start), ...decreed] : agreeing;
  }

  return { judgedOn, sightingsOf };
}
