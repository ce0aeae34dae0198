/** Something that can be sampled: one candidate, or a whole segment. */
export interface Option {
  segment: number;
  probability: number;
  /** Ranks above every option that is not urgent. */
  urgent?: boolean;
  /** How many samples it can give. */
  size: number;
  /** How many are taken before the next best option has its turn. */
  portion: number;
}

export interface Bounds {
  minimum: number;
  cap: number;
}

interface AllocationInput {
  budget: number;
  randomCount: number;
  options: Option[];
  /** For each segment. Its options must be able to meet its minimum, and the budget all minimums. */
  bounds: Bounds[];
  /** Indices of options in random order. Each is repeated in proportion to its probability of being drawn. */
  randomOrder: number[];
}

/**
 * How many samples to take from each option, at random and targeted. The random ones are drawn first and from all
 * options, so that they estimate the failure rate without bias. The budget is spent unless the options run out.
 * `ranked` lists the options, best first.
 */
export function allocate({ budget, randomCount, options, bounds, randomOrder }: AllocationInput) {
  const [random, targeted] = [new Int32Array(options.length), new Int32Array(options.length)];
  const inSegment = new Int32Array(bounds.length);
  // What is left once every minimum is provided for.
  let free = bounds.reduce((left, { minimum }) => left - minimum, budget);
  let spent = 0;

  function take(counts: Int32Array, index: number, wanted: number): boolean {
    const { segment, size } = options[index]!;
    const { minimum, cap } = bounds[segment]!;
    const owed = Math.max(0, minimum - inSegment[segment]!);
    const count = Math.min(wanted, size - random[index]! - targeted[index]!, cap - inSegment[segment]!, owed + free);
    counts[index]! += count;
    inSegment[segment]! += count;
    free -= Math.max(0, count - owed);
    spent += count;
    return count > 0;
  }

  for (let open = randomOrder; open.length > 0; )
    open = open.filter((index) => take(random, index, Math.min(1, randomCount - spent)));
  const ranked = bestFirst(options);
  for (let open = ranked; open.length > 0; )
    open = open.filter((index) => take(targeted, index, options[index]!.portion));
  return { random, targeted, ranked };
}

function bestFirst(options: Option[]): number[] {
  const rank = options.map(({ urgent, probability }) => (urgent ? 1 : 0) + probability);
  return [...options.keys()].sort((a, b) => rank[b]! - rank[a]!);
}
