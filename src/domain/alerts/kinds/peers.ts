// A firm's failures, against those that its samples would have at the other firms' rates in the same foods and days.
import { firstIndex } from '../../../numeric/statistics.ts';

/** A food's rate is shrunk toward the program's, and that toward 5%, each with the weight of this many samples. */
const [PRIOR_RATE, PRIOR_WEIGHT] = [0.05, 5];

type Food = string | undefined;

/** Sampling days, in order. */
interface Days {
  rated: number[];
  ratedFailures: number[];
  /** With those that are in no rate, such as a list of failures. */
  failures: number[];
}

const noDays = (): Days => ({ rated: [], ratedFailures: [], failures: [] });

/** The samples of one firm, or of all. They are added in order of date. */
export class TrackRecord {
  readonly all = noDays();
  readonly foods = new Map<Food, Days>();

  add(food: Food, day: number, isRated: boolean, fails: boolean): void {
    if (!this.foods.has(food)) this.foods.set(food, noDays());
    for (const days of [this.all, this.foods.get(food)!]) {
      if (isRated) days.rated.push(day);
      if (isRated && fails) days.ratedFailures.push(day);
      if (fails) days.failures.push(day);
    }
  }
}

/** In one of the firm's foods, and over all of them. */
export function compareWithPeers(
  firm: TrackRecord,
  program: TrackRecord,
  food: Food,
  firstDay: number,
  lastDay: number,
) {
  const upTo = (days: number[], last: number) => firstIndex(days.length, (index) => days[index]! > last);
  const count = (days: number[]) => upTo(days, lastDay) - upTo(days, firstDay - 1);
  const peersRate = (all: Days, own: Days, prior: number) =>
    (count(all.ratedFailures) - count(own.ratedFailures) + PRIOR_WEIGHT * prior) /
    (count(all.rated) - count(own.rated) + PRIOR_WEIGHT);
  const usual = peersRate(program.all, firm.all, PRIOR_RATE);

  function predictedIn(one: Food): number {
    const own = firm.foods.get(one)!;
    const samples = count(own.rated);
    return samples && samples * peersRate(program.foods.get(one)!, own, usual);
  }
  const predicted = [...firm.foods.keys()].reduce((sum, one) => sum + predictedIn(one), 0);
  return {
    inFood: { failures: count(firm.foods.get(food)!.failures), predicted: predictedIn(food) },
    overall: { failures: count(firm.all.failures), ratedFailures: count(firm.all.ratedFailures), predicted },
  };
}
