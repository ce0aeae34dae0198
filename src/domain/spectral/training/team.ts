import { averaged } from '../answers.ts';
import { type Candidate, lossOf } from './judging.ts';
import type { TrainingSet } from './training-set.ts';

const MOST_MEMBERS = 6;
/** A candidate much worse than the best can only seem to help by chance. */
const TOLERANCE = 1.3;

/** Starts from the best, and adds in turn whichever good candidate makes the average best. `ranked` is best first. */
export function pickTeam(set: TrainingSet, ranked: readonly Candidate[]): Candidate[] {
  const [leader, ...rest] = ranked as [Candidate, ...Candidate[]];
  const team = [leader];
  const waiting = rest.filter(({ loss }) => loss <= TOLERANCE * leader.loss);
  while (team.length < MOST_MEMBERS && waiting.length > 0) {
    const losses = waiting.map((next) => lossOf(set, averaged([...team, next].map(({ answers }) => answers))));
    team.push(...waiting.splice(losses.indexOf(Math.min(...losses)), 1));
  }
  return team;
}
