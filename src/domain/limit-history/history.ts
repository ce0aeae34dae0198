// Limits change, and a rate is comparable with an earlier one only under the same limits.
import type { Attribute, Dataset } from '../columnar/dataset.ts';
import { FAIL, MISSING, PASS, type SampleTable, UNJUDGED } from '../columnar/sample-table.ts';
import type { Rules } from '../samples/rules.ts';
import { type Period, periodsOf, type Sighting } from './periods.ts';
import {
  createTableReader,
  isSameLimit,
  outlinesOfRecords,
  type Pair,
  pairOf,
  sightingsInRecords,
} from './sightings.ts';

export interface LimitChange {
  /** Codes of `LimitHistory.foods` (or MISSING) and of the dataset's analytes. */
  food: number;
  analyte: number;
  /** The table's date, which may lie ahead, or else the day of the first record with the new limit. */
  day: number;
  /** Their limits are in the unit of `results.amount`. */
  before: Period;
  after: Period;
}

/** The EU's default measurement uncertainty of 50% lets a result pass at up to twice its limit. */
const MOST_ALLOWANCE = 2;

/** How far past its limit a result may be and still pass, as far as the records show. It is 1 without uncertainty. */
function allowanceIn({ results: { verdict, amount, limit } }: SampleTable): number {
  const passing: number[] = [];
  let leastFailing = MOST_ALLOWANCE * (1 + 1e-9);
  for (let result = 0; result < verdict.length; result++) {
    const ratio = amount[result]! / limit[result]!;
    if (ratio > 1 && verdict[result] === PASS) passing.push(ratio);
    if (ratio > 1 && verdict[result] === FAIL) leastFailing = Math.min(leastFailing, ratio);
  }
  return passing.reduce((most, ratio) => (ratio < leastFailing ? Math.max(most, ratio) : most), 1);
}

/** The upper limits of each food and analyte over time, learned from the records and from the table's dated rows. */
export class LimitHistory {
  /** The most specific attribute that names the food. */
  readonly foods: Attribute | undefined;
  /** In order of date. */
  readonly changes: LimitChange[] = [];
  readonly #dataset: Dataset;
  /** By pair: its limit if it only ever has one, and otherwise its periods in order of date. */
  readonly #steady = new Map<number, number>();
  readonly #periods = new Map<number, Period[]>();
  readonly #allowance: number;

  /**
   * `include` picks the samples to learn from, so that a backtest can leave out later ones. From the day
   * `tableHoldsFrom`, the table's limits hold whatever the records say.
   */
  constructor(dataset: Dataset, rules: Rules, include: (row: number) => boolean = () => true, tableHoldsFrom?: number) {
    this.#dataset = dataset;
    const categories = dataset.attributes.filter(({ type }) => type === 'category');
    this.foods = rules.attributes.playing(categories, 'food')[0];
    const table = createTableReader(dataset, rules);
    const inTable = new Map<number, Sighting[]>();
    for (const outline of outlinesOfRecords(dataset, this.foods, include)) {
      const [pair, decreed] = [
        pairOf(dataset, outline.food, outline.analyte),
        table.sightingsOf(outline, tableHoldsFrom),
      ];
      if (outline.isSteady && decreed.length === 0) this.#steady.set(pair, outline.first.limit);
      else inTable.set(pair, decreed);
    }
    const mayChange = ({ food, analyte }: Pair) => inTable.has(pairOf(dataset, food, analyte));
    for (const [pair, series] of inTable.size > 0 ? sightingsInRecords(dataset, this.foods, include, mayChange) : []) {
      const periods = periodsOf([...series.sightings, ...inTable.get(pair)!]);
      this.#periods.set(pair, periods);
      for (const [index, after] of periods.entries()) {
        const before = periods[index - 1];
        if (before && !Number.isNaN(before.limit + after.limit))
          this.changes.push({ food: series.food, analyte: series.analyte, day: after.first.day, before, after });
      }
    }
    this.changes.sort((a, b) => a.day - b.day);
    this.#allowance = this.changes.length > 0 ? allowanceIn(dataset.table) : 1;
  }

  foodOf(row: number): number {
    return this.foods?.codes[row] ?? MISSING;
  }

  /** The first limit known also holds for earlier days. NaN if none is known, or several are used side by side. */
  limitOn(food: number, analyte: number, day: number): number {
    const pair = pairOf(this.#dataset, food, analyte);
    const periods = this.#periods.get(pair);
    if (!periods) return this.#steady.get(pair) ?? Number.NaN;
    return (periods.findLast(({ first }) => first.day <= day) ?? periods[0]!).limit;
  }

  /** The limit that one of the row's results would have on a day. One that had an unusual limit keeps it. */
  resultLimitOn(row: number, result: number, day: number): number {
    const { table, analytes } = this.#dataset;
    const own = table.results.limit[result]!;
    const periods = this.#periods.get(pairOf(this.#dataset, this.foodOf(row), analytes.codes[result]!));
    if (!periods || periods.length < 2 || !periods.some(({ limit }) => isSameLimit(limit, own))) return own;
    const [then, now] = [table.samples.day[row]!, day].map((on) =>
      this.limitOn(this.foodOf(row), analytes.codes[result]!, on),
    );
    return then === now || Number.isNaN(then! + now!) || isSameLimit(now!, own) ? own : now!;
  }

  /** A lower limit clears no failure and a higher one fails no pass, whatever the figures say. */
  resultFailsOn(row: number, result: number, day: number): boolean {
    const { verdict, amount, limit } = this.#dataset.table.results;
    const fails = verdict[result] === FAIL;
    const other = this.resultLimitOn(row, result, day);
    const mayTurn = fails ? other > limit[result]! : other < limit[result]! && verdict[result] === PASS;
    if (!mayTurn || Number.isNaN(amount[result])) return fails;
    return amount[result]! > other * this.#allowance * (1 + 1e-9);
  }

  /** Whether the sample would fail under the limits in force on a day. A stated failure with no failing result stays. */
  failsOn(row: number, day: number): boolean {
    const { samples, results, resultStarts } = this.#dataset.table;
    const fails = samples.verdict[row] === FAIL;
    if (this.changes.length === 0) return fails;
    let isCleared = false;
    for (let result = resultStarts[row]!; result < resultStarts[row + 1]!; result++) {
      if (this.resultFailsOn(row, result, day)) return true;
      if (results.verdict[result] === FAIL) isCleared = true;
    }
    return fails && !isCleared;
  }

  /** `samples.verdict`, as it would be under the limits in force on a day. */
  verdictsOn(day: number): Uint8Array {
    const { verdict } = this.#dataset.table.samples;
    if (this.changes.length === 0) return verdict;
    return verdict.map((own, row) => (own === UNJUDGED ? own : this.failsOn(row, day) ? FAIL : PASS));
  }
}
