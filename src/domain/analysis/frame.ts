import { countedRows } from '../alerts/trends/watch.ts';
import type { Attribute, Dataset } from '../columnar/dataset.ts';
import { MISSING } from '../columnar/sample-table.ts';
import { LimitHistory } from '../limit-history/history.ts';
import { STRATEGIES } from '../records.ts';
import type { Rules } from '../samples/rules.ts';
import { type Tested, testedIn } from './tested.ts';

/** A dataset, with what it takes to compare like with like in it. Each part is worked out when it is first used. */
export class Frame {
  /** The attributes that name the food, most specific first. */
  readonly foods: Attribute[];
  #strata?: Int32Array;
  #inTrends?: Uint8Array;
  #limits?: LimitHistory;
  #tested?: Tested;

  constructor(
    readonly dataset: Dataset,
    readonly rules: Rules,
  ) {
    const named = dataset.attributes.filter(({ type, keys }) => type === 'category' && keys.length > 0);
    this.foods = rules.attributes.playing(named, 'food');
  }

  /** For each sample, a number that it shares with those of the same food and strategy. */
  get strata(): Int32Array {
    this.#strata ??= Int32Array.from(this.dataset.table.samples.strategy, (strategy, row) => {
      const rank = this.foods.findIndex(({ codes }) => codes[row] !== MISSING);
      const food = rank < 0 ? 0 : 1 + rank + this.foods[rank]!.codes[row]! * this.foods.length;
      return food * STRATEGIES.length + strategy;
    });
    return this.#strata;
  }

  /** 1 for a sample that counts in trends, by the rule that trend alerts use. */
  get inTrends(): Uint8Array {
    if (!this.#inTrends) {
      this.#inTrends = new Uint8Array(this.dataset.table.count);
      for (const row of countedRows(this.dataset, this.rules)) this.#inTrends[row] = 1;
    }
    return this.#inTrends;
  }

  get limits(): LimitHistory {
    this.#limits ??= new LimitHistory(this.dataset, this.rules);
    return this.#limits;
  }

  get tested(): Tested {
    this.#tested ??= testedIn(this.dataset);
    return this.#tested;
  }
}

export const foodOfStratum = (stratum: number) => Math.floor(stratum / STRATEGIES.length);

const frames = new WeakMap<Dataset, Frame>();

/** `rules` are those that the dataset was built under. A view has both. */
export function frameOf({ dataset, rules }: { dataset: Dataset; rules: Rules }): Frame {
  if (!frames.has(dataset)) frames.set(dataset, new Frame(dataset, rules));
  return frames.get(dataset)!;
}
