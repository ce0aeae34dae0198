// Times `tierwatch/boosting` beside LightGBM, and prints a Markdown table. Run `npm run build` first.
// usage: [PEER_PYTHON=python3] node bench/trainer/run.mjs [--threads 1,2] [--max-rows N] [--kind dense] [--repeats 2]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { predict, train } from '../../dist/library/boosting.js';
import { generate, SHAPES } from './shapes.mjs';

const HELD_OUT_ROWS = 20_000;

const { values: flags } = parseArgs({
  options: {
    threads: { type: 'string', default: '1,2' },
    'max-rows': { type: 'string', default: 'Infinity' },
    kind: { type: 'string' },
    repeats: { type: 'string', default: '2' },
  },
});
const repeats = Number(flags.repeats);

async function fastest(work) {
  let seconds = Infinity;
  let result;
  for (let run = 0; run < repeats; run++) {
    const start = performance.now();
    result = await work();
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
  }
  return [seconds, result];
}

async function timeOurs(training, heldOut, options) {
  const [trainSeconds, model] = await fastest(() => train(training.matrix, training.target, options));
  const [predictSeconds, predictions] = await fastest(() => predict(model, heldOut.matrix));
  return { train: trainSeconds, predict: predictSeconds, predictions };
}

function timePeer(training, heldOut, options) {
  const folder = mkdtempSync(join(tmpdir(), 'tierwatch-bench-'));
  try {
    writeFileSync(join(folder, 'train'), training.matrix.values);
    writeFileSync(join(folder, 'target'), training.target);
    writeFileSync(join(folder, 'test'), heldOut.matrix.values);
    const job = JSON.stringify({ columns: training.matrix.columns, options, repeats });
    const script = fileURLToPath(new URL('peer.py', import.meta.url));
    return JSON.parse(execFileSync(process.env.PEER_PYTHON ?? 'python3', [script, folder, job]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** RMSE for `l2`, and log loss for `binary`. */
function error(objective, predictions, target) {
  const mean = (loss) => target.reduce((sum, truth, row) => sum + loss(predictions[row], truth), 0) / target.length;
  return objective === 'l2' ? Math.sqrt(mean((p, y) => (p - y) ** 2)) : mean((p, y) => -Math.log(y ? p : 1 - p));
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const times = (ratio) => `${ratio.toFixed(2)}×`;

const headings = ['Shape', 'Loss', 'Threads', 'Ours, s', 'LightGBM, s', 'Train', 'Predict', 'Held-out error'];
printRow(...headings);
printRow(...headings.map(() => '---'));
const ratios = [];
for (const shape of SHAPES) {
  const { kind, rows, columns, objective } = shape;
  if (rows > Number(flags['max-rows']) || kind !== (flags.kind ?? kind)) continue;
  const training = generate(shape, rows, 2);
  const heldOut = generate(shape, HELD_OUT_ROWS, 3);
  for (const threads of flags.threads.split(',').map(Number)) {
    const monotone = shape.monotone ? new Array(columns).fill(1) : undefined;
    const options = { objective, threads, monotone, ...shape.settings };
    const ours = await timeOurs(training, heldOut, options);
    const peer = timePeer(training, heldOut, options);
    const [ourError, peerError] = [ours, peer].map(({ predictions }) => error(objective, predictions, heldOut.target));
    const excess = 100 * (ourError / peerError - 1);
    ratios.push(peer.train / ours.train);
    printRow(
      `${kind}, ${rows.toLocaleString('en')} × ${columns}`,
      objective,
      threads,
      ours.train.toFixed(3),
      peer.train.toFixed(3),
      times(peer.train / ours.train),
      times(peer.predict / ours.predict),
      `${excess < 0 ? '' : '+'}${excess.toFixed(2)}%`,
    );
  }
}
const geometricMean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
console.log(`\nTraining: geometric mean ${times(geometricMean)}, lowest ${times(Math.min(...ratios))}.`);
console.log(`Each time is the best of ${repeats}, binning included. Prediction uses one thread.`);
