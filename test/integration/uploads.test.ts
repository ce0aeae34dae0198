import { gzipSync } from 'node:zlib';
import { read, utils } from '@e965/xlsx';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { writeXlsx } from '../../src/formats/tables/write.ts';
import { lead, meatProducts, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();
const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const HEADER = 'sample_id,sampled_on,food,analyte,value,unit,limit';
const CSV = `${HEADER}\nA,2024-03-14,ham,lead,0.8,mg/kg,0.5\nB,2024-03-14,ham,lead,<0.005,mg/kg,0.5\nC,2024-03-14,ham,lead,ND,mg/kg,0.5\n`;
const SAMPLES = [sample('A', [lead(0.8)]), sample('B', [lead('<0.005')]), sample('C', [lead('ND')])];
const WITH_BAD_ROW = `${CSV}D,2024-03-14,ham,cadmium,0.01,mg/kg,0.1\nD,2024-03-14,ham,lead,see report,mg/kg,0.5\n`;

function form(bytes, filename) {
  const data = new FormData();
  data.set('file', new Blob([bytes]), filename);
  return data;
}

describe('posting', () => {
  test.each([
    ['CSV', CSV, {}],
    ['NDJSON', SAMPLES.map((one) => JSON.stringify(one)).join('\n'), { 'content-type': 'application/x-ndjson' }],
    ['gzipped CSV', gzipSync(CSV), { 'content-encoding': 'gzip' }],
    [
      'gzipped JSON',
      gzipSync(JSON.stringify({ samples: SAMPLES })),
      { 'content-type': 'application/json', 'content-encoding': 'gzip' },
    ],
    ['CSV with the type that curl sends', CSV, { 'content-type': 'application/x-www-form-urlencoded' }],
    ['a multipart upload', form(CSV, 'records.csv'), {}],
    ['a gzipped multipart upload', form(gzipSync(CSV), 'records.csv.gz'), {}],
    ['a workbook', writeXlsx(Papa.parse(CSV).data, 'Sheet1'), { 'content-type': XLSX }],
  ])('%s reads as JSON does', async (_name, body, headers) => {
    const [program, reference] = [await api.newProgram(), await api.newProgram()];
    await reference.post(SAMPLES);
    await program.ok('POST', '/batches', body, headers);
    expect(await program.all()).toEqual(await reference.all());
    expect(await program.get('/summary')).toMatchObject({ samples: 3, results: 3, failing: 1 });
  });

  test('a charset can be named in the query or in the media type', async () => {
    const bytes = iconv.encode(CSV.replaceAll('ham', 'šunka Č'), 'windows-1250');
    for (const [query, type] of [
      ['?charset=windows-1250', 'text/csv'],
      ['', 'text/csv; charset=windows-1250'],
    ]) {
      const program = await api.newProgram();
      await program.ok('POST', `/batches${query}`, bytes, { 'content-type': type });
      expect((await program.sample('A')).attributes.food).toBe('šunka Č');
    }
  });

  test('one bad row stores nothing, and is named', async () => {
    const program = await api.newProgram();
    const { status, headers, body } = await program.send('POST', '/batches', WITH_BAD_ROW);
    expect([status, headers.get('content-type')]).toEqual([422, 'application/problem+json; charset=utf-8']);
    expect(body).toMatchObject({
      type: 'urn:tierwatch:invalid-records',
      errors: [{ row: 6, column: 'value', value: 'see report' }],
    });
    expect((await program.get('/summary')).samples).toBe(0);
    expect((await program.get('/batches')).items).toEqual([]);
  });

  test('a dry run shows the reading, errors included, and stores nothing', async () => {
    const program = await api.newProgram();
    const answer = await program.post(WITH_BAD_ROW, '?dryRun=true');
    expect(answer).toMatchObject({ id: null, format: 'csv', samples: { added: 3 }, failing: 1, errors: [{ row: 6 }] });
    expect(answer.columns).toContainEqual({ header: 'food', meaning: 'attribute' });
    expect(answer.preview[0]).toMatchObject({ id: 'A', verdict: 'fail', results: [{ ratio: 1.6 }] });
    expect((await program.send('POST', '/batches?dryrun=true', CSV)).body.detail).toContain('"dryRun"');
    expect((await program.get('/summary')).samples).toBe(0);
  });

  test('a dry run needs no program, and makes none', async () => {
    expect((await api.program('unmade').post(CSV, '?dryRun=true')).samples.added).toBe(3);
    expect((await api.program('unmade').send('GET', '')).status).toBe(404);
  });

  test('with onError=skip, rejected samples can be downloaded, mended and sent again', async () => {
    const program = await api.newProgram();
    const { samples, rejected } = await program.post(WITH_BAD_ROW, '?onError=skip');
    expect([samples.added, rejected.rows]).toEqual([3, 2]);
    const file = await api.ok('GET', rejected.href);
    expect(file).toMatch(/see report.*can't be read/);
    await program.post(file.replace(',see report,', ',0.9,'));
    expect(await program.sample('D')).toMatchObject({
      verdict: 'fail',
      attributes: { food: 'ham' },
      results: [{}, {}],
    });
    expect(await program.get('/summary')).toMatchObject({ samples: 4, results: 5 });
  });

  test('a file that needs a mapping needs it once', async () => {
    const program = await api.newProgram();
    const file = (id) => `Lab ref,Taken,Pb (mg/kg)\n${id},2024-03-14,0.8\n`;
    const { body } = await program.send('POST', '/batches', file('A'));
    expect(body).toMatchObject({ type: 'urn:tierwatch:needs-mapping', suggestedColumns: expect.any(Object) });
    await program.ok('PUT', '', { columns: { 'Lab ref': 'sample_id', Taken: 'sampled_on' } });
    await program.ok('PUT', '', { columns: { 'Pb (mg/kg)': { analyte: 'lead', unit: 'mg/kg', limit: 0.5 } } });
    for (const id of ['A', 'B']) await program.post(file(id));
    expect(await program.get('/summary')).toMatchObject({ samples: 2, failing: 2 });
  });

  test('an Idempotency-Key gets its first answer again, and only for the same records', async () => {
    const program = await api.newProgram();
    const key = { 'idempotency-key': 'first' };
    const first = await program.ok('POST', '/batches', CSV, key);
    expect(await program.ok('POST', '/batches', CSV, key)).toEqual(first);
    expect((await program.send('POST', '/batches', CSV.replace('0.8', '0.7'), key)).body.type).toMatch(
      /idempotency-key-reused/,
    );
    expect((await program.get('/batches')).items).toHaveLength(1);
  });

  test('Prefer: respond-async makes a job of it', async () => {
    const program = await api.newProgram();
    const prefer = { prefer: 'respond-async' };
    const accepted = await program.send('POST', '/batches', { samples: meatProducts(4500) }, prefer);
    expect(accepted.status).toBe(202);
    expect((await api.done(accepted.body.job)).samples.added).toBe(4500);
    const refused = await api.ended((await program.ok('POST', '/batches', WITH_BAD_ROW, prefer)).job);
    expect(refused).toMatchObject({ state: 'failed', error: { status: 422, errors: [{ row: 6 }] } });
    expect((await program.get('/summary')).samples).toBe(4500);
  });

  test.each([
    ['an empty body', '', {}, 422, /empty/i],
    ['broken JSON', '{"samples": [', { 'content-type': 'application/json' }, 422, /JSON/],
    ['damaged gzip', gzipSync(CSV).subarray(0, 30), { 'content-encoding': 'gzip' }, 400, /gzip/],
    ['another encoding', CSV, { 'content-encoding': 'br' }, 415, /br/],
    ['another type', CSV, { 'content-type': 'application/pdf' }, 415, /pdf/],
    ['a multipart upload with no boundary', CSV, { 'content-type': 'multipart/form-data' }, 400, /multipart/i],
    [
      'gzip that unpacks past the limit',
      Buffer.concat(Array(201).fill(gzipSync(Buffer.alloc(2 ** 20)))),
      {},
      413,
      /200 MB/,
    ],
  ])('%s is refused by name', async (_name, body, headers, status, detail) => {
    const program = await api.newProgram();
    expect((await program.send('POST', '/batches', body, headers)).body).toMatchObject({
      status,
      detail: expect.stringMatching(detail),
    });
  });
});

describe('exporting', () => {
  const awkward = [sample('007', [lead(0.8)], { attributes: { food: '=1+1', 产地: '四川', risk: 'high' } })];

  test('CSV opens in Excel as text, and has every row unless a limit is given', async () => {
    const program = await api.newProgram();
    await program.post([...awkward, ...meatProducts(150)]);
    const { bytes, headers } = await program.send('GET', '/samples', undefined, { accept: 'text/csv' });
    expect([...bytes.subarray(0, 3), headers.get('content-type')]).toEqual([
      0xef,
      0xbb,
      0xbf,
      'text/csv; charset=utf-8',
    ]);
    const rows = Papa.parse(String(bytes), { header: true, skipEmptyLines: true }).data;
    expect(rows).toHaveLength(151);
    expect(rows.find(({ id }) => id === '007')).toMatchObject({
      food: "'=1+1",
      产地: '四川',
      'attributes.risk': 'high',
      failingAnalytes: 'lead',
    });
    expect((await program.send('GET', '/samples?format=csv&limit=10')).headers.get('link')).toMatch(
      /cursor=.*rel="next"/,
    );

    const segments = await program.ok('GET', '/risk?by=food', undefined, { accept: 'text/csv' });
    expect(segments).toMatch(/segment\.food,samples,failures[\s\S]*\n'=1\+1,1,1/);
  });

  test('a number that only its column explained keeps its meaning', async () => {
    const [program, copy] = [await api.newProgram({ decimalMark: ',' }), await api.newProgram({ decimalMark: '.' })];
    await program.post('sample_id;sampled_on;analyte;value;limit\nA;2024-03-14;coliforms;1.500;100\n');
    await copy.post(await program.get('/samples?format=csv&rows=results'));
    expect((await copy.sample('A')).results[0].ratio).toBe(15);
  });

  test('a workbook holds text as text', async () => {
    const program = await api.newProgram();
    await program.post(awkward);
    const { bytes } = await program.send('GET', '/samples', undefined, { accept: XLSX });
    const sheet = read(bytes).Sheets.samples;
    expect(utils.sheet_to_json(sheet)).toMatchObject([{ id: '007', food: '=1+1', 产地: '四川', verdict: 'fail' }]);
    expect(Object.values(sheet).filter((cell) => cell.f)).toEqual([]);
  });

  test.each(['csv', 'xlsx'])('results exported as %s can be posted again', async (format) => {
    const [program, copy] = [await api.newProgram(), await api.newProgram()];
    const stated = sample('S', [lead('15', { unit: 'µg/kg', limit: '≤0.01mg/kg', verdict: '不合格' })], {
      verdict: 'fail',
    });
    await program.post([...awkward, stated, sample('E', [], { verdict: 'pass' }), ...meatProducts(30)]);
    const { bytes, headers } = await program.send('GET', `/samples?format=${format}&rows=results`);
    await copy.ok('POST', '/batches', bytes, { 'content-type': headers.get('content-type') });
    expect(await copy.all()).toEqual(await program.all());
  });
});
