import { buildDataset, type Dataset } from '../../src/domain/columnar/dataset.ts';
import { gather } from '../../src/domain/columnar/gather.ts';
import { pickInOrder } from '../../src/domain/columnar/picks.ts';
import { buildTable, findRow } from '../../src/domain/columnar/sample-table.ts';
import type { AttributeType, ResultEntry, SampleEntry } from '../../src/domain/records.ts';
import { correctModel } from '../../src/domain/risk/corrected-model.ts';
import { completeModel, fitTrees, PRESETS, scoreDataset, trainingSetOf } from '../../src/domain/risk/model.ts';
import { stateOf } from '../../src/domain/risk/sample-risks.ts';
import type { Change } from '../../src/domain/risk/scheme.ts';
import { createRules } from '../../src/domain/samples/rules.ts';
import { seededRandom } from '../../src/numeric/random.ts';

const PLAIN_RULES = createRules({});

export const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

/** The ISO date that many days after 1 January 2022. */
export const day = (days: number) => new Date(Date.UTC(2022, 0, 1 + days)).toISOString().slice(0, 10);

export function sample(parts: Partial<SampleEntry> = {}): SampleEntry {
  return { id: 'S', sampledOn: day(0), attributes: {}, results: [], ...parts };
}

/** Numbers the samples, so that those of one day sort as they were given. */
export function numbered(parts: Partial<SampleEntry>[]): SampleEntry[] {
  return parts.map((part, index) => sample({ id: `S${String(index).padStart(5, '0')}`, ...part }));
}

/** Samples with stated verdicts, of which the first `failures` fail. */
export function stated(samples: number, failures: number, parts: Partial<SampleEntry> = {}): Partial<SampleEntry>[] {
  return times(samples, (index) => ({ verdict: index < failures ? 'fail' : 'pass', ...parts }));
}

export function result(analyte: string, value: number | string, limit?: string): ResultEntry {
  return { analyte, value: String(value), unit: 'mg/kg', ...(limit && { limit }) };
}

export function tableOf(entries: SampleEntry[], rules = PLAIN_RULES) {
  return buildTable(
    entries.map((entry) => rules.judge([{ entry, replaces: false }])),
    rules,
  );
}

/** Rows stay in the order given. An attribute is numeric if any of its values is a number. */
export function datasetOf(entries: SampleEntry[], rules = PLAIN_RULES, table = tableOf(entries, rules)): Dataset {
  const names = [...table.attributes.keys()].sort().map((key) => {
    const isNumeric = table.attributes.get(key)!.values.some((value) => typeof value === 'number');
    return { key, name: key, type: (isNumeric ? 'number' : 'category') as AttributeType };
  });
  return buildDataset(table, names, rules);
}

/** Rows are in order of date and id, as the service keeps them. */
export function orderedDatasetOf(entries: SampleEntry[]): Dataset {
  const tables = [tableOf(entries)];
  const picks = pickInOrder(tables, () => true);
  return datasetOf(entries, PLAIN_RULES, gather(tables, picks));
}

/** Gives each change to a sample the state that the sample has in `dataset`, as posting it would. */
export function asSeenIn({ table }: Dataset, changes) {
  return changes.map((change) =>
    'sample' in change ? { judged: stateOf(table, findRow(table, change.sample)), ...change } : change,
  );
}

export function train(dataset: Dataset, changes: Change[] = [], preset: keyof typeof PRESETS = 'default') {
  const set = trainingSetOf(dataset, PRESETS[preset]);
  const base = completeModel(set, fitTrees(set, PRESETS[preset].params));
  const generation = correctModel(base, dataset, asSeenIn(dataset, changes));
  return { ...generation, base, dataset, scores: scoreDataset(generation, dataset) };
}

/** Each analyte's limit, and its value at a strain that is 0 far from the limit and 1 at it. */
export const ANALYTES = {
  lead: { limit: '0.5', at: (strain: number) => 0.5 * strain },
  aflatoxin: { limit: '0.02', at: (strain: number) => 0.02 * strain },
  nitrite: { limit: '30', at: (strain: number) => 30 * strain },
  protein: { limit: '>=12', at: (strain: number) => 12 / Math.max(strain, 0.01) },
  salt: { limit: '100~300', at: (strain: number) => 200 + 100 * strain },
  iodine: { limit: '20~40', at: (strain: number) => Math.max(0, 30 - 10 * strain) },
  caffeine: { limit: undefined, at: (strain: number) => 8 * strain },
};
export type Analyte = keyof typeof ANALYTES;
export const ANALYTE_NAMES = Object.keys(ANALYTES) as Analyte[];

export function resultAt(analyte: Analyte, strain: number): ResultEntry {
  return result(analyte, ANALYTES[analyte].at(strain).toFixed(6), ANALYTES[analyte].limit);
}

export const FOODS = ['bacon', 'ham', 'jerky', 'sausage'];
export const ORIGINS = ['Arden', 'Brill', 'Corve', 'Dunn', 'Esk'];

/**
 * Two years of samples in date order. Jerky and high sales fail more often, and ham less. Exactly ten samples come from
 * Tiree. Some samples have only a stated verdict, and some are unjudged or from a list of failures.
 */
export function program({ seed = 1, samples = 300, failureRate = 0.08 } = {}): SampleEntry[] {
  const random = seededRandom(seed);
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)]!;
  const rare = new Set(times(10, (index) => Math.floor((index * samples) / 10)));
  return numbered(
    times(samples, (index) => {
      const [food, sales] = [pick(FOODS), Math.round(Math.exp(3 + 2 * (random() + random() + random())))];
      const proneness = ({ jerky: 2.5, ham: 0.2 }[food] ?? 0.7) * (sales > 400 ? 1.6 : 0.4);
      const fails = random() < failureRate * proneness;
      const origin = rare.has(index) ? { origin: 'Tiree' } : random() < 0.9 && { origin: pick(ORIGINS) };
      const described = { sampledOn: day(Math.floor((index * 730) / samples)), attributes: { food, sales, ...origin } };
      if (random() < 0.1) return { ...described, verdict: fails ? 'fail' : random() < 0.7 ? 'pass' : 'unjudged' };
      const culprit = fails && pick(ANALYTE_NAMES.filter((analyte) => ANALYTES[analyte].limit));
      const results = ANALYTE_NAMES.flatMap((analyte) => {
        if (analyte === culprit) return resultAt(analyte, 1.05 + 5 * random() ** 2);
        if (random() < 0.6) return [];
        return analyte === 'lead' && random() < 0.5 ? result('lead', 'ND', '0.5') : resultAt(analyte, random() ** 2);
      });
      return { ...described, results, ...(fails && random() < 0.1 && { strategy: 'failures-only' }) };
    }),
  );
}
