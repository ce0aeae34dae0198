import { type Message, type Sentence, say } from '../../../messages/index.ts';
import type { Bands } from '../../../numeric/chemometrics/contracts.ts';
import type { Member } from '../model.ts';
import type { Recipe, StepRecipe } from '../recipe.ts';
import { selectsBands } from '../steps.ts';
import type { Choice } from '../training/tuning.ts';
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

export function listCandidates({ tried, kept }: Choice): CandidateReport[] {
  return tried.map((candidate) => ({
    name: describeRecipe(candidate.recipe),
    recipe: candidate.recipe,
    error: candidate.error,
    weight: kept.includes(candidate) ? 1 / kept.length : 0,
  }));
}

export function describeRecipe({ steps, model }: Recipe): Message {
  return say('recipe', { steps: [...steps.map(describeStep), model.name] });
}

function describeStep(step: StepRecipe): Sentence {
  if (step.name === 'savitzky-golay') {
    const { derivative, window = 0 } = step;
    return derivative ? say('step-derivative', { derivative, window }) : say('step-smoothing', { window });
  }
  const name = step.name === 'pca' && step.whiten ? say('step-whitened-pca') : step.name;
  const size = step.name === 'pca' ? step.components : step.name === 'lar' && step.bands;
  return size ? say('step-of-size', { name, size }) : name;
}
