// Times `tierwatch/boosting` beside LightGBM, and prints a Markdown table. Run `npm run build` first.
// usage: [PEER_PYTHON=python3] node bench/trainer/run.mjs [--threads 1,2] [--max-rows N] [--kind dense] [--untuned] [--repeats 3]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { inMegabytes, paragraph, times, whole } from '../harness/report.mjs';
import { generate, SHAPES } from './shapes.mjs';

const HELD_OUT_ROWS = 20_000;
/** Work is not repeated once it has taken this long. */
const ENOUGH_SECONDS = 2;

const { values: flags } = parseArgs({
  options: {
    threads: { type: 'string', default: '1,2' },
    'max-rows': { type: 'string', default: 'Infinity' },
    kind: { type: 'string' },
    untuned: { type: 'boolean' },
    repeats: { type: 'string', default: '3' },
  },
});
const repeats = Number(flags.repeats);

/** Each side has a fresh process, so its first training pays for whatever it must start and compile. */
function measure(program, script, folder, job) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return JSON.parse(execFileSync(program, [path, folder, JSON.stringify(job)]));
}

/** RMSE for `l2`, and log loss for `binary`. */
function error(objective, predictions, target) {
  const mean = (loss) => target.reduce((sum, truth, row) => sum + loss(predictions[row], truth), 0) / target.length;
  return objective === 'l2' ? Math.sqrt(mean((p, y) => (p - y) ** 2)) : mean((p, y) => -Math.log(y ? p : 1 - p));
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const best = (seconds) => Math.min(...seconds);
const ratios = { first: [], best: [] };

function compare(shape, folder) {
  const { kind, rows, columns, objective, compressed, settings } = shape;
  const training = generate(shape, rows, 2);
  const heldOut = generate(shape, HELD_OUT_ROWS, 3);
  writeFileSync(join(folder, 'train'), training.matrix.values);
  writeFileSync(join(folder, 'target'), training.target);
  writeFileSync(join(folder, 'test'), heldOut.matrix.values);
  for (const threads of flags.threads.split(',').map(Number)) {
    const monotone = shape.monotone ? new Array(columns).fill(1) : undefined;
    const options = { objective, threads, monotone, ...settings };
    const job = { columns, compressed, options, repeats, enoughSeconds: ENOUGH_SECONDS };
    const ours = measure(process.execPath, 'ours.mjs', folder, job);
    const peer = measure(process.env.PEER_PYTHON ?? 'python3', 'peer.py', folder, job);
    const [ourError, peerError] = [ours, peer].map(({ predictions }) => error(objective, predictions, heldOut.target));
    const excess = 100 * (ourError / peerError - 1);
    ratios.first.push(peer.train[0] / ours.train[0]);
    ratios.best.push(best(peer.train) / best(ours.train));
    printRow(
      `${kind}${compressed ? ' (compressed rows)' : ''}, ${whole(rows)} × ${columns}${shape.untuned ? ', not tuned on' : ''}`,
      [objective, ...(settings ? [`${settings.trees ?? 100} trees of ${settings.leaves}`] : [])].join(', '),
      threads,
      `${best(ours.train).toFixed(3)} / ${best(peer.train).toFixed(3)}`,
      times(ratios.best.at(-1)),
      times(ratios.first.at(-1)),
      times(best(peer.predict) / best(ours.predict)),
      `${excess < 0 ? '' : '+'}${excess.toFixed(2)}%`,
      `${inMegabytes(ours.peak)} / ${inMegabytes(peer.peak)}`,
    );
  }
}

function summary(all) {
  const geometricMean = Math.exp(all.reduce((sum, ratio) => sum + Math.log(ratio), 0) / all.length);
  return `geometric mean ${times(geometricMean)}, lowest ${times(Math.min(...all))}`;
}

const headings = 'Shape|Job|Threads|Ours / LightGBM, s|Train|First call|Predict|Held-out error|Peak MB'.split('|');
printRow(...headings);
printRow(...headings.map(() => '---'));
const folder = mkdtempSync(join(tmpdir(), 'tierwatch-bench-'));
try {
  for (const shape of SHAPES.filter(({ untuned }) => untuned || !flags.untuned)) {
    if (shape.rows <= Number(flags['max-rows']) && shape.kind === (flags.kind ?? shape.kind)) compare(shape, folder);
  }
} finally {
  rmSync(folder, { recursive: true });
}
paragraph(`\nTraining: ${summary(ratios.best)}. The first call in a process: ${summary(ratios.first)}.`);
paragraph(
  `Each time is the best of up to ${repeats} calls, fewer once they have taken ${ENOUGH_SECONDS} s, binning included.`,
  'Imports and reading the data are not timed. Prediction uses one thread.',
  'Peak memory is that of the whole process, with its input, over all the trainings.',
);
