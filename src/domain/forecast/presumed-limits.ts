// Records show a new limit food by food, as each is sampled again. A law that moves a limit for some often moves it for all.
import { addTo } from '../../numeric/lists.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { LimitHistory } from '../limit-history/history.ts';
import { createTableReader, isSameLimit, pairOf, type Series, sightingsInRecords } from '../limit-history/sightings.ts';
import { ANY_ANALYTE } from '../samples/limit-names.ts';
import type { Rules } from '../samples/rules.ts';

/** The limit of an analyte in a food is another from `day` on, and this is known from `known` on. */
export interface LimitNews {
  food: number;
  analyte: number;
  day: number;
  known: number;
}

/** The food's last record had the limit `stated`, and it is taken to have `limit`. */
interface Presumption extends LimitNews {
  stated: number;
  limit: number;
}

/** The median of the old limit and the new ones. Of two in the middle it is the nearer to the old, so one food moves nothing. */
function typicalLimit(old: number, replacements: number[]): number {
  const sorted = [old, ...replacements].sort((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1]!, sorted[sorted.length >> 1]!];
  return Math.min(Math.max(old, low), high);
}

/** For one analyte, in order of day. A food's own next record ends what was presumed of it. */
function presume(series: Series[], limits: LimitHistory, knownDay: Int32Array, isOpen: (one: Series) => boolean) {
  const records = series
    .flatMap((pair) => pair.sightings.map(({ day, row }) => ({ pair, day, known: knownDay[row!]! + 1 })))
    .sort((a, b) => a.known - b.known);
  const latest = new Map<Series, { seen: number; stated: number; limit: number }>();
  /** By old limit: what has replaced it since a record last had it. */
  const replacements = new Map<number, number[]>();
  const presumptions: Presumption[] = [];
  function take(pair: Series, limit: number, day: number, known: number) {
    const own = latest.get(pair)!;
    if (limit === own.limit) return;
    own.limit = limit;
    presumptions.push({ food: pair.food, analyte: pair.analyte, day, known, stated: own.stated, limit });
  }

  for (const { pair, day, known } of records) {
    const [before, stated] = [latest.get(pair), limits.limitOn(pair.food, pair.analyte, day)];
    if (Number.isNaN(stated) || (before && day < before.seen)) continue;
    if (before) take(pair, before.stated, day, known);
    latest.set(pair, { seen: day, stated, limit: stated });
    replacements.delete(stated);
    if (!before || before.stated === stated) continue;
    addTo(replacements, before.stated, stated);
    const limit = typicalLimit(before.stated, replacements.get(before.stated)!);
    if (limit === before.stated) continue;
    for (const [other, own] of latest)
      if (own.stated === before.stated && isOpen(other)) take(other, limit, day, known);
  }
  return presumptions;
}

/** The limits that a forecast goes by: those that are known, and those presumed for foods that have not been sampled since. */
export class PresumedLimits extends LimitHistory {
  /** Changes and presumptions, as they became known. A limit in a record is known on the day after the record is. */
  readonly news: LimitNews[];
  readonly #dataset: Dataset;
  readonly #byPair = new Map<number, Presumption[]>();

  constructor(dataset: Dataset, rules: Rules, tableHoldsFrom: number) {
    super(dataset, rules, undefined, tableHoldsFrom);
    this.#dataset = dataset;
    const changed = new Set(this.changes.map(({ analyte }) => analyte));
    const byAnalyte = new Map<number, Series[]>();
    for (const series of changed.size > 0 ? sightingsInRecords(dataset, this.foods, () => true).values() : []) {
      if (changed.has(series.analyte)) addTo(byAnalyte, series.analyte, series);
    }
    const table = createTableReader(dataset, rules);
    // Nothing is presumed of a food that has its own row in the table.
    function isOpen({ analyte, sightings }: Series): boolean {
      const { judged, judgement } = table.judgedOn(sightings[0]!.row!, analyte, tableHoldsFrom);
      return !judgement.limit || judged.limitAnalyte === ANY_ANALYTE;
    }
    const { knownDay } = dataset.table.samples;
    const presumptions = [...byAnalyte.values()].flatMap((series) => presume(series, this, knownDay, isOpen));
    for (const one of presumptions) addTo(this.#byPair, pairOf(dataset, one.food, one.analyte), one);
    const changes = this.changes.map(({ food, analyte, day, after: { first } }) => ({
      food,
      analyte,
      day,
      known: first.row === null ? day : knownDay[first.row]! + 1,
    }));
    this.news = [...changes, ...presumptions].sort((a, b) => a.known - b.known);
  }

  override resultLimitOn(row: number, result: number, day: number): number {
    const known = super.resultLimitOn(row, result, day);
    const pair = pairOf(this.#dataset, this.foodOf(row), this.#dataset.analytes.codes[result]!);
    const presumed = this.#byPair.get(pair)?.findLast((one) => one.day <= day);
    return presumed && isSameLimit(presumed.stated, known) ? presumed.limit : known;
  }
}
