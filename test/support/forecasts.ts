import { buildDataset } from '../../src/domain/columnar/dataset.ts';
import { learnForecast } from '../../src/domain/forecast/forecast.ts';
import { createForecaster } from '../../src/domain/forecast/forecaster.ts';
import { createInputBuilder } from '../../src/domain/forecast/input-builder.ts';
import { probabilitiesOf } from '../../src/domain/forecast/model.ts';
import type { SampleEntry } from '../../src/domain/records.ts';
import { applyChanges } from '../../src/domain/risk/corrections.ts';
import { learnWeights } from '../../src/domain/risk/weights.ts';
import { createRules } from '../../src/domain/samples/rules.ts';
import { seededRandom } from '../../src/numeric/random.ts';
import { datasetOf, day, numbered, result, tableOf, times } from './synthetic.ts';

export const FOODS = ['Beans, fresh', 'Pears', 'Rice', 'Okra'];

/** Okra fails more, and okra from Brill most of all. */
export function trueRate({ food, origin }) {
  if (food === 'Okra') return origin === 'Brill' ? 0.45 : 0.15;
  return food === 'Pears' ? 0.01 : 0.04;
}

/** Two years of synthetic samples. Okra fails for acephate, and the rest for lead. `more` adds attributes. */
export function market({ seed = 1, samples = 3000, rate = trueRate, more = (_random) => ({}) } = {}): SampleEntry[] {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  return numbered(
    times(samples, (index) => {
      const attributes = { food: pick(FOODS), origin: pick(['Arden', 'Brill', 'Corve']), ...more(random) };
      const value = random() < rate(attributes) ? 2 : 0.4 * random();
      const results = [result(attributes.food === 'Okra' ? 'acephate' : 'lead', value.toFixed(3), '1')];
      return { sampledOn: day(Math.floor((index * 730) / samples)), attributes, results };
    }),
  );
}

export const fails = (entry: SampleEntry) => Number(entry.results[0].value) > 1;

/** Learns a forecast, and asks it about samples in order of date. Unless they have one, it is after the history. */
export function forecasterOf(entries: SampleEntry[], { settings = {}, limits = [], changes = [] } = {}) {
  const rules = createRules(settings, limits);
  const dataset = datasetOf(entries, rules);
  const { forecast, report } = learnForecast(dataset, rules);
  const weights = applyChanges(learnWeights(dataset), changes);
  const buildInput = createInputBuilder(forecast, weights, rules);
  function ask(samples: Partial<SampleEntry>[]) {
    const table = tableOf(numbered(samples.map((sample) => ({ sampledOn: day(740), ...sample }))), rules);
    const built = buildInput(buildDataset(table, weights.attributes, rules));
    const analytes = built.advice.map((advice) => advice.analytes);
    return { ...built, analytes, probabilities: [...probabilitiesOf(forecast.model, built.input)] };
  }
  const knowledge = {
    generation: 1,
    dataset,
    rules,
    scheme: weights,
    forecast: createForecaster(forecast, weights, rules),
  };
  return { forecast, report, knowledge, ask, chance: (attributes) => ask([{ attributes }]).probabilities[0] };
}
