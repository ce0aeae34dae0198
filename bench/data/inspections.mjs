import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { CSV } from '../harness/program.mjs';
import { paragraph, whole } from '../harness/report.mjs';
import { toCsv } from './rows.mjs';
import { HEADER, syntheticRecords } from './synthetic.mjs';

export const SHARED = resolve(process.env.BENCH_SHARED ?? fileURLToPath(new URL('../../../shared', import.meta.url)));

const USDA = 'the USDA Pesticide Data Program';
const FILES = {
  usual: { name: 'usda-2022.csv', source: USDA, counts: { samples: 10_665, results: 26_283, failing: 320 } },
  large: { name: 'usda-2014-2023.csv.gz', source: USDA, counts: { samples: 102_178, results: 241_457, failing: 4303 } },
  uk: {
    name: 'uk-2016-2022.csv',
    source: 'the UK Expert Committee on Pesticide Residues in Food',
    counts: { samples: 20_865, results: 26_025, failing: 961 },
  },
  chicago: {
    name: 'chicago-2011-2014.csv',
    source: 'the City of Chicago’s food inspections',
    counts: { samples: 18_712, results: 0, failing: 2660 },
  },
};
const SYNTHETIC_SAMPLES = { usual: 10_000, large: 100_000 };

function inspectionFile(name, label, bytes, counts) {
  const packed = name.endsWith('.gz');
  const headers = packed ? { ...CSV, 'content-encoding': 'gzip' } : CSV;
  return { name, label, bytes, headers, counts, text: () => String(packed ? gunzipSync(bytes) : bytes) };
}

function load(key) {
  const { name, source, counts } = FILES[key];
  const path = join(SHARED, 'data', 'inspections', name);
  if (existsSync(path)) return inspectionFile(name, name, readFileSync(path), counts);

  const samples = SYNTHETIC_SAMPLES[key];
  paragraph(
    `${name} is missing, so ${samples ? 'synthetic records stand in' : 'it is left out'}.`,
    `It holds public records of ${source} in Tierwatch’s own columns, and is not part of this project.`,
    'To use it, set BENCH_SHARED to a folder that has it under `data/inspections/`.',
  );
  if (!samples) return null;
  const synthetic = syntheticRecords(samples);
  const [label, bytes] = [`${whole(samples)} synthetic samples`, toCsv([HEADER, ...synthetic.rows])];
  return name.endsWith('.gz')
    ? inspectionFile('synthetic.csv.gz', label, gzipSync(bytes), synthetic.counts)
    : inspectionFile('synthetic.csv', label, bytes, synthetic.counts);
}

const loaded = new Map();

/** The real file if it is there. Otherwise a synthetic one of about its size, or null if it has none. */
export function inspections(key) {
  if (!loaded.has(key)) loaded.set(key, load(key));
  return loaded.get(key);
}
