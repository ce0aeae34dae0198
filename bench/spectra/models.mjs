// Public spectra through the HTTP API, beside scikit-learn. Both choose on the training rows and are scored on the test rows.
import { fileURLToPath } from 'node:url';
import { mean } from '../../dist/numeric/statistics.js';
import { mediansOf, repeat } from '../harness/measure.mjs';
import { findPeers, ONE_THREAD, runPython } from '../harness/python.mjs';
import { inMilliseconds, inSeconds, paragraph, table, times } from '../harness/report.mjs';
import { withService } from '../harness/service.mjs';
import { upload } from './ours.mjs';
import { CLASS_SETS, GRADE_SET, NUMBER_SETS, pathOf, SHIFTED_SETS } from './sets.mjs';

const PEER = fileURLToPath(new URL('peer.py', import.meta.url));
/** For standardised bands. */
const GRID = { C: { low: 1, high: 1e5, steps: 6 }, gamma: { low: 3e-5, high: 3e-2, steps: 4 } };
const AUTO = { preset: 'auto' };
const COSTS = ['Outliers', 'Training, s', 'One prediction, ms'];

const figure = (value) => (Number.isFinite(value) ? value.toFixed(3) : undefined);
const costs = ({ rows, seconds, prediction }) => [
  `${rows.outliers} of ${rows.judged}`,
  inSeconds(seconds),
  inMilliseconds(prediction),
];

async function runPeer(set, model) {
  return JSON.parse(
    await runPython([PEER, pathOf(set), model, JSON.stringify({ ...set.task, grid: GRID })], ONE_THREAD),
  );
}

/** Trains `auto` on each set, then its paper's preset, and asks the peers. */
async function trainAll({ service, peer }, sets, models) {
  const results = [];
  for (const set of sets) {
    const train = await upload(service, set);
    const auto = await train(AUTO);
    const peers = [];
    for (const model of models) peers.push((await peer(set, model)).score);
    results.push({ name: set.name, preset: 'auto', ours: auto, peers });
    if (set.preset) results.push({ ...set, ours: await train({ preset: set.preset }), peers });
  }
  return results;
}

const ofAuto = (results) => results.filter(({ preset }) => preset === 'auto');

async function classes(bench) {
  const results = await trainAll(bench, CLASS_SETS, ['svc', 'pls-da']);
  const scores = ({ ours, peers }) => [ours.accuracy, ours.meanConfidence, ...peers];
  const means = [0, 1, 2, 3].map((column) => mean(ofAuto(results).map((result) => scores(result)[column])));
  table(
    ['Set', 'Preset', 'Accuracy', 'Mean confidence', 'SVC', 'PLS-DA', ...COSTS],
    [
      ...results.map((result) => [result.name, result.preset, ...scores(result).map(figure), ...costs(result.ours)]),
      ['Mean', 'auto', ...means.map(figure), null, null, null],
    ],
  );
}

const NUMBER_HEADINGS = ['Set', 'Preset', 'RMSEP', 'PLSR', 'Share of PLSR’s', 'In the interval', ...COSTS];
const share = ({ ours, peers }) => ours.rmse / peers[0];

function numberRow(result) {
  const { name, preset, ours, peers } = result;
  return [name, preset, ...[ours.rmse, peers[0], share(result), ours.intervalCoverage].map(figure), ...costs(ours)];
}

async function numbers(bench) {
  const results = await trainAll(bench, NUMBER_SETS, ['plsr']);
  const overall = Math.exp(mean(ofAuto(results).map((result) => Math.log(share(result)))));
  table(NUMBER_HEADINGS, [
    ...results.map(numberRow),
    ['Geometric mean', 'auto', null, null, figure(overall), null, null, null, null],
  ]);
}

async function otherBatches(bench) {
  table(NUMBER_HEADINGS, (await trainAll(bench, SHIFTED_SETS, ['plsr'])).map(numberRow));
}

async function grades(bench) {
  const results = await trainAll(bench, [GRADE_SET], ['forest']);
  table(
    ['Set', 'Preset', 'Grades wrong', 'Random forest', 'Spoiled called fresh', ...COSTS],
    results.map(({ name, preset, ours, peers }) => [
      name,
      preset,
      ...[ours.wrongGrades, peers[0], ours.spoiledCalledFresh].map(figure),
      ...costs(ours),
    ]),
  );
}

async function search({ service, peer }, runs) {
  const set = CLASS_SETS.find(({ name }) => name === 'chickpea');
  const train = await upload(service, set);
  const recipe = { steps: ['standardise'], model: 'svm', search: { name: 'grid', folds: 5, ...GRID } };
  const ours = mediansOf(
    await repeat({ runs }, () => train({ recipe }).then(({ accuracy, seconds }) => ({ accuracy, seconds }))),
  );
  const theirs = mediansOf(await repeat({ runs }, () => peer(set, 'svc')));
  paragraph(
    `An RBF SVM on ${set.name}: ${GRID.C.steps * GRID.gamma.steps} settings on 5 folds, one thread. Our time is the whole job over`,
    'HTTP, with calibration, report and storage. The peer’s is its search and fit alone.',
  );
  table(
    ['', 'Accuracy', 'Time, s', 'Speed'],
    [
      ['Tierwatch', figure(ours.accuracy), inSeconds(ours.seconds), times(theirs.seconds / ours.seconds)],
      ['GridSearchCV', figure(theirs.score), inSeconds(theirs.seconds), null],
    ],
  );
}

async function withPeers(tables, runs) {
  const versions = await findPeers(['sklearn', 'pandas']);
  if (versions) paragraph(`Peers: ${versions}.`);
  await withService(async (service) => {
    for (const print of tables) await print({ service, peer: versions ? runPeer : async () => ({}) }, runs);
  });
}

export const models = (runs) => withPeers([classes, numbers, grades, search], runs);
export const batches = () => withPeers([otherBatches]);
