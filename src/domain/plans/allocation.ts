import { type Random, shuffled } from '../../numeric/random.ts';
import { type Bounds, type Budget, Ledger, type Source } from './ledger.ts';

export interface Option extends Source {
  probability: number;
  /** What a failure counts for, and what one sample is expected to find. */
  stake: number;
  worth: number;
  /** Its chance of being drawn at random is in proportion to this. */
  lots: number;
  /** Goes before every option that is not urgent. */
  urgent: boolean;
}

export interface Segment extends Bounds {
  /** Its past samples, faded by age. */
  evidence: number;
  /** As HALVING_SAMPLES, times its share of the market against the median segment's. */
  halving: number;
  /** Samples that it has already given to this plan. */
  taken: number;
}

export interface Choice {
  budget: Budget;
  options: Option[];
  segments: Segment[];
  /** The probability that a sample drawn at random fails. */
  usualRate: number;
  random: Random;
}

/**
 * After this many samples of a segment, the next is worth half: it is likely to find a problem that is known by then.
 * Candidates are different lots that are known to be there, so they lose their worth more slowly.
 */
export const HALVING_SAMPLES = { segments: 20, candidates: 60 };
/** What is known of any segment from others like it, in samples. */
const INHERITED_EVIDENCE = 10;
const URGENT = 1e12;

/** The value of learning from one more sample, after `planned` others. It is a standard error, as in an upper confidence bound. */
export function learningValue({ probability, stake }: Option, { evidence }: Segment, usualRate: number, planned = 0) {
  // A low forecast may be out of date, so the rate could be nearer to the usual one.
  const rate = Math.max(probability, (probability + usualRate) / 2);
  return stake * Math.sqrt((rate * (1 - rate)) / (INHERITED_EVIDENCE + evidence + planned));
}

function bySegment(order: number[], { options, segments }: Choice): number[][] {
  const queues = segments.map((): number[] => []);
  for (const option of order) queues[options[option]!.segment]!.push(option);
  return queues;
}

/** Systematic sampling: each option's draws are evenly spaced, from a random start. */
function drawAtRandom(ledger: Ledger, { budget, options, random }: Choice, share: number): void {
  if (share === 0) return;
  const starts = options.map(() => random());
  const [samples, money] = [Math.round(budget.samples * share), budget.money * share];
  ledger.fill(
    'random',
    options.flatMap(({ lots }, option) => (lots > 0 ? [[option]] : [])),
    (option) => -(starts[option]! + ledger.random[option]!) / options[option]!.lots,
    () => ledger.spent.samples < samples && ledger.spent.money < money,
  );
}

/**
 * The random samples are drawn first and from all options, so that they estimate the failure rate without bias. Then
 * minimums are met, and each further sample goes where it is worth most for its cost. `owed` has what minimums took.
 */
export function allocate(choice: Choice, randomShare: number) {
  const { budget, options, segments, usualRate } = choice;
  const ledger = new Ledger(options, segments, budget);
  drawAtRandom(ledger, choice, randomShare);

  function priorityOf(index: number): number {
    const option = options[index]!;
    const segment = segments[option.segment]!;
    const planned = ledger.inSegment[option.segment]!;
    const value = option.worth + learningValue(option, segment, usualRate, planned);
    const returns = 1 / (1 + (segment.taken + planned) / segment.halving);
    return (option.urgent ? URGENT : 1) * ((value * returns) / (budget.money < Infinity ? option.cost : 1));
  }
  const priorities = options.map((_, option) => priorityOf(option));
  const queues = bySegment(
    [...options.keys()].sort((a, b) => priorities[b]! - priorities[a]!),
    choice,
  );
  ledger.fill('targeted', queues, priorityOf, (option) => ledger.isOwed(options[option]!.segment));
  const owed: Int32Array = ledger.targeted.slice();
  ledger.fill('targeted', queues, priorityOf);
  return { random: ledger.random, targeted: ledger.targeted, owed };
}

/** Draws each segment's `needs` at random. If the budget is short, each gets the same share of its need. */
export function allocateNeeds(choice: Choice, needs: number[]) {
  const { budget, options, segments, random } = choice;
  const bounds = segments.map(({ minimum, cap, taken }, segment) => ({
    minimum,
    cap: Math.min(cap, Math.max(minimum, needs[segment]! - taken)),
  }));
  const ledger = new Ledger(options, bounds, budget);
  ledger.fill('random', bySegment(shuffled([...options.keys()], random), choice), (option) => {
    const { segment } = options[option]!;
    return -(segments[segment]!.taken + ledger.inSegment[segment]!) / needs[segment]!;
  });
  return { random: ledger.random, targeted: ledger.targeted, owed: ledger.targeted };
}
