import { clamp } from '../../statistics.ts';
import type { Search, Trial } from './space.ts';
import { tryShares } from './space.ts';

const POPULATION = 12;
const GENERATIONS = 6;
const ELITE = 2;
const MUTATION_RATE = 0.25;
const MUTATION_REACH = 0.2;
/** How far past its parents a child may land, as a share of their distance. */
const BLEND = 0.3;

interface Individual extends Trial {
  genes: number[];
}

/** A real-coded genetic algorithm: tournaments of two, blend crossover, mutation, and the best kept as they are. */
export const geneticSearch: Search = (objective, ranges, random) => {
  const trials: Trial[] = [];
  const evaluate = (genes: number[]): Individual => {
    const trial = tryShares(objective, ranges, genes);
    trials.push(trial);
    return { genes, ...trial };
  };
  const within = (reach: number) => reach * (2 * random() - 1);

  let population = Array.from({ length: POPULATION }, () => evaluate(ranges.map(() => random())));
  for (let generation = 1; generation < GENERATIONS; generation++) {
    const ranked = population.toSorted((a, b) => b.score - a.score);
    const parent = () => ranked[Math.floor(Math.min(random(), random()) * POPULATION)]!.genes;
    const children = Array.from({ length: POPULATION - ELITE }, () => {
      const [mother, father] = [parent(), parent()];
      const blended = mother.map((gene, axis) => gene + (father[axis]! - gene) * (0.5 + within(0.5 + BLEND)));
      return evaluate(
        blended.map((gene) => clamp(gene + (random() < MUTATION_RATE ? within(MUTATION_REACH) : 0), 0, 1)),
      );
    });
    population = [...ranked.slice(0, ELITE), ...children];
  }
  return trials;
};
