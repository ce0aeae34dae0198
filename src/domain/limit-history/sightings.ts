// Collects the limits that the records and the table give for each food and analyte.
import { PairNumbers } from '../../numeric/pair-numbers.ts';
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

export interface Pair {
  food: number;
  analyte: number;
}

export interface Series extends Pair {
  sightings: Sighting[];
}

/** A pair's sightings in short. */
export interface Outline extends Pair {
  first: Sighting;
  last: Sighting;
  /** Whether they all have one limit, as those of most pairs do. */
  isSteady: boolean;
}

const rounded = (limit: number) => Number(limit.toPrecision(9));

/** Only what was ever found in a food is followed, since no other limit can change a verdict. */
function forEachLimit(
  { table, analytes }: Dataset,
  foods: Attribute | undefined,
  include: (row: number) => boolean,
  /** Pairs are numbered as they first appear. */
  visit: (pair: number, food: number, analyte: number, limit: number, row: number) => void,
): void {
  const { day: days, dateIsDefault } = table.samples;
  const { resultStarts, panels } = table;
  const [limits, codes, foodCodes] = [table.results.limit, analytes.codes, foods?.codes];
  const [pairs, uses] = [new PairNumbers(), new PairNumbers()];
  const [panelRows, lastRead]: [number[], number[]] = [[], []];
  for (let row = 0; row < table.count; row++) {
    if (dateIsDefault[row] || !include(row)) continue;
    const food = foodCodes ? foodCodes[row]! : MISSING;
    for (let result = resultStarts[row]!; result < resultStarts[row + 1]!; result++) {
      if (!Number.isNaN(limits[result]))
        visit(pairs.numberOf(food, codes[result]!), food, codes[result]!, limits[result]!, row);
    }
    if (panels.ofSample[row] === NO_PANEL) continue;
    const use = uses.numberOf(food, panels.ofSample[row]!);
    if (use < lastRead.length && days[row]! < lastRead[use]! + PANEL_DAYS) continue;
    lastRead[use] = days[row]!;
    panelRows.push(row);
  }
  for (const row of panelRows) {
    const food = foodCodes ? foodCodes[row]! : MISSING;
    forEachNonDetect(table, row, (test) => {
      const pair = pairs.find(food, analytes.ofTests[test]!);
      const limit = panels.tests.limit[test]!;
      if (pair >= 0 && !Number.isNaN(limit)) visit(pair, food, analytes.ofTests[test]!, limit, row);
    });
  }
}

/** It makes no object for each sighting. */
export function outlinesOfRecords(dataset: Dataset, foods: Attribute | undefined, include: (row: number) => boolean) {
  const { day: days } = dataset.table.samples;
  const outlines: Outline[] = [];
  forEachLimit(dataset, foods, include, (pair, food, analyte, limit, row) => {
    const day = days[row]!;
    if (pair === outlines.length) {
      outlines.push({ food, analyte, first: { day, limit, row }, last: { day, limit, row }, isSteady: true });
    }
    const outline = outlines[pair]!;
    const { first, last } = outline;
    if (limit !== first.limit) outline.isSteady = false;
    const end = day > last.day ? last : day < first.day ? first : null;
    if (!end) return;
    end.day = day;
    end.limit = limit;
    end.row = row;
  });
  for (const { first, last } of outlines) for (const end of [first, last]) end.limit = rounded(end.limit);
  return outlines;
}

/** By `pairOf`, for the pairs that are wanted. */
export function sightingsInRecords(
  dataset: Dataset,
  foods: Attribute | undefined,
  include: (row: number) => boolean,
  isWanted: (pair: Pair) => boolean = () => true,
): Map<number, Series> {
  const { day: days } = dataset.table.samples;
  const all: (Series | null)[] = [];
  const known = new Map<number, number>();
  forEachLimit(dataset, foods, include, (pair, food, analyte, limit, row) => {
    if (pair === all.length) all.push(isWanted({ food, analyte }) ? { food, analyte, sightings: [] } : null);
    const sightings = all[pair]?.sightings;
    const last = sightings?.at(-1);
    if (!sightings || (last && last.day === days[row] && isSameLimit(last.limit, limit))) return;
    if (!known.has(limit)) known.set(limit, rounded(limit));
    sightings.push({ day: days[row]!, limit: known.get(limit)!, row });
  });
  return new Map(all.flatMap((series) => (series ? [[pairOf(dataset, series.food, series.analyte), series]] : [])));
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
  function datedSightingsOf({ analyte, first, last }: Outline): Sighting[] {
    const names = [String(dataset.analytes.values[analyte]), ANY_ANALYTE];
    const days = dated.size > 0 ? names.flatMap((name) => [...(dated.get(keys.analyte(name))?.days ?? [])]) : [];
    if (days.length === 0) return [];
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
  function sightingsOf(outline: Outline, holdsFrom?: number): Sighting[] {
    const agreeing = datedSightingsOf(outline);
    if (holdsFrom === undefined || rules.limits.length === 0) return agreeing;
    const { analyte, last } = outline;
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
