// A large firm fails more often only because it is sampled more often. So a second failure is a repeat only if it is
// like the first, or if the firm fails more than its samples predict.
import { poissonTails } from '../../../numeric/significance.ts';
import { firstIndex } from '../../../numeric/statistics.ts';
import type { Dataset } from '../../columnar/dataset.ts';
import { FAIL, idAt, isRated } from '../../columnar/sample-table.ts';
import { isoDate } from '../../dates.ts';
import { STRATEGIES } from '../../records.ts';
import type { Rules } from '../../samples/rules.ts';
import { type EarlierFailure, REPEATS } from '../candidate.ts';
import { lotReader, roleReader } from '../roles.ts';

const FOLLOW_UP = STRATEGIES.indexOf('follow-up');
/** A firm fails more than predicted if chance would give so many failures less often than this. */
const CHANCE = 0.025;
/** A food's rate is shrunk toward the program's, and that toward 5%, each with the weight of this many samples. */
const [PRIOR_RATE, PRIOR_WEIGHT] = [0.05, 20];
/** Bounds the search in a firm that fails thousands of times. */
const MOST_COMPARED = 200;

interface Firm {
  failing: number[];
  rated: number[];
  /** Running totals over `rated`, from 0. */
  failures: number[];
  predicted: number[];
}

/** The producers that ever fail. A sample's chance of failing is its food's rate so far. */
function firmsOf(dataset: Dataset, rules: Rules): Map<string, Firm> {
  const { table } = dataset;
  const { verdict, strategy } = table.samples;
  const [foodOf, producerOf] = [roleReader(dataset, rules, 'food'), roleReader(dataset, rules, 'producer')];
  const firms = new Map<string, Firm>();
  for (let row = 0; row < table.count; row++) {
    const key = verdict[row] === FAIL && strategy[row] !== FOLLOW_UP && producerOf(row)?.key;
    if (!key) continue;
    if (!firms.has(key)) firms.set(key, { failing: [], rated: [], failures: [0], predicted: [0] });
    firms.get(key)!.failing.push(row);
  }

  const all = { samples: 0, failures: 0 };
  const foods = new Map<string | undefined, typeof all>();
  const shrunk = ({ samples, failures }: typeof all, prior: number) =>
    (failures + PRIOR_WEIGHT * prior) / (samples + PRIOR_WEIGHT);
  for (let row = 0; row < table.count && firms.size > 0; row++) {
    if (!isRated(table, row)) continue;
    const [key, fails] = [foodOf(row)?.key, Number(verdict[row] === FAIL)];
    if (!foods.has(key)) foods.set(key, { samples: 0, failures: 0 });
    const firm = firms.get(producerOf(row)?.key ?? '');
    firm?.rated.push(row);
    firm?.failures.push(firm.failures.at(-1)! + fails);
    firm?.predicted.push(firm.predicted.at(-1)! + shrunk(foods.get(key)!, shrunk(all, PRIOR_RATE)));
    for (const tally of [all, foods.get(key)!]) {
      tally.samples++;
      tally.failures += fails;
    }
  }
  return firms;
}

/** Finds the failure that a failing sample repeats. One of the same day or lot is the same event, as is a follow-up. */
export function createRepeatFinder(dataset: Dataset, rules: Rules) {
  const { table, analytes } = dataset;
  const { day, strategy } = table.samples;
  const [foodOf, producerOf] = [roleReader(dataset, rules, 'food'), roleReader(dataset, rules, 'producer')];
  const lotOf = lotReader(dataset, rules);
  const firms = firmsOf(dataset, rules);
  const between = (rows: number[], firstDay: number, endDay: number) =>
    [firstDay, endDay].map((edge) => firstIndex(rows.length, (index) => day[rows[index]!]! >= edge)) as [
      number,
      number,
    ];

  function failsOn(row: number, isWanted: (analyte: number) => boolean): boolean {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (table.results.verdict[result] === FAIL && isWanted(analytes.codes[result]!)) return true;
    }
    return false;
  }

  return (row: number, withinDays: number): EarlierFailure | null => {
    const producer = producerOf(row);
    if (!producer || strategy[row] === FOLLOW_UP) return null;
    const { failing, rated, failures, predicted } = firms.get(producer.key)!;
    const [lot, food, firstDay] = [lotOf(row), foodOf(row)?.key, day[row]! - withinDays];
    const [first, end] = between(failing, firstDay, day[row]!);
    const earlier = failing
      .slice(Math.max(first, end - MOST_COMPARED), end)
      .filter((other) => !lot || lotOf(other) !== lot);
    if (earlier.length === 0) return null;

    const [from, to] = between(rated, firstDay, day[row]! + 1);
    const [failed, expected] = [failures[to]! - failures[from]!, predicted[to]! - predicted[from]!];
    const hasHazard = (other: number) => failsOn(other, (analyte) => failsOn(row, (own) => own === analyte));
    const hasFood = (other: number) => food !== undefined && foodOf(other)?.key === food;
    // In a firm that does better than predicted, a common hazard or food alone recurs by chance.
    const alike = earlier.filter((other) => failed >= expected || (hasHazard(other) && hasFood(other)));
    const reasons = {
      hazard: alike.findLast(hasHazard),
      food: alike.findLast(hasFood),
      rate: failed > 1 && poissonTails(failed, expected).atLeast < CHANCE ? earlier.at(-1) : undefined,
    };
    const repeats = REPEATS.find((reason) => reasons[reason] !== undefined);
    if (!repeats) return null;
    const other = reasons[repeats]!;
    return { id: idAt(table, other), sampledOn: isoDate(day[other]!), producer: producer.value, repeats };
  };
}
