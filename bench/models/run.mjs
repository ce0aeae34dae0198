// Rebuilds table 3 of Gao, Wang and Wang's paper on LightGBM risk warning with fuzzy tiers (its section 2.2.3).
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PRESETS, trainOptions } from '../../dist/domain/risk/model.js';
import { predict, train } from '../../dist/library/boosting.js';
import { inspections } from '../data/inspections.mjs';
import { timed } from '../harness/measure.mjs';
import { findPeers, ONE_THREAD, runPython } from '../harness/python.mjs';
import { asError, inSeconds, paragraph, table, whole } from '../harness/report.mjs';
import { withFolder } from '../harness/scratch.mjs';
import { withService } from '../harness/service.mjs';
import { fetchExamples } from './examples.mjs';

/** Every kind of boosted trees chooses between these. */
const BOOSTING = [PRESETS.paper.params, PRESETS.default.params];

async function tryOurs(name, { training, validation, test }, optionsOf) {
  const trials = [];
  for (const settings of BOOSTING) {
    const options = { ...optionsOf(settings), threads: 1 };
    const { seconds, result: model } = await timed(() => train(training.matrix, training.target, options));
    const predictions = {
      validation: await predict(model, validation.matrix),
      test: await predict(model, test.matrix),
    };
    trials.push({ settings, seconds, ...predictions });
  }
  return { name, trials };
}

function tryPeers(parts) {
  return withFolder(async (folder) => {
    for (const [name, { matrix }] of Object.entries(parts)) writeFileSync(join(folder, name), matrix.values);
    writeFileSync(join(folder, 'target'), parts.training.target);
    const job = JSON.stringify({ columns: parts.training.matrix.columns, boosting: BOOSTING });
    return JSON.parse(await runPython([fileURLToPath(new URL('peers.py', import.meta.url)), folder, job], ONE_THREAD));
  });
}

function meanSquaredError(predictions, { target }) {
  return target.reduce((sum, truth, row) => sum + (predictions[row] - truth) ** 2, 0) / target.length;
}

function bestRow({ name, trials }, parts) {
  const [best] = trials
    .map((trial) => ({ ...trial, loss: meanSquaredError(trial.validation, parts.validation) }))
    .sort((a, b) => a.loss - b.loss);
  const error = meanSquaredError(best.test, parts.test);
  const settings = Object.entries(best.settings).map(([setting, value]) => `${setting} ${value}`);
  return [
    name,
    settings.join(', '),
    best.loss.toFixed(6),
    error.toFixed(6),
    asError(Math.sqrt(error)),
    inSeconds(best.seconds),
  ];
}

export default async function models() {
  paragraph('## The paper’s comparison of models');
  const file = inspections('usual');
  const versions = await findPeers(['lightgbm', 'xgboost', 'sklearn']);
  const { columns, parts } = await withService((service) => fetchExamples(service, file));
  const [training, validation, test] = Object.values(parts).map(({ matrix }) => matrix.rows);
  paragraph(
    `${file.label}, as the ${columns.length} columns of the \`paper\` preset: ${whole(training)} samples to train on,`,
    `${whole(validation)} to choose settings by, and ${whole(test)} to test on. Each model tries two settings on one`,
    'thread, which is a smaller search than the paper’s, and the time is one training with the chosen one.',
    'The label is `prior`, worked out on the whole file, so the errors tell how well a model learns that formula, and',
    'not how well it foresees failures.',
    'The service’s constraints are monotone columns and smaller leaves; the other models have neither.',
    ...(versions ? [`Peers: ${versions}.`] : []),
  );
  const tried = [
    await tryOurs('Tierwatch, with the service’s constraints', parts, (params) =>
      trainOptions(columns, training, params),
    ),
    await tryOurs('Tierwatch, set as LightGBM is', parts, (params) => params),
    ...(versions ? await tryPeers(parts) : []),
  ];
  table(
    ['Model', 'Chosen settings', 'Validation MSE', 'Test MSE', 'Test RMSE', 'Training, s'],
    tried.map((model) => bestRow(model, parts)),
  );
}
