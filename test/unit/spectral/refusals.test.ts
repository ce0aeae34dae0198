import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkTraining, SpectralRefusal, type TrainingInput, trainModel } from '../../../src/domain/spectral/index.ts';
import { MODEL_SETTINGS, STEP_SETTINGS } from '../../../src/domain/spectral/settings.ts';
import { readClasses } from '../../../src/domain/spectral/targets.ts';
import { mixtures } from './mixtures.ts';

const data = mixtures(45);
const [fat, , origin] = data.targets.map(({ values }) => values) as [unknown[], unknown[], unknown[]];
const only = (values: unknown[], name = 'fat') => ({ targets: [{ name, values: values as string[] }], target: name });
const steps = (...list: unknown[]) => ({ recipe: { steps: list, model: 'plsr' } });
const graded = (cuts: number[]) => ({ target: undefined, indicators: [{ column: 'fat', cuts }] });

it.each<[string, Partial<TrainingInput>]>([
  ['no target "salt". It has "fat", "acid", "origin"', { target: 'salt' }],
  ['class "east" has only one member', only(origin.with(0, 'east'))],
  ['"fat" is constant', only(fat.map(() => 3))],
  ['a blank, NA or a dash were left out: 22', only(origin.map((label) => (label === 'north' ? 'NA' : 'EU')))],
  ['has "<0.5" for "s4"', only(fat.with(4, '<0.5'))],
  ['at least 10 spectra with a value for "fat", and has 4', only(fat.slice(0, 6))],
  [
    '"s1" is constant',
    {
      spectra: data.spectra.with(
        1,
        data.axis.map(() => 0),
      ),
    },
  ],
  ['"s0" has NaN at 1000', { spectra: data.spectra.with(0, data.spectra[0]!.with(0, Number.NaN)) }],
  ['All the training spectra are the same', { spectra: data.spectra.map(() => data.spectra[0]!) }],
  ['preset variety predicts a class, but this task is a number', { preset: 'variety' }],
  ['preset or a recipe, not both', { preset: 'auto', ...steps() }],
  ['each above the last', graded([20, 10])],
  ['every training spectrum the same grades', graded([700])],
  ['name of step 1 must be one of savitzky-golay', steps('constructor')],
  ['components of pca must be a whole number from 1 to 100, not 0', steps({ name: 'pca', components: 0 })],
  ['pca has no setting "component"', steps({ name: 'pca', component: 3 })],
  ['odd, and no more than the 41 bands, not 43', steps({ name: 'savitzky-golay', window: 43 })],
  ['no more than the order (1), not 2', steps({ name: 'savitzky-golay', order: 1, derivative: 2 })],
  ['wavelet must come before cars', steps('cars', 'wavelet')],
  ['which plsr does not have', { recipe: { model: 'plsr', search: 'grid' } }],
])('refuses: %s', (message, changes) => {
  const train = () => trainModel({ ...data, target: 'fat', ...changes });
  expect(train).toThrow(SpectralRefusal);
  expect(train).toThrow(message);
});

it('reads classes as people type them', () => {
  const typed = origin.map((label, row) => (row > 1 && row % 5 === 0 ? ` ${String(label).toUpperCase()}` : label));
  const train = (values: unknown[]) => trainModel({ ...data, ...only(values), recipe: { model: 'lda' } });
  expect(train(typed)).toEqual(train(origin));
  expect(
    checkTraining({
      ...data,
      ...only(
        fat.map((_, row) => row % 2),
        'Class',
      ),
    }).kind,
  ).toBe('class');
});

it.each([
  [
    ['-', '++', '–', 'n/a'],
    ['-', '++', '-', null],
  ],
  [
    ['−', '＋'],
    ['−', '＋'],
  ],
  [
    ['-', 'beef'],
    [null, 'beef'],
  ],
  [
    ['1', '1.0', '01', '1.1', '1.10'],
    ['1', '1', '01', '1.1', '1.10'],
  ],
])('reads the classes %j', (values, classes) => {
  expect(readClasses({ name: 'class', values }, values)).toEqual(classes);
});

it('reads any JSON as a recipe, or refuses it', () => {
  const recipes = fc.oneof(fc.jsonValue(), fc.record({ steps: fc.array(fc.jsonValue()), model: fc.jsonValue() }));
  fc.assert(
    fc.property(
      recipes,
      (recipe) => void expect(() => checkTraining({ ...data, target: 'fat', recipe })).toThrow(SpectralRefusal),
    ),
  );
});

it('trains any recipe on the smallest sets to finite figures, or refuses it', () => {
  const recipes = fc.record({
    steps: fc.array(fc.constantFrom(...Object.keys(STEP_SETTINGS)), { maxLength: 3 }),
    model: fc.constantFrom(...Object.keys(MODEL_SETTINGS)),
  });
  const tasks = fc.constantFrom<Partial<TrainingInput>>({ target: 'fat' }, { target: 'origin' }, graded([10, 20]));
  const small = mixtures(16);
  let trained = 0;
  fc.assert(
    fc.property(recipes, tasks, fc.constantFrom(3, 12, 41), (recipe, task, bands) => {
      const cut = (values: number[]) => values.slice(0, bands);
      try {
        const result = trainModel({
          ...small,
          ...task,
          recipe,
          axis: cut(small.axis),
          spectra: small.spectra.map(cut),
        });
        JSON.stringify(result, (key, value) => {
          if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
          return value;
        });
        trained++;
      } catch (error) {
        if (!(error instanceof SpectralRefusal)) throw error;
      }
    }),
    { numRuns: 150 },
  );
  expect(trained).toBeGreaterThan(50);
});
