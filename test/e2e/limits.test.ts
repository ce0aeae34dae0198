import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../dist/config.js';
import { startService } from '../../dist/service.js';
import { writeXlsx } from '../../src/formats/tables/write.ts';
import { clientFor, eventually } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { gzipOf, HEADER, MB, ROW, repeatSheet, withLastEntry, workbookWith } from '../support/oversized.ts';
import { lead, meatProducts, sample } from '../support/records.ts';
import { SETTINGS } from '../support/service.ts';
import { formOf, meatSpectra, PLSR } from '../support/spectra.ts';
import { ADMIN_KEY, embeddedStorage, freshStorage } from '../support/storage.ts';
import { times } from '../support/synthetic.ts';

const HEAP_MB = 512;
const PEAK_MB = 2500;
const TIMEOUT = 600_000;
const PRINT_PEAK = `process.on('exit', () => console.log('Peak kB', process.resourceUsage().maxRSS))`;

/** Runs `work` on the built command under a cap on its heap. It must stay ready, and under a cap on all its memory. */
async function underCap(work, settings = {}) {
  const server = await serve({
    ...(await embeddedStorage()).settings,
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MB} --import="data:text/javascript,${PRINT_PEAK}"`,
    ...settings,
  });
  const program = await server.newProgram();
  await work(server, program);
  expect((await server.ok('GET', '/readyz')).ready).toBe(true);
  expect((await program.post([sample('after', [lead(0.1)])])).samples.added).toBe(1);
  const { code, output } = await server.stop('SIGTERM');
  expect(code).toBe(0);
  expect(Number([...output.matchAll(/Peak kB (\d+)/g)].at(-1)[1]) / 1024).toBeLessThan(PEAK_MB);
}

const line = (cells) => `${cells.join()}\n`;
const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
const afterRows = (xml) => (sheet) => sheet.replace('</sheetData>', `${xml}</sheetData>`);
const manyFiles = (count, extension) =>
  Object.fromEntries(times(count, (index) => [`${index}.${extension}`, new Uint8Array()]));
const ods = (cell) =>
  zipSync({ 'content.xml': Buffer.from(`<table:table-row table:number-rows-repeated="1000000">${cell}`) });
const cube = (samples, lines, bands) =>
  formOf([
    ['file', `ENVI\nsamples=${samples}\nlines=${lines}\nbands=${bands}\ndata type=1\ninterleave=bsq\n`, 'a.hdr'],
    ['file', Buffer.alloc(samples * lines * bands, 1), 'a.raw'],
  ]);
const [BATCHES, READ, MODELS] = ['POST /batches', 'POST /v1/spectral/read', 'POST /v1/spectral/models'];

/** A route, a body just past a limit, and what the refusal must say. */
const PAST_LIMITS: [string, (dataset: string) => unknown, RegExp][] = [
  [BATCHES, () => Buffer.alloc(200 * MB + 1, '[{'), /200 MB/],
  [BATCHES, () => gzipOf('', '0123456789', 1000), /Unpacked.* 200 MB/],
  ['POST /score', () => formOf([['file', Buffer.alloc(50 * MB + 1), 'a.csv']]), /50 MB/],
  ['POST /forecast', () => gzipOf('', '0123456789', 6), /Unpacked.* 50 MB/],
  ['PUT /limits', () => Buffer.alloc(20 * MB + 1), /20 MB/],
  ['PUT /v1/reference/doses', () => Buffer.alloc(20 * MB + 1), /20 MB/],
  ['POST /plans/from-file?budget=1', () => Buffer.alloc(50 * MB + 1), /50 MB/],
  ['POST /plans', () => ({ by: ['x'.repeat(16 * MB)] }), /16 MB/],
  ['POST /corrections', () => ({ reason: 'x'.repeat(MB) }), /1 MB/],

  [BATCHES, () => gzipOf(line(HEADER), '\n', 41), /40,000,000 rows/],
  [BATCHES, () => gzipOf(line(HEADER), '\r', 50), /40,000,000 rows/],
  [BATCHES, () => line(times(501, (index) => `c${index}`)), /500 columns/],
  [BATCHES, () => gzipOf(line(HEADER), ',', 50), /10,000,000 characters/],
  [
    BATCHES,
    () =>
      gzipOf(
        line(['sample_id', 'sampled_on', ...times(400, (n) => `p${n} (mg/kg)`)]),
        `A,2024-03-14${',0'.repeat(400)}\n`,
        0.2,
      ),
    /40,000,000 results/,
  ],
  [BATCHES, () => line(HEADER) + line(ROW.with(2, 'x'.repeat(10_001))), /10,000 characters/],

  ['PUT ', () => ({ columns: nested(21) }), /20 levels/],
  ['POST /plans', () => ({ candidates: Array(100_000).fill({}) }), /100,000 objects/],
  ['POST /plans', () => ({ candidates: Array(7_000_000).fill(0) }), /500,000 values/],
  [BATCHES, () => gzipOf('[{"id":', '[', 50), /32 levels/],
  [BATCHES, () => gzipOf('[', '{},', 20, '{}]'), /10,000,000 objects/],
  [BATCHES, () => gzipOf('{"samples":[', '0,', 51, '0]}'), /50,000,000 values/],
  [BATCHES, () => gzipOf('{"samples":[', '0,', 3, '0]}'), /3,000,000 items/],
  [BATCHES, () => gzipOf('{', '"a":0,', 1, '"b":0}'), /100,000 members/],
  ['POST /score?explain=true', () => ({ samples: times(1001, (id) => sample(`${id}`, [lead(0.1)])) }), /1,?000/],

  [BATCHES, () => withLastEntry({}, 'xl/workbook.xml', Buffer.from('x'), 401 * MB), /400 MB/],
  [BATCHES, () => withLastEntry({}, 'xl/workbook.xml', Buffer.alloc(50 * MB), 1000), /damaged/],
  [BATCHES, () => workbookWith(String, (parts) => ({ ...parts, ...manyFiles(10_000, 'xml') })), /10,000 parts/],
  [BATCHES, () => workbookWith(afterRows('<row r="3"></row>'.repeat(20_000)), repeatSheet), /seconds to open/],
  [BATCHES, () => workbookWith(afterRows(`<row>${'<c/>'.repeat(20_000_000)}</row>`)), /20,000,000 cells/],
  [BATCHES, () => workbookWith(afterRows('<row r="3000001"><c r="A3000001"><v>1</v></c></row>')), /3,000,000 rows/],
  [BATCHES, () => writeXlsx([times(501, (index) => `c${index}`)], 'Wide'), /500 columns/],
  [BATCHES, () => writeXlsx([HEADER, ROW.with(2, 'x'.repeat(10_001))], 'Long'), /10,000 characters/],
  [BATCHES, () => ods('<table:table-cell table:number-columns-repeated="1000">'), /20,000,000 cells/],

  [READ, () => times(200_001, (band) => `${band} 1\n`).join(''), /200,000 points/],
  [READ, () => gzipOf('400,410,420\n', '1,2,4\n', 0.2), /100,000 spectra/],
  [READ, () => gzipOf('400 1', '\n', 3.1), /3,000,000 lines/],
  [`${READ}?pixels=true`, () => cube(300, 300, 600), /50,000,000 spectral values/],
  [`${READ}?pixels=true`, () => cube(100, 100, 501), /5,000,000 points/],
  [READ, () => withLastEntry({}, 'a.csv', Buffer.from('x'), 1025 * MB), /1,024 MB/],
  [READ, () => zipSync(manyFiles(20_001, 'csv')), /20,000 files/],
  [READ, () => formOf(times(5001, (index) => ['file', '1 2\n2 3\n', `${index}.txt`])), /5,000 files/],

  ['PUT /v1/reference/doses', () => `substance,arfd\n${'lead,1\n'.repeat(200_001)}`, /200,000 rows/],
  ['POST /cases', () => ({ title: 'Lead', samples: times(1001, String) }), /samples.*1000/],
  ['POST /generations', () => ({ params: { trees: 3001 } }), /trees.*3000/],
  ['POST /generations', () => ({ params: { leaves: 129 } }), /leaves.*128/],
  ['POST /corrections', () => ({ reason: 'x', changes: Array(201).fill({ analyte: 'lead', severity: 2 }) }), /200/],
  [MODELS, (dataset) => ({ dataset, target: 'fat', recipe: { ...PLSR, steps: Array(9).fill('snv') } }), /at most 8/],
  [MODELS, (dataset) => ({ dataset, target: 'fat', recipe: { model: { name: 'plsr', components: 101 } } }), /to 100/],
  [MODELS, (dataset) => ({ dataset, target: 'class', recipe: { model: { name: 'deep-forest', trees: 51 } } }), /to 50/],
];

const COUNTED = /over [\d,]+ samples and different results.* MB of memory/;
const TOO_MUCH: [() => unknown, RegExp][] = [
  [() => gzipOf('sampled_on,food,verdict\n', '2024-03-14,rice,pass\n', 2.9), COUNTED],
  [() => line(HEADER) + times(700_000, (index) => line(ROW.with(HEADER.indexOf('value'), index))).join(''), COUNTED],
  [() => gzipOf('[', '{"id":"A"},', 0.7, '{}]'), COUNTED],
  // Few enough to be counted in, but with so many attributes that the heap fills.
  [
    () =>
      gzipOf(
        line(['sampled_on', 'verdict', ...times(400, (index) => `c${index}`)]),
        `2024-03-14,pass${',a'.repeat(400)}\n`,
        0.2,
      ),
    /needs more than the \d+ MB of memory/,
  ],
];

test(
  'past each limit of size, the answer names it',
  () =>
    underCap(async (server, program) => {
      await program.post(meatProducts(60));
      await program.train();
      const { id: dataset } = await server.ok('POST', '/v1/spectral/datasets', meatSpectra(30));
      for (const [route, make, limit] of PAST_LIMITS) {
        const [method, path] = route.split(' ');
        const { status, body } = await (path.startsWith('/v1') ? server : program).send(method, path, make(dataset));
        expect.soft([status, body.detail], route).toEqual([expect.toBeOneOf([413, 422]), expect.stringMatching(limit)]);
      }

      const vast = workbookWith((sheet) =>
        sheet
          .replace(/<dimension [^>]*>/, '<dimension ref="A1:XFD1048576"/>')
          .replace('</sheetData>', '$&<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>'),
      );
      expect((await program.post(vast)).samples.added).toBe(1);
      // Each is within the fixed limits, and too much for this heap.
      for (const [file, cause] of TOO_MUCH) {
        const { body } = await program.send('POST', '/batches', file());
        expect.soft(body).toMatchObject({ status: 413, detail: expect.stringMatching(cause) });
      }
    }),
  TIMEOUT,
);

/** Sends that many MB without saying how many, and keeps the upload open. */
async function openUpload(url, megabytes, type = 'text/csv') {
  const headers = { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': type };
  const request = httpRequest(url, { method: 'POST', headers, agent: false }).setHeader('connection', 'keep-alive');
  const answer = new Promise((resolve) =>
    request.on('response', (response) => resolve(json(response))).on('error', resolve),
  );
  request.write('--edge\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n');
  const megabyte = Buffer.alloc(MB, 'x');
  for (let sent = 0; sent < megabytes; sent++) await new Promise((resolve) => request.write(megabyte, resolve));
  return { answer, abandon: () => request.destroy() };
}

test(
  'large uploads that come at once are refused past 600 MB, and small ones still get in',
  () =>
    underCap(async (server) => {
      const url = `${server.url}/v1/spectral/read`;
      const form = 'multipart/form-data; boundary=edge';
      const spectrum = (padding) => times(7000, (band) => `${band} 1${' '.repeat(padding)}\n`).join('');
      const read = (padding) => server.send('POST', '/v1/spectral/read', spectrum(padding));
      // Twice, since what the first round held must have been given back.
      for (const type of [form, 'text/csv']) {
        const endless = await openUpload(url, 201, type);
        expect(await endless.answer).toMatchObject({ status: 413, detail: expect.stringContaining('200 MB') });
        endless.abandon();

        const uploads = await Promise.all(times(6, () => openUpload(url, 190, type)));
        const answers = [];
        for (const { answer } of uploads) answer.then((problem) => answers.push(problem));
        const refusal = { status: 429, detail: expect.stringContaining('600 MB') };
        await eventually(() => expect(answers).toMatchObject([refusal, refusal, refusal]));
        expect((await read(0)).status).toBe(200);
        expect((await read(9000)).body).toMatchObject(refusal);
        for (const { abandon } of uploads) abandon();
        await eventually(async () => expect((await read(9000)).status).toBeLessThan(300));
      }
    }),
  TIMEOUT,
);

test(
  'a key past its rate is told the limit',
  () =>
    underCap(
      async (server) => {
        const holder = await server.withKey({ role: 'viewer' });
        const answers = await Promise.all(times(101, () => holder.send('GET', '/v1/me')));
        expect(answers.filter(({ status }) => status !== 200)).toMatchObject([
          { status: 429, body: { detail: expect.stringContaining('100 requests a minute') } },
        ]);
      },
      { TIERWATCH_REQUESTS_PER_MINUTE: '100' },
    ),
  TIMEOUT,
);

// The command cannot run the embedded database without a worker, and with one the jobs would not wait.
test('of jobs that are asked for at once, 50 of each kind may wait', { timeout: TIMEOUT }, async () => {
  const storage = await freshStorage();
  const service = await startService(readConfig({ ...SETTINGS, ...storage.settings }), { api: true, worker: false });
  onTestFinished(() => service.stop().then(storage.drop));
  const api = clientFor(() => service.url);
  const program = await api.newProgram({ autoTrain: true });
  await program.post(meatProducts(60));
  const { id: dataset } = await api.ok('POST', '/v1/spectral/datasets', meatSpectra(30));
  const askSixty = (ask) => Promise.all(times(60, ask));

  for (const ask of [
    (seed) => program.send('POST', '/generations', { params: { seed } }),
    () => program.send('POST', '/batches', line(HEADER) + line(ROW), { prefer: 'respond-async' }),
    () => api.send('POST', '/v1/spectral/models', { dataset, recipe: PLSR, target: 'fat' }),
    () => api.send('POST', '/v1/spectral/selections', { dataset, method: 'random', count: 3 }),
  ]) {
    const refused = (await askSixty(ask)).filter(({ status }) => status !== 202);
    expect(refused).toMatchObject(Array(10).fill({ status: 429, body: { detail: expect.stringMatching(/^50 /) } }));
  }
  const scans = await askSixty(() => program.ok('POST', '/alerts/scan'));
  expect(new Set(scans.map(({ job }) => job)).size).toBe(1);
  expect((await program.post([sample('still taken', [lead(0.1)])])).samples.added).toBe(1);
});
