import type { Bands } from '../../../numeric/chemometrics/contracts.ts';
import type { Member } from '../model.ts';
import type { Recipe, StepRecipe } from '../recipe.ts';
import { selectsBands } from '../steps.ts';
import type { FittedChoice } from '../training/learn.ts';
import type { CandidateReport } from '../types.ts';

/** The positions on the axis that any member selects. */
export function bandsUsed(members: readonly Member[], axis: number[]): number[] {
  const used = new Set(
    members.flatMap(({ steps }) =>
      steps
        .filter(({ name }) => selectsBands(name))
        .reduce((positions, { fitted }) => (fitted as Bands).bands.map((band) => positions[band]!), axis),
    ),
  );
  return axis.filter((position) => used.has(position));
}

export function listCandidates({ tried, kept }: FittedChoice): CandidateReport[] {
  return tried.map((candidate) => ({
    name: describe(candidate.recipe),
    recipe: candidate.recipe,
    error: candidate.error,
    weight: kept.includes(candidate) ? 1 / kept.length : 0,
  }));
}

function describe({ steps, model }: Recipe): string {
  return [...steps.map(describeStep), model.name].join(' → ');
}

function describeStep(step: StepRecipe): string {
  if (step.name === 'savitzky-golay') {
    return `${step.derivative ? `derivative ${step.derivative}` : 'smoothing'} (${step.window} bands)`;
  }
  if (step.name === 'pca')
    return `${step.whiten ? 'whitened ' : ''}pca${step.components ? ` (${step.components})` : ''}`;
  return step.name === 'lar' && step.bands ? `lar (${step.bands})` : step.name;
}
