/** Something that can be sampled: one candidate, or a whole segment. */
export interface Offer {
  segment: number;
  probability: number;
  /** Goes before any probability. */
  urgent?: boolean;
  /** How many samples it can give. */
  size: number;
  /** How many it gives before the next best has its turn. */
  portion: number;
}

export interface Bounds {
  minimum: number;
  cap: number;
}

interface Order {
  budget: number;
  randomCount: number;
  offers: Offer[];
  /** For each segment. Its offers must be able to meet its minimum, and the budget all minimums. */
  bounds: Bounds[];
  /** Offers in random order, each as often as random choice would meet it. */
  lots: number[];
}

/**
 * How many samples each offer gives, at random and as targeted. Lots are drawn first and from everything, so that
 * their results estimate the failure rate fairly. Less than the budget is spent only if the offers run out.
 */
export function allocate({ budget, randomCount, offers, bounds, lots }: Order) {
  const [random, targeted] = [new Int32Array(offers.length), new Int32Array(offers.length)];
  const inSegment = new Int32Array(bounds.length);
  // What is left once every minimum is provided for.
  let free = bounds.reduce((left, { minimum }) => left - minimum, budget);
  let spent = 0;

  function take(counts: Int32Array, index: number, wanted: number): boolean {
    const { segment, size } = offers[index]!;
    const { minimum, cap } = bounds[segment]!;
    const owed = Math.max(0, minimum - inSegment[segment]!);
    const count = Math.min(wanted, size - random[index]! - targeted[index]!, cap - inSegment[segment]!, owed + free);
    counts[index]! += count;
    inSegment[segment]! += count;
    free -= Math.max(0, count - owed);
    spent += count;
    return count > 0;
  }

  for (let open = lots; open.length > 0; )
    open = open.filter((index) => take(random, index, Math.min(1, randomCount - spent)));
  for (let open = bestFirst(offers); open.length > 0; )
    open = open.filter((index) => take(targeted, index, offers[index]!.portion));
  return { random, targeted };
}

export function bestFirst(offers: Offer[]): number[] {
  const rank = offers.map(({ urgent, probability }) => (urgent ? 1 : 0) + probability);
  return [...offers.keys()].sort((a, b) => rank[b]! - rank[a]!);
}
