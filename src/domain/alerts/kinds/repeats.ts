// A large firm fails more often only because it is sampled more often, and every firm fails in a food that always
// does. So a second failure is a repeat only if the firm fails more than other firms do in the same foods and days.
import { addTo } from '../../../numeric/lists.ts';
import { poissonTails } from '../../../numeric/significance.ts';
import { firstIndex } from '../../../numeric/statistics.ts';
import type { Dataset } from '../../columnar/dataset.ts';
import { FAIL, idAt, isRated } from '../../columnar/sample-table.ts';
import { isoDate } from '../../dates.ts';
import { STRATEGIES } from '../../records.ts';
import type { Rules } from '../../samples/rules.ts';
import type { EarlierFailure } from '../candidate.ts';
import { lotReader, roleReader } from '../roles.ts';
import { compareWithPeers, TrackRecord } from './peers.ts';

const FOLLOW_UP = STRATEGIES.indexOf('follow-up');
/** Failures with nothing in common are a repeat if chance would give so many less often than this. */
const CHANCE = 0.025;
/** Failures with a hazard or a food in common are a repeat if there are over this many times those predicted. */
const EXCESS = 1.5;
/** Bounds the search in a firm that fails thousands of times. */
const MOST_COMPARED = 200;

const isWorse = ({ failures, predicted }: { failures: number; predicted: number }) => failures > EXCESS * predicted;

/** Finds the failure that a failing sample repeats. One of the same day or lot is the same event, as is a follow-up. */
export function createRepeatFinder(dataset: Dataset, rules: Rules) {
  const { table, analytes } = dataset;
  const { day, strategy, verdict } = table.samples;
  const [foodOf, producerOf] = [roleReader(dataset, rules, 'food'), roleReader(dataset, rules, 'producer')];
  const lotOf = lotReader(dataset, rules);

  const isFailure = (row: number) => verdict[row] === FAIL && strategy[row] !== FOLLOW_UP;
  const failingOf = new Map<string, number[]>();
  for (let row = 0; row < table.count; row++) {
    const firm = isFailure(row) && producerOf(row)?.key;
    if (firm) addTo(failingOf, firm, row);
  }
  const program = new TrackRecord();
  const firms = new Map([...failingOf].flatMap(([firm, rows]) => (rows.length > 1 ? [[firm, new TrackRecord()]] : [])));
  for (let row = 0; row < table.count && firms.size > 0; row++) {
    const [food, rated, fails] = [foodOf(row)?.key, isRated(table, row), isFailure(row)];
    program.add(food, day[row]!, rated, fails);
    firms.get(producerOf(row)?.key ?? '')?.add(food, day[row]!, rated, fails);
  }

  function failsOn(row: number, isWanted: (analyte: number) => boolean): boolean {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (table.results.verdict[result] === FAIL && isWanted(analytes.codes[result]!)) return true;
    }
    return false;
  }

  return (row: number, withinDays: number): EarlierFailure | null => {
    const producer = producerOf(row);
    if (!producer || strategy[row] === FOLLOW_UP) return null;
    const failing = failingOf.get(producer.key)!;
    const [lot, food, firstDay] = [lotOf(row), foodOf(row)?.key, day[row]! - withinDays];
    const from = (edge: number) => firstIndex(failing.length, (index) => day[failing[index]!]! >= edge);
    const [first, end] = [from(firstDay), from(day[row]!)];
    const earlier = failing
      .slice(Math.max(first, end - MOST_COMPARED), end)
      .filter((other) => !lot || lotOf(other) !== lot);
    if (earlier.length === 0) return null;

    const repeating = (other: number, repeats: EarlierFailure['repeats']) => ({
      id: idAt(table, other),
      sampledOn: isoDate(day[other]!),
      producer: producer.value,
      repeats,
    });
    const hasHazard = (other: number) => failsOn(other, (analyte) => failsOn(row, (own) => own === analyte));
    const hasFood = (other: number) => food !== undefined && foodOf(other)?.key === food;
    const { inFood, overall } = compareWithPeers(firms.get(producer.key)!, program, food, firstDay, day[row]!);
    const alike = earlier.filter((other) => isWorse(hasFood(other) ? inFood : overall));
    const [sameHazard, sameFood] = [alike.findLast(hasHazard), alike.findLast(hasFood)];
    if (sameHazard !== undefined) return repeating(sameHazard, 'hazard');
    if (sameFood !== undefined) return repeating(sameFood, 'food');
    const { ratedFailures, predicted } = overall;
    const isOften = ratedFailures > 1 && poissonTails(ratedFailures, predicted).atLeast < CHANCE;
    return isOften ? repeating(earlier.at(-1)!, 'rate') : null;
  };
}
