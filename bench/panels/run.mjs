import assert from 'node:assert/strict';
import { appendFileSync, createReadStream, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, probeDuring, repeat } from '../harness/measure.mjs';
import { createProgram } from '../harness/program.mjs';
import { findScript, runPython } from '../harness/python.mjs';
import { inMegabytes, inMilliseconds, inSeconds, paragraph, table, times, whole } from '../harness/report.mjs';
import { withFolder } from '../harness/scratch.mjs';
import { withService } from '../harness/service.mjs';

const SAMPLES = 10_000;
/** Of the file, under other ids, to make 30 million results. */
const COPIES = 17;

async function timePeer(script, peer, path) {
  const [results, samples, failing, seconds] = (await runPython([script.path, peer, path]))
    .match(/[\d.]+/g)
    .map(Number);
  return { counts: { samples, results, failing }, seconds };
}

async function timeUpload(service, path, counts) {
  const program = await createProgram(service);
  const headers = { 'content-type': 'text/csv', 'content-length': statSync(path).size };
  async function storeAndRead() {
    await program.upload({ bytes: createReadStream(path, { highWaterMark: 2 ** 20 }), headers });
    await program.expectCounts(counts);
  }
  const idle = service.memory();
  let peak = idle;
  async function probe() {
    peak = Math.max(peak, service.memory());
    await service.send('GET', '/healthz');
  }
  const { seconds, waits } = await probeDuring(storeAndRead, [probe]);
  const later = await probeDuring(() => program.get('/samples?limit=1000').then(program.settle), [probe]);
  return { seconds, above: peak - idle, peak, wait: Math.max(...waits, ...later.waits) };
}

function writeCopies(path, copiesPath) {
  const text = readFileSync(path, 'latin1');
  const start = text.indexOf('\n');
  writeFileSync(copiesPath, text.slice(0, start));
  const rows = text.slice(start).trimEnd();
  for (let copy = 0; copy < COPIES; copy++) appendFileSync(copiesPath, rows.replaceAll('\n', `\n${copy}-`), 'latin1');
}

/** Every sample has its analytes in one order, so every nth row is of one analyte. */
function writeByAnalyte(path, sortedPath, { samples, results }) {
  const [header, ...rows] = readFileSync(path, 'latin1').trimEnd().split('\n');
  const analytes = results / samples;
  const sorted = rows.map((_, at) => rows[(at % samples) * analytes + Math.floor(at / samples)]);
  writeFileSync(sortedPath, `${header}\n${sorted.join('\n')}`, 'latin1');
}

const HEADINGS = ['Seconds', 'Memory above idle, MB', 'Peak memory, MB', 'Slowest `/healthz`, ms'];
const figures = ({ seconds, above, peak, wait }) => [
  inSeconds(seconds),
  inMegabytes(above),
  inMegabytes(peak),
  inMilliseconds(wait),
];

export default async function panels({ runs, small }) {
  paragraph('## Full panels');
  const script = await findScript('panel.py', ['pandas', 'pyarrow', 'duckdb']);
  if (!script) return;
  await withFolder(async (folder) => {
    const path = join(folder, 'panel.csv');
    await runPython([script.path, 'make', path, String(SAMPLES), String(Date.now() % 1000)]);
    const [pandas, duckdb] = [
      await repeat({ runs }, () => timePeer(script, 'pandas', path)),
      await repeat({ runs }, () => timePeer(script, 'duckdb', path)),
    ];
    const { counts } = pandas[0];
    assert.deepEqual(duckdb[0].counts, counts);
    const ours = await withService((service) => repeat({ runs: runs + 1 }, () => timeUpload(service, path, counts)));
    const peerSeconds = [pandas, duckdb].map((each) => median(each.map(({ seconds }) => seconds)));
    const later = ours.slice(1).toSorted((a, b) => a.seconds - b.seconds)[runs >> 1];
    paragraph(
      `${whole(counts.results)} results of ${whole(counts.samples)} real samples, with synthetic non-detects, stored durably and`,
      `first read. pandas takes ${inSeconds(peerSeconds[0])} s, and DuckDB ${inSeconds(peerSeconds[1])} s (${script.versions}).`,
    );
    const row = (name, run) => [name, ...figures(run), ...peerSeconds.map((seconds) => times(seconds / run.seconds))];
    table(
      ['Upload', ...HEADINGS, 'Ratio to pandas', 'Ratio to DuckDB'],
      [row('A fresh service’s first', ours[0]), row('The median of the next', later)],
    );
    if (small) return;

    const sorted = join(folder, 'sorted.csv');
    writeByAnalyte(path, sorted, counts);
    const scattered = await withService((service) => timeUpload(service, sorted, counts));
    const { seconds } = await timePeer(script, 'pandas', sorted);
    table(['Rows', ...HEADINGS, 'pandas, s'], [['Sorted by analyte', ...figures(scattered), inSeconds(seconds)]]);
    if (!process.env.DATABASE_URL) return;

    const copies = join(folder, 'copies.csv');
    writeCopies(path, copies);
    const all = Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, COPIES * count]));
    const national = await withService((service) => timeUpload(service, copies, all));
    table(['Results in one file', ...HEADINGS], [[whole(all.results), ...figures(national)]]);
  });
}
