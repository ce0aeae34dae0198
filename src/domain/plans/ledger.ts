import { Heap } from '../../numeric/heap.ts';

/** Either may be infinite. */
export interface Budget {
  samples: number;
  money: number;
}

/** Something that can be sampled: one candidate, or a whole segment. */
export interface Source {
  segment: number;
  /** How many samples it can give, and what each costs. */
  size: number;
  cost: number;
}

export interface Bounds {
  minimum: number;
  cap: number;
}

/** Sums of money are not exact. */
const SLACK = 1e-6;

/** What each segment's minimum may cost at most, for each sample. */
function dearestCosts(sources: readonly Source[], segments: number): Float64Array {
  const costs = new Float64Array(segments);
  for (const { segment, cost } of sources) costs[segment] = Math.max(costs[segment]!, cost);
  return costs;
}

export function costOfMinimums(sources: readonly Source[], bounds: readonly Bounds[]): Budget {
  const costs = dearestCosts(sources, bounds.length);
  return {
    samples: bounds.reduce((sum, { minimum }) => sum + minimum, 0),
    money: bounds.reduce((sum, { minimum }, segment) => sum + minimum * costs[segment]!, 0),
  };
}

/** Counts the samples as they are chosen. It keeps back enough for every minimum, which the budget must be able to meet. */
export class Ledger {
  readonly random: Int32Array;
  readonly targeted: Int32Array;
  readonly inSegment: Int32Array;
  readonly spent: Budget = { samples: 0, money: 0 };
  readonly #free: Budget;
  readonly #dearest: Float64Array;

  constructor(
    readonly sources: readonly Source[],
    readonly bounds: readonly Bounds[],
    budget: Budget,
  ) {
    this.random = new Int32Array(sources.length);
    this.targeted = new Int32Array(sources.length);
    this.inSegment = new Int32Array(bounds.length);
    this.#dearest = dearestCosts(sources, bounds.length);
    const kept = costOfMinimums(sources, bounds);
    this.#free = { samples: budget.samples - kept.samples, money: budget.money - kept.money };
  }

  isOwed(segment: number): boolean {
    return this.inSegment[segment]! < this.bounds[segment]!.minimum;
  }

  #take(counts: Int32Array, index: number): boolean {
    const { segment, size, cost } = this.sources[index]!;
    if (this.random[index]! + this.targeted[index]! >= size) return false;
    if (this.inSegment[segment]! >= this.bounds[segment]!.cap) return false;
    if (this.isOwed(segment)) this.#free.money += this.#dearest[segment]! - cost;
    else if (this.#free.samples < 1 || this.#free.money < cost - SLACK) return false;
    else {
      this.#free.samples--;
      this.#free.money -= cost;
    }
    counts[index]!++;
    this.inSegment[segment]!++;
    this.spent.samples++;
    this.spent.money += cost;
    return true;
  }

  /**
   * Takes one sample at a time, from the queue whose first source has the highest priority. A source leaves its queue
   * once it can give no more or is no longer `wanted`. Only taking from a queue may change its priority.
   */
  fill(
    kind: 'random' | 'targeted',
    queues: readonly number[][],
    priorityOf: (source: number) => number,
    wanted: (source: number) => boolean = () => true,
  ): void {
    const heap = new Heap<{ sources: number[]; at: number }>();
    for (const sources of queues) if (sources.length > 0) heap.push({ sources, at: 0 }, priorityOf(sources[0]!));
    for (let queue = heap.pop(); queue; queue = heap.pop()) {
      const source = queue.sources[queue.at]!;
      if (!wanted(source) || !this.#take(this[kind], source)) queue.at++;
      if (queue.at < queue.sources.length) heap.push(queue, priorityOf(queue.sources[queue.at]!));
    }
  }
}
