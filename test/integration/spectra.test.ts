import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeXlsx } from '../../src/formats/tables/write.ts';
import { lead, meatProducts, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import {
  cellsOf,
  formOf,
  measuredSpectra,
  meatSpectra,
  PLS_DA,
  PLSR,
  SPOILAGE_CUTS,
  trained,
  twoColumns,
} from '../support/spectra.ts';

const api = useService();
const [READ, DATASETS, MODELS, SELECTIONS] = ['read', 'datasets', 'models', 'selections'].map(
  (path) => `/v1/spectral/${path}`,
);
const TABLE = meatSpectra(120);
const fresh = measuredSpectra(30, 2);
const plain = ({ id, x, y }) => ({ id, x, y });
const predict = async (model, body, headers?) =>
  (await api.ok('POST', `${MODELS}/${model}/predict`, body, headers)).predictions;
const refusal = (status, detail) => ({ status, detail: expect.stringMatching(detail) });
const noisy = (spectrum) => ({ ...spectrum, y: spectrum.y.map((value, band) => value + 0.2 * (band % 2)) });

let dataset: string;
let fat: string;
let species: string;
let spoilage: string;
beforeAll(async () => {
  dataset = (await api.ok('POST', DATASETS, TABLE)).id;
  [fat, species, spoilage] = await Promise.all([
    trained(api, { dataset, recipe: PLSR, target: 'fat', name: 'fat by NIR' }),
    trained(api, { dataset, recipe: PLS_DA, target: 'class' }),
    trained(api, { dataset, recipe: PLSR, indicators: SPOILAGE_CUTS }),
  ]);
});

describe('reading', () => {
  test.each(['application/x-www-form-urlencoded', 'application/octet-stream', 'text/plain'])(
    'takes a file as %s',
    async (type) => {
      const { spectra } = await api.ok('POST', `${READ}?filename=A7.txt`, twoColumns(fresh[0]), {
        'content-type': type,
      });
      expect(spectra).toMatchObject([{ ...plain(fresh[0]), id: 'A7' }]);
    },
  );

  test('gives the mean reflectance in a region of a cube', async () => {
    const header =
      'ENVI\nsamples = 3\nlines = 1\nbands = 2\ndata type = 1\ninterleave = bip\nbyte order = 0\nwavelength = {900, 950}\n';
    const cube = (field, values) => [
      [field, header, `${field}.hdr`],
      [field, Uint8Array.from(values), `${field}.raw`],
    ];
    const parts = [
      ...cube('file', [0, 0, 20, 50, 40, 70]),
      ...cube('white', Array(6).fill(110)),
      ...cube('dark', Array(6).fill(10)),
    ];
    const expected = [{ x: [900, 950], y: [expect.closeTo(0.2), expect.closeTo(0.5)] }];
    expect((await api.ok('POST', `${READ}?region=1,0,2,1`, formOf(parts))).spectra).toMatchObject(expected);
    expect((await api.ok('POST', READ, formOf([...parts, ['region', '1,0,2,1']]))).spectra).toMatchObject(expected);
    expect((await api.send('POST', `${READ}?region=1,0`, formOf(parts))).body).toMatchObject(
      refusal(422, /x,y,width,height/),
    );
  });

  test.each([
    [{}, /no spectra/],
    [{ spectra: [7] }, /Spectrum 1/],
    [{ spectra: [{ id: 'a', x: [1, 2, 3], y: [1, null, 3] }] }, /Point 2 in "y".*"a"/],
    [{ spectra: [{ id: 'a', x: [1, 2, 3], y: [1, 2] }] }, /3 points in "x" and 2/],
    [{ spectra: [{ id: 'a', x: [1, 3, 2], y: [1, 2, 3] }] }, /2 follows 3/],
  ])('refuses the JSON %j', async (body, detail) => {
    expect((await api.send('POST', READ, body)).body).toMatchObject(refusal(422, detail));
  });

  test('refuses a field that it would otherwise ignore, and too many files', async () => {
    const file = ['file', '1 2\n3 4', 'a.txt'];
    expect((await api.send('POST', READ, formOf([file, ['charset', 'gbk']]))).body).toMatchObject(
      refusal(400, /"charset"/),
    );
    expect((await api.send('POST', READ, formOf(Array(5001).fill(file)))).body).toMatchObject(
      refusal(413, /5,000 files/),
    );
  });
});

describe('datasets', () => {
  const plotted = (id, query = 'limit=1000') => api.ok('GET', `${DATASETS}/${id}/spectra?${query}`);
  const asFile = (spectrum) => ['file', twoColumns(spectrum), `${spectrum.id}.txt`];

  test('says what it holds', async () => {
    const found = await api.ok('GET', `${DATASETS}/${dataset}`);
    expect(found).toMatchObject({
      spectra: 120,
      bands: 101,
      from: 900,
      to: 1700,
      testRows: 30,
      program: null,
      axis: fresh[0].x,
    });
    expect(found.targets).toMatchObject([
      { name: 'class', kind: 'class', classes: ['beef', 'pork', 'chicken'].map((label) => ({ label, count: 40 })) },
      ...['fat', 'tvc', 'pseudomonas'].map((name) => ({ name, kind: 'number', filled: 120 })),
    ]);
  });

  test('is the same from gzip, a form and a workbook', async () => {
    for (const body of [gzipSync(TABLE), formOf([['file', TABLE, 'a.csv']]), writeXlsx(cellsOf(TABLE), 'NIR')]) {
      expect(await plotted((await api.ok('POST', DATASETS, body)).id)).toEqual(await plotted(dataset));
    }
  });

  test('is paged and thinned for plotting, even from several parts', async () => {
    const { id } = await api.ok('POST', DATASETS, meatSpectra(3000));
    const last = measuredSpectra(3000, 1).at(-1);
    expect(await plotted(id, 'cursor=2999&points=3')).toMatchObject({
      x: [900, 1300, 1700],
      items: [
        { id: last.id, split: 'test', targets: { class: last.species }, y: [last.y[0], last.y[50], last.y[100]] },
      ],
      next: null,
    });
    expect((await plotted(id, 'spread=true&limit=3')).items.map((item) => item.id)).toEqual([
      'NIR-1',
      'NIR-1001',
      'NIR-2001',
    ]);
  });

  test('joins instrument files to their targets, on one grid', async () => {
    const [first, second] = fresh;
    const backwards = { id: second.id, x: second.x.toReversed().slice(1), y: second.y.toReversed().slice(1) };
    const targets = `id,fat\n${second.id},7.5\n${first.id},20\n`;
    for (const table of [
      ['targets', targets, 'lab.csv'],
      ['targets', targets],
    ]) {
      const stored = await api.ok('POST', DATASETS, formOf([asFile(first), asFile(backwards), table]));
      expect(stored).toMatchObject({
        spectra: 2,
        bands: 100,
        warnings: [expect.stringMatching(/"NIR-2".*interpolated/)],
      });
      expect((await plotted(stored.id)).items).toMatchObject([
        { id: first.id, targets: { fat: '20' }, y: first.y.slice(0, 100) },
        { id: second.id, targets: { fat: '7.5' }, y: second.y.slice(0, 100) },
      ]);
    }
  });

  test('names a spectrum that is short or constant, and stores nothing', async () => {
    const before = await api.ok('GET', DATASETS);
    const { x, y } = fresh[1];
    for (const [odd, detail] of [
      [{ id: 'short', x: x.slice(50), y: y.slice(50) }, /"short" runs from 1300 to 1700.*900 to 1700/],
      [{ id: 'flat', x, y: x.map(() => 1) }, /"flat" is constant/],
    ]) {
      expect((await api.send('POST', DATASETS, formOf([fresh[0], odd].map(asFile)))).body).toMatchObject(
        refusal(422, detail),
      );
    }
    expect(await api.ok('GET', DATASETS)).toEqual(before);
  });
});

describe('models', () => {
  test('predict new samples, in their order', async () => {
    const body = { spectra: fresh.map(plain) };
    expect(await predict(species, body)).toMatchObject(fresh.map(({ id, species }) => ({ id, class: species })));
    const errors = (await predict(fat, body)).map(({ value }, row) => Math.abs(value - fresh[row].fat));
    expect(Math.max(...errors)).toBeLessThan(2);
    const clear = fresh.filter(({ tvc }) => tvc < 4.2 || tvc > 7.8);
    expect(await predict(spoilage, { spectra: clear })).toMatchObject(
      clear.map(({ tvc }) => ({ grades: { tvc: tvc > 7 ? 2 : 0 } })),
    );
  });

  test('give one answer for every form of a spectrum', async () => {
    const expected = await predict(fat, { spectra: fresh.slice(0, 2) });
    const files = fresh.slice(0, 2).map((spectrum) => ['file', twoColumns(spectrum), `${spectrum.id}.txt`]);
    const withTargets = meatSpectra(2, { seed: 2 });
    const bare = meatSpectra(2, { seed: 2, ids: ['NIR-1', 'NIR-2'] });
    for (const body of [withTargets, bare, gzipSync(bare), formOf(files), await api.ok('POST', READ, bare)]) {
      expect(await predict(fat, body)).toEqual(expected);
    }
    const [header, first] = cellsOf(await api.ok('POST', `${MODELS}/${fat}/predict`, bare, { accept: 'text/csv' }));
    expect([first[header.indexOf('value')], first[header.indexOf('interval.high')]].map(Number)).toEqual([
      expected[0].value,
      expected[0].interval[1],
    ]);
  });

  test('refuse a spectrum that does not cover their axis', async () => {
    const spectra = [{ id: 'a', x: [400, 500, 600], y: [1, 2, 4] }];
    expect((await api.send('POST', `${MODELS}/${fat}/predict`, { spectra })).body).toMatchObject(
      refusal(422, /400 to 600.*900 to 1700/),
    );
  });

  test.each([
    [{ target: 'fta' }, /"fta".*"fat"/],
    [{ target: 'fat', recipe: { steps: [{ name: 'svn' }], model: { name: 'plsr' } } }, /svn/],
    [{ target: 'fat', recipe: { steps: [], model: { name: 'plsr', components: 0 } } }, /components/],
    [{ target: 'fat', preset: 'best' }, /auto, variety/],
    [{ indicators: [{ column: 'tvc', cuts: [7, 5] }] }, /cuts/],
  ])('%j is refused before a job is made', async (request, detail) => {
    expect((await api.send('POST', MODELS, { dataset, ...request })).body).toMatchObject(refusal(422, detail));
  });

  test('a class with one member is refused before a job is made', async () => {
    const { id } = await api.ok('POST', DATASETS, TABLE.replace('beef', 'horse'));
    expect((await api.send('POST', MODELS, { dataset: id, target: 'class' })).body).toMatchObject(
      refusal(422, /"horse"/),
    );
  });

  test('show the whole of their report, and come back whole from an export', async () => {
    for (const model of [fat, species, spoilage]) {
      const file = await api.ok('GET', `${MODELS}/${model}/export`);
      const { report, name } = await api.ok('GET', `${MODELS}/${model}`);
      expect(report).toEqual(file.report);
      expect(report).toMatchObject({ judgedOn: 'test-rows', rows: { trained: 90, judged: 30 } });
      const copy = await api.ok('POST', `${MODELS}/import`, file);
      expect(copy).toMatchObject({ name, dataset: null, metrics: report.metrics });
      expect(await predict(copy.id, TABLE)).toEqual(await predict(model, TABLE));
    }
  });

  test('an export that has changed is refused', async () => {
    const file = await api.ok('GET', `${MODELS}/${fat}/export`);
    for (const [changed, detail] of [
      [TABLE, /not the export/],
      [{ ...file, format: 2 }, /Upgrade/],
      [{ ...file, report: { ...file.report, axis: 'wide' } }, /report\/axis/],
      [{ ...file, model: { ...file.model, axis: [1] } }, /changed/],
    ]) {
      expect((await api.send('POST', `${MODELS}/import`, changed)).body).toMatchObject(refusal(422, detail));
    }
  });

  test('outlive their dataset, and stop at once when deleted', async () => {
    const { id } = await api.ok('POST', DATASETS, meatSpectra(30));
    const model = await trained(api, { dataset: id, recipe: PLSR, target: 'fat' });
    await api.ok('DELETE', `${DATASETS}/${id}`);
    expect((await api.send('GET', `${DATASETS}/${id}`)).status).toBe(404);
    expect(await predict(model, TABLE)).toHaveLength(120);
    await api.ok('DELETE', `${MODELS}/${model}?reason=drift`);
    expect((await api.send('POST', `${MODELS}/${model}/predict`, TABLE)).status).toBe(404);
    const { rows } = await sql`select 1 from blobs where owner in (${id}, ${model})`.execute(api.services().db);
    expect(rows).toEqual([]);
    expect((await api.ok('GET', '/v1/audit?limit=4')).items).toMatchObject([
      { action: 'spectral-model.deleted', subject: model, reason: 'drift' },
      { action: 'spectra.deleted', subject: id },
      { action: 'spectral-model.trained', subject: model },
      { action: 'spectra.uploaded', subject: id },
    ]);
  });
});

describe('selections', () => {
  test('pick different training rows, and compare the methods on request', async () => {
    const { job } = await api.ok('POST', SELECTIONS, {
      dataset,
      method: 'hac-llr',
      count: 20,
      target: 'fat',
      compare: true,
    });
    const result = await api.done(job);
    const training = cellsOf(TABLE).flatMap(([id, split]) => (split === 'train' ? [id] : []));
    expect(training.filter((id) => result.ids.includes(id))).toHaveLength(20);
    expect(result.curve.methods).toHaveLength(4);
    expect(await api.ok('GET', `${SELECTIONS}/${job}`)).toEqual(result);
    const list = await api.ok('GET', `${SELECTIONS}/${job}`, undefined, { accept: 'text/csv' });
    expect(cellsOf(list).map(([, id]) => id)).toEqual(['id', ...result.ids]);
    expect((await api.send('POST', SELECTIONS, { dataset, method: 'random', count: 91 })).body).toMatchObject(
      refusal(422, /1 to 90/),
    );
  });
});

describe('a key that is held to programs', () => {
  test('reaches their datasets, models and jobs, and no others', async () => {
    const [own, other] = [await api.newProgram(), await api.newProgram()];
    const [holder, stranger] = await Promise.all(
      [own, other].map(({ name }) => api.withKey({ role: 'expert', programs: [name] })),
    );
    const stored = await holder.ok('POST', DATASETS, meatSpectra(30));
    const request = { dataset: stored.id, recipe: PLSR, target: 'fat' };
    const training = (await holder.ok('POST', MODELS, request)).job;
    const picks = { dataset: stored.id, method: 'random', count: 3 };
    const selection = (await holder.ok('POST', SELECTIONS, picks)).job;
    const [{ model }] = await Promise.all([training, selection].map(holder.done));

    for (const [path, id] of [
      [DATASETS, stored.id],
      [MODELS, model],
    ]) {
      expect((await holder.ok('GET', path)).items).toMatchObject([{ id, program: own.name }]);
      expect((await api.ok('GET', `${path}?program=${own.name}`)).items).toMatchObject([{ id }]);
      expect((await stranger.ok('GET', path)).items).toEqual([]);
      expect((await stranger.send('GET', `${path}?program=${own.name}`)).status).toBe(403);
    }
    const calls = (data, made) => [
      ['GET', `${DATASETS}/${data}`],
      ['GET', `${DATASETS}/${data}/spectra`],
      ['POST', MODELS, { ...request, dataset: data }],
      ['POST', SELECTIONS, { ...picks, dataset: data }],
      ['GET', `${MODELS}/${made}`],
      ['GET', `${MODELS}/${made}/export`],
      ['POST', `${MODELS}/${made}/predict`, TABLE],
      ['POST', `/v1/programs/${other.name}/screenings?above=1&model=${made}`, TABLE],
      ['DELETE', `${MODELS}/${made}`],
      ['DELETE', `${DATASETS}/${data}`],
    ];
    const jobs = [
      ['GET', `/v1/jobs/${training}`],
      ['GET', `${SELECTIONS}/${selection}`],
    ];
    for (const [method, path, body] of [...calls(stored.id, model), ...calls(dataset, fat), ...jobs]) {
      expect((await stranger.send(method, path, body)).body).toMatchObject(
        refusal(404, /no (dataset|model|job|selection)/),
      );
    }
  });

  test('must name one of several', async () => {
    const names = [(await api.newProgram()).name, (await api.newProgram()).name];
    const holder = await api.withKey({ role: 'inspector', programs: names });
    expect((await holder.send('POST', DATASETS, TABLE)).body).toMatchObject(refusal(422, /\?program=/));
    expect((await holder.send('POST', `${DATASETS}?program=another`, TABLE)).status).toBe(403);
    expect((await holder.ok('POST', `${DATASETS}?program=${names[1]}`, TABLE)).program).toBe(names[1]);
  });
});

describe('screenings', () => {
  const [beef, pork, chicken] = fresh;
  const screen = (program, query, spectra) => program.ok('POST', `/screenings?${query}`, { spectra });
  const of = (id, spectrum) => ({ ...plain(spectrum), id });

  test('put the suspects that await the laboratory first', async () => {
    const program = await api.newProgram();
    await program.post([sample('waiting', []), sample('analysed', [lead(0.1)])]);
    await screen(program, `model=${species}&expectedClass=Beef`, [
      of('waiting', pork),
      of('unposted', chicken),
      of('analysed', pork),
      of('clear', beef),
    ]);
    expect((await program.get('/screenings')).items).toMatchObject([
      { sample: 'unposted', suspect: true, awaiting: true, verdict: null },
      { sample: 'waiting', suspect: true, awaiting: true, reasons: ['The class is "pork", not "beef".'] },
      { sample: 'clear', suspect: false, awaiting: true, reasons: [] },
      { sample: 'analysed', suspect: true, awaiting: false, verdict: 'pass' },
    ]);
    await program.post([sample('unposted', [lead(0.9)])]);
    expect((await program.get('/screenings?suspect=true&awaiting=true')).items).toMatchObject([{ sample: 'waiting' }]);
    expect((await program.sample('unposted')).screenings).toMatchObject([
      { kind: 'screening', prediction: { class: 'chicken' } },
    ]);
  });

  test('put a suspect candidate first in a plan, however unlikely it is to fail', async () => {
    const program = await api.newProgram();
    const records = (food, value) =>
      Array.from({ length: 10 }, (_, at) => sample(food + at, [lead(at < 5 ? value : 0.1)], { attributes: { food } }));
    await program.post([...records('eel', 0.9), ...records('ham', 0.1)]);
    await program.train();
    const candidates = ['eel', 'ham', 'ham'].map((food, at) => ({ id: `C${at}`, attributes: { food } }));
    const planned = async () => (await program.ok('POST', '/plans', { budget: 2, candidates })).items;
    expect(await planned()).toMatchObject([{ id: 'C0' }, { id: 'C1' }]);
    await screen(program, `model=${species}&expectedClass=beef`, [of('C1', beef), of('C2', pork)]);
    expect(await planned()).toMatchObject([
      { id: 'C2', suspect: true },
      { id: 'C0', suspect: false },
    ]);
  });

  test('change no verdict, risk or rate, and can be removed', async () => {
    const program = await api.newProgram();
    const records = meatProducts(60);
    await program.post(records);
    await program.train();
    const state = () => Promise.all([program.all(), program.get('/summary'), program.get('/risk?by=food')]);
    const before = await state();
    const path = `/samples/${encodeURIComponent(records[0].id)}`;
    const etag = (await program.send('GET', path)).headers.get('etag');
    const { upload, screenings } = await screen(
      program,
      `model=${fat}&above=0`,
      fresh.map((spectrum, row) => of(records[row].id, spectrum)),
    );
    expect(await state()).toEqual(before);
    expect((await program.ok('GET', path, undefined, { 'if-none-match': etag })).screenings).toEqual([screenings[0]]);

    await program.ok('DELETE', `/screenings/${screenings[0].id}?reason=mislabelled`);
    expect((await program.get(path)).screenings).toEqual([]);
    expect((await (await api.newProgram()).send('DELETE', `/screenings/${upload}`)).status).toBe(404);
    await program.ok('DELETE', `/screenings/${upload}`);
    expect((await program.get('/screenings')).items).toEqual([]);
    expect((await program.get('/audit?limit=3')).items).toMatchObject([
      { action: 'screening.removed', details: { removed: 29 } },
      { action: 'screening.removed', reason: 'mislabelled', details: { suspects: [records[0].id] } },
      { action: 'screening.attached', subject: upload, details: { screened: 30 } },
    ]);
  });

  test('find suspects by class, value and grade, and always an outlier', async () => {
    const program = await api.newProgram();
    const [lean, fatty] = [fresh.find((one) => one.fat < 8), fresh.find((one) => one.fat > 17)];
    const [sound, spoiled] = [fresh.find(({ tvc }) => tvc < 4.2), fresh.find(({ tvc }) => tvc > 7.8)];
    for (const [query, clear, suspect] of [
      [`model=${species}&suspectClass=pork&suspectClass=chicken`, beef, pork],
      [`model=${fat}&above=12`, lean, fatty],
      [`model=${fat}&below=12`, fatty, lean],
      [`model=${fat}&above=1000`, beef, noisy(pork)],
      [`model=${spoilage}`, sound, spoiled],
      [`model=${spoilage}&leastGrade=2`, fresh.find(({ tvc }) => Math.abs(tvc - 6) < 0.3), spoiled],
    ]) {
      expect((await screen(program, query, [clear, suspect])).screenings, query).toMatchObject([
        { suspect: false },
        { suspect: true },
      ]);
    }
  });

  test('take any class but a healthy one for suspect, unless told otherwise', async () => {
    const { id } = await api.ok('POST', DATASETS, TABLE.replaceAll('beef', 'Healthy'));
    const model = await trained(api, { dataset: id, recipe: PLS_DA, target: 'class' });
    expect((await screen(await api.newProgram(), `model=${model}`, [beef, pork])).screenings).toMatchObject([
      { suspect: false },
      { suspect: true },
    ]);
  });

  test('keep every scan of a sample, and a scan that is sent again once', async () => {
    const program = await api.newProgram();
    await screen(program, `model=${fat}&above=0&sample=S1`, [beef, beef, pork]);
    await screen(program, `model=${fat}&above=99&sample=S1`, [pork]);
    expect((await program.get('/screenings?sample=S1')).items).toMatchObject([{ suspect: true }, { suspect: false }]);
  });

  test('find their samples in a column, and are refused if nothing names one', async () => {
    const program = await api.newProgram();
    const path = `/screenings?model=${fat}&above=12`;
    const table = meatSpectra(2, { ids: ['scan 1,S1', 'scan 2,S1'] }).replace('id', 'id,sample');
    expect((await program.ok('POST', path, table)).screenings).toMatchObject([{ sample: 'S1' }, { sample: 'S1' }]);
    for (const [body, detail] of [
      [twoColumns(beef), /file has no name/],
      [[beef.x, beef.y, pork.y].join('\n'), /numbers of their rows/],
      [table.replace('scan 2,S1', 'scan 2,'), /"scan 2" needs an id/],
    ]) {
      expect((await program.send('POST', path, body)).body).toMatchObject(refusal(422, detail));
    }
  });

  test('refuse a criterion that makes no sense for the model', async () => {
    const program = await api.newProgram();
    for (const [query, detail] of [
      [`model=${species}`, /Say what is suspect.*"pork"/],
      [`model=${species}&suspectClass=horse`, /no class "horse"/],
      [`model=${species}&above=3`, /does not fit/],
      [`model=${fat}`, /"above", "below"/],
      [`model=${fat}&above=3&below=9`, /every value/],
      [`model=${spoilage}&leastGrade=3`, /worst grade is 2/],
    ]) {
      expect((await program.send('POST', `/screenings?${query}`, TABLE)).body).toMatchObject(refusal(422, detail));
    }
  });
});
