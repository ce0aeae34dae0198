import { averaged } from '../outputs.ts';
import { type Candidate, lossOf } from './candidates.ts';
import type { TrainingSet } from './training-set.ts';

const MAX_MEMBERS = 6;
/** A candidate much worse than the best can only seem to help by chance. */
const TOLERANCE = 1.3;

/** Greedy ensemble selection: starts from the first of `ranked`, and keeps adding whichever gives the best average. */
export function selectEnsemble<Tried extends Pick<Candidate, 'outputs' | 'loss'>>(
  set: TrainingSet,
  ranked: readonly Tried[],
): Tried[] {
  const [best, ...rest] = ranked as [Tried, ...Tried[]];
  const members = [best];
  const waiting = rest.filter(({ loss }) => loss <= TOLERANCE * best.loss);
  while (members.length < MAX_MEMBERS && waiting.length > 0) {
    const losses = waiting.map((next) => lossOf(set, averaged([...members, next].map(({ outputs }) => outputs))));
    members.push(...waiting.splice(losses.indexOf(Math.min(...losses)), 1));
  }
  return members;
}
