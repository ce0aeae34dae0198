// BENCH_SPECTRA names the parts to run, such as "models,instruments". Without it, all of them run.
import { existsSync } from 'node:fs';
import { paragraph } from '../harness/report.mjs';
import { authenticity, transfer } from './field.mjs';
import { instruments } from './instruments.mjs';
import { large } from './large.mjs';
import { batches, models } from './models.mjs';
import { selection } from './selection.mjs';
import { FOLDER } from './sets.mjs';

const ON_PUBLIC_SETS = { models, batches, transfer, authenticity, selection };
const PARTS = { ...ON_PUBLIC_SETS, instruments, large };

export default async function spectra({ runs, small }) {
  const all = Object.keys(PARTS);
  const names = process.env.BENCH_SPECTRA?.split(',') ?? all.filter((name) => !small || name !== 'large');
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined) throw new Error(`BENCH_SPECTRA has no part "${unknown}". Choose from ${all.join(', ')}.`);
  paragraph('## Spectral screening');
  for (const name of names) {
    paragraph(`### Spectra: ${name}`);
    if (name in ON_PUBLIC_SETS && !existsSync(FOLDER))
      paragraph('Left out: BENCH_SHARED names no folder with data/spectra.');
    else await PARTS[name](runs);
  }
}
