import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../dist/numeric/statistics.js';
import { SHARED } from '../data/inspections.mjs';
import { paragraph, table } from '../harness/report.mjs';
import { withService } from '../harness/service.mjs';

/** The expected values have ten digits, and some passed through 32-bit floats. */
const TOLERANCE = 1e-7;
const MEASURES = ['points', 'first_x', 'last_x', 'first_y', 'sum_y'];

const agrees = (value, expected) => Math.abs(value - expected) <= TOLERANCE * Math.abs(expected);
const measuresOf = ({ x, y }) => [x.length, x[0], x.at(-1), y[0], sum(y)];

function expectedIn(folder) {
  const lines = readFileSync(join(folder, 'EXPECTED.tsv'), 'utf8').trimEnd().split('\n');
  const [header, ...rows] = lines.map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}

async function post(service, query, body, type) {
  const { bytes } = await service.send('POST', `/v1/spectral/read?${query}`, body, { 'content-type': type });
  return JSON.parse(bytes).spectra;
}

async function readCube(service, folder, file) {
  const form = new FormData();
  for (const name of [file, file.replace(/\.\w+$/, '.hdr')]) {
    form.append('file', new Blob([readFileSync(join(folder, name))]), name);
  }
  const encoded = new Response(form);
  return post(service, 'pixels=true', Buffer.from(await encoded.arrayBuffer()), encoded.headers.get('content-type'));
}

async function check(service, folder, expected) {
  const { file, interleave, block, sum_all } = expected;
  const query = new URLSearchParams({ filename: file, ...(block && { allBlocks: true }) });
  const spectra = interleave
    ? await readCube(service, folder, file)
    : await post(service, query, readFileSync(join(folder, file)), 'application/octet-stream');
  const wanted = MEASURES.map((name) => Number(expected[name]));
  // An OPUS file has a row for each of its blocks. Any other row is of the file's first spectrum.
  const found = (block ? spectra : spectra.slice(0, 1)).map(measuresOf);
  const isRight = found.some((measures) => measures.every((value, at) => agrees(value, wanted[at])));
  assert.ok(isRight, `${file} should have ${MEASURES} of ${wanted}, but has ${found.join(' or ')}.`);
  const total = sum(spectra.map(({ y }) => sum(y)));
  assert.ok(!sum_all || agrees(total, Number(sum_all)), `${file} should sum to ${sum_all}, but sums to ${total}.`);
}

export async function instruments() {
  const root = join(SHARED, 'data/instruments');
  if (!existsSync(root)) return paragraph('Left out: BENCH_SHARED names no folder with data/instruments.');
  paragraph(
    'Each file is posted to `/v1/spectral/read`. Its count of points, first and last x, first y and sum of y must be',
    `the expected ones, to a relative ${TOLERANCE}.`,
  );
  const counts = [];
  await withService(async (service) => {
    for (const format of readdirSync(root)) {
      const rows = expectedIn(join(root, format));
      for (const expected of rows) await check(service, join(root, format), expected);
      counts.push([format, new Set(rows.map(({ file }) => file)).size]);
    }
  });
  table(['Format', 'Files read to their expected values'], counts);
}
