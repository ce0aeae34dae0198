// Plans are made here without a service, since a replay trains many times on records that no program holds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDataset } from '../../dist/domain/columnar/dataset.js';
import { gather } from '../../dist/domain/columnar/gather.js';
import { pickInOrder } from '../../dist/domain/columnar/picks.js';
import { buildTable } from '../../dist/domain/columnar/sample-table.js';
import { createForecaster } from '../../dist/domain/forecast/forecaster.js';
import { learnBefore, prepareTraining } from '../../dist/domain/forecast/learning.js';
import { learnWeights } from '../../dist/domain/risk/weights.js';
import { createRules } from '../../dist/domain/samples/rules.js';
import { readRecords } from '../../dist/reading/read-records.js';
import { SHARED } from '../data/inspections.mjs';

/** USDA names many foods by a code. These settings give them their names, and so their groups. */
export function namingUsdaFoods() {
  const path = join(SHARED, 'data', 'reference', 'usda-food-codes.csv');
  const rows = readFileSync(path, 'utf8').matchAll(/^(\w+),"(.+)"/gm);
  return { attributes: { food: { aliases: Object.fromEntries([...rows].map((row) => row.slice(1))) } } };
}

/** A file's samples, each with its `year`, `food`, whether it `fails`, and the `harm` that a plan would count for it. */
export function readSamples(file, settings) {
  const rules = createRules(settings);
  const options = { settings, defaults: {}, attributeTypes: new Map(), ...rules, judge: rules.judgeResult };
  const { entries, attributeTypes } = readRecords({ bytes: Buffer.from(file.text()), mediaType: 'text/csv' }, options);
  const judged = entries.map(rules.judgeAlone);
  const table = buildTable(judged, rules);
  const names = Object.entries(attributeTypes).map(([name, type]) => ({ key: rules.attributes.key(name), name, type }));
  const { analytes } = learnWeights(buildDataset(table, names, rules));
  const severities = new Map(analytes.map(({ key, severity }) => [key, severity]));
  const samples = judged.map(({ entry, verdict, results }) => {
    const failing = results.filter(({ judgement }) => judgement.verdict === 'fail');
    const fails = Number(verdict === 'fail');
    const harm = failing.length > 0 ? Math.max(...failing.map(({ analyte }) => severities.get(analyte.key))) : fails;
    return { entry, year: Number(entry.sampledOn.slice(0, 4)), food: entry.attributes.food, fails, harm };
  });

  /** What a program that held only these samples would plan with. */
  function knowing(seen) {
    const ids = new Set(seen.map(({ entry }) => entry.id));
    const dataset = buildDataset(
      gather(
        [table],
        pickInOrder([table], (_, id) => ids.has(id)),
      ),
      names,
      rules,
    );
    const data = prepareTraining(dataset, rules);
    const scheme = learnWeights(dataset);
    const forecast = createForecaster({ ...data, model: learnBefore(data, Infinity) }, scheme, rules);
    return { generation: 1, dataset, rules, scheme, forecast };
  }
  return { samples, knowing };
}
