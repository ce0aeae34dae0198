import { type Sentence, say } from '../../messages/index.ts';
import { hasKernel, MODELS } from './models.ts';
import { checkSetting, membersOf, readSettings, refuse, settingOf } from './read-settings.ts';
import { PRESET_NAMES, PRESETS, type Recipe, type StepRecipe, type TaskKind } from './recipe.ts';
import { SpectralRefusal } from './refusal.ts';
import { MAX_STEPS, MODEL_SETTINGS, oneOf, SEARCH_SETTINGS, type Settings, STEP_SETTINGS } from './settings.ts';
import { selectsBands } from './steps.ts';
import type { TrainingRequest } from './types.ts';

/** Null for `auto`. */
export function chosenRecipe({ preset, recipe: written }: TrainingRequest, task: TaskKind): Recipe | null {
  if (preset !== undefined && written !== undefined) throw new SpectralRefusal(say('preset-and-recipe'));
  if (preset !== undefined && !PRESET_NAMES.includes(preset)) {
    throw new SpectralRefusal(say('no-preset', { preset, known: PRESET_NAMES }));
  }
  const recipe = written !== undefined ? readRecipe(written) : preset && preset !== 'auto' ? PRESETS[preset] : null;
  if (!recipe) return null;
  const { tasks } = MODELS[recipe.model.name];
  if (tasks.includes(task)) return recipe;
  throw new SpectralRefusal(
    say(preset ? 'preset-for-other-task' : 'model-for-other-task', {
      name: preset ?? recipe.model.name,
      tasks: tasks.map((kind) => say(`task-${kind}`)),
      task: say(`task-${task}`),
    }),
  );
}

function readRecipe(written: unknown): Recipe {
  const { steps = [], model, search } = membersOf(written, ['steps', 'model', 'search'], say('recipe-top'));
  if (!Array.isArray(steps) || steps.length > MAX_STEPS) {
    refuse('steps', say('recipe-list', { most: MAX_STEPS }), Array.isArray(steps) ? steps.length : steps);
  }
  const recipe = {
    steps: steps.map((step, index) => readMethod(step, STEP_SETTINGS, say('recipe-step', { step: index + 1 }))),
    model: readMethod(model, MODEL_SETTINGS, 'model'),
    ...(search !== undefined && { search: readMethod(search, SEARCH_SETTINGS, 'search') }),
  } as Recipe;
  checkOrder(recipe.steps);
  checkSearch(recipe);
  return recipe;
}

/** A bare name stands for the method with no settings. */
function readMethod(value: unknown, methods: Record<string, Settings>, place: Sentence): object {
  const method = (typeof value === 'string' ? { name: value } : value) as { name: string };
  const name = oneOf(Object.keys(methods));
  checkSetting(method?.name, name, say('recipe-name-of', { place }));
  return readSettings(method, { name, ...methods[method.name] }, method.name);
}

function checkOrder(steps: StepRecipe[]): void {
  for (const [index, step] of steps.entries()) {
    const needsNeighbours = step.name === 'savitzky-golay' || step.name === 'wavelet';
    const blocker = steps
      .slice(0, index)
      .find(
        ({ name }) =>
          (name === 'pca' && selectsBands(step.name)) || (needsNeighbours && (name === 'pca' || selectsBands(name))),
      );
    if (blocker) throw new SpectralRefusal(say('recipe-order', { step: step.name, other: blocker.name }));
    if (step.name === 'spa' && (step.fewest ?? 0) > (step.most ?? 30)) {
      refuse(settingOf('fewest', 'spa'), say('recipe-up-to-most', { most: step.most ?? 30 }), step.fewest);
    }
  }
}

function checkSearch({ model, search }: Recipe): void {
  if (search && !hasKernel(model.name)) throw new SpectralRefusal(say('recipe-needless-search', { model: model.name }));
  const gammas = Number('gamma' in model) + Number('relativeGamma' in model) + Number(Boolean(search?.gamma));
  if (gammas > 1 || ('C' in model && search?.C)) throw new SpectralRefusal(say('recipe-kernel-twice'));
}

/** The window grows with the number of bands: 11 would not smooth a spectrum that has thousands. */
export const usualWindow = (bands: number) => Math.min(101, Math.max(11, 2 * Math.round(bands / 120) + 1));

/** Fills in Savitzky-Golay's defaults, which depend on how many bands there are. */
export function withFilterDefaults(recipe: Recipe, bands: number): Recipe {
  const widest = bands - 1 + (bands % 2);
  const steps = recipe.steps.map((step) => {
    if (step.name !== 'savitzky-golay') return step;
    const { window = Math.min(usualWindow(bands), widest), derivative = 0, order = Math.max(2, derivative) } = step;
    if (window % 2 === 0 || window > widest) {
      refuse(settingOf('window', step.name), say('recipe-odd', { bands }), window);
    }
    if (order >= window) refuse(settingOf('order', step.name), say('recipe-below-window', { window }), order);
    if (derivative > order)
      refuse(settingOf('derivative', step.name), say('recipe-up-to-order', { order }), derivative);
    return { ...step, window, order, derivative };
  });
  return { ...recipe, steps };
}
