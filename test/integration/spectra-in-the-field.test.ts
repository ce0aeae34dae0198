import { beforeAll, expect, test, vi } from 'vitest';
import { sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import {
  cellsOf,
  formOf,
  measuredSpectra,
  meatSpectra,
  onOtherInstrument,
  PLSR,
  trained,
  twoColumns,
} from '../support/spectra.ts';

const api = useService();
const [DATASETS, MODELS] = ['/v1/spectral/datasets', '/v1/spectral/models'];
const fresh = measuredSpectra(30, 2);
const predict = (model, spectra) => api.ok('POST', `${MODELS}/${model}/predict`, { spectra });
const errorOf = ({ predictions }) =>
  Math.hypot(...predictions.map(({ value }, row) => value - fresh[row].fat)) / Math.sqrt(30);
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });

let dataset: string;
let fat: string;
beforeAll(async () => {
  dataset = (await api.ok('POST', `${DATASETS}?name=mince`, meatSpectra(80))).id;
  fat = await trained(api, { dataset, recipe: PLSR, target: 'fat', name: 'Fat' });
});

test('the suggested standards make a model for another instrument, which survives an export', async () => {
  const { items } = await api.ok('GET', `${MODELS}/${fat}/standards`);
  const scans = measuredSpectra(80, 1).filter(({ id }) => items.some((standard) => standard.id === id));
  const upload = async (some) =>
    (await api.ok('POST', `${DATASETS}?name=handset`, { spectra: some.map(onOtherInstrument) })).id;
  const path = `${MODELS}/${fat}/transfers`;
  expect((await api.send('POST', path, { dataset: await upload(scans.slice(6)) })).body).toMatchObject({
    status: 422,
    detail: expect.stringMatching(/5 standards, and has 4/),
  });

  const { job } = await api.ok('POST', path, { dataset: await upload(scans) });
  const { model } = await api.done(job);
  const moved = fresh.map(onOtherInstrument);
  expect(errorOf(await predict(model, moved))).toBeLessThan(errorOf(await predict(fat, moved)) / 3);
  expect(await api.ok('GET', `${MODELS}/${model}`)).toMatchObject({
    name: 'Fat → handset',
    source: fat,
    datasetName: 'mince',
    report: { transfer: { standards: 10, paired: 10 } },
  });
  expect((await api.ok('GET', '/v1/spectral/jobs')).items).toMatchObject([
    { id: job, model, source: fat, datasetName: 'handset' },
    { model: fat, target: 'fat' },
  ]);
  const copy = await api.ok('POST', `${MODELS}/import`, await api.ok('GET', `${MODELS}/${model}/export`));
  expect((await predict(copy.id, moved)).predictions).toEqual((await predict(model, moved)).predictions);
});

test('a model of genuine samples makes suspects of others', async () => {
  const genuine = measuredSpectra(120, 1).filter(({ species }) => species === 'beef');
  const model = await trained(api, {
    dataset: (await api.ok('POST', DATASETS, { spectra: genuine })).id,
    task: 'authenticity',
  });
  const [beef, pork] = fresh;
  const program = await api.newProgram();
  expect((await program.ok('POST', `/screenings?model=${model}`, { spectra: [beef, pork] })).screenings).toMatchObject([
    { suspect: false, prediction: { authentic: true } },
    { suspect: true, prediction: { authentic: false } },
  ]);
  expect((await api.ok('POST', `${MODELS}/import`, await api.ok('GET', `${MODELS}/${model}/export`))).task).toEqual({
    kind: 'authenticity',
    falseAlarms: 0.05,
  });
});

test('the laboratory’s results show drift, raise an alert, widen the intervals and update the model', async () => {
  const program = await api.newProgram();
  const check = `/models/${fat}/check`;
  await program.ok('POST', `/screenings?model=${fat}&above=20`, { spectra: fresh });
  expect((await program.send('POST', `/models/${fat}/updates`, {})).status).toBe(422);
  const [before] = (await predict(fat, [fresh[0]])).predictions;

  // The records come later, spell the ids in another way, and find 2% more fat, in g/kg.
  const report = (more) =>
    program.post(
      fresh.map(({ id, fat }) =>
        sample(id.replace('NIR-', 'nir '), [
          { analyte: 'Fat', value: (10 * (fat + more)).toFixed(1), unit: 'g/kg', verdict: 'pass' },
        ]),
      ),
      '?mode=replace',
    );
  await report(2);
  await eventually(async () => expect(await program.get(check)).toMatchObject({ state: 'other-unit', results: 30 }));
  await program.ok('PUT', check, { unit: '%' });
  await eventually(async () => expect((await program.get(check)).state).toBe('drifted'));
  expect((await program.get(check)).items.at(-1).bias).toBeCloseTo(-2, 0);
  expect((await program.get('/alerts?kind=drift')).items).toMatchObject([
    {
      state: 'open',
      drift: { model: fat },
      message: expect.stringMatching(/"Fat" has drifted.* \d+ of them fell within the range that it predicted/),
    },
  ]);
  const [widened] = (await predict(fat, [fresh[0]])).predictions;
  expect(widened).toMatchObject({ value: before.value, doubt: 'laboratory' });
  expect(widened.interval[1]).toBeGreaterThan(fresh[0].fat + 2);

  const { model } = await api.done((await program.ok('POST', `/models/${fat}/updates`, {})).job);
  const later = measuredSpectra(20, 3);
  const errors = (await predict(model, later)).predictions.map(({ value }, row) => value - later[row].fat - 2);
  expect(Math.hypot(...errors) / Math.sqrt(20)).toBeLessThan(1);

  await report(0);
  await eventually(async () => expect((await program.get(check)).state).toBe('in-control'));
  expect((await predict(fat, [fresh[0]])).predictions).toEqual([before]);
});

test('a screening is matched as people write ids, is suspect by its interval, and can be undone', async () => {
  const program = await api.newProgram();
  await program.post([sample('M-5', [])]);
  const [{ value, interval }] = (await predict(fat, [fresh[0]])).predictions;
  const files = () => formOf(['M-5.0', 'M-6.0'].map((name) => ['file', twoColumns(fresh[0]), name]));
  const attach = (above) => program.ok('POST', `/screenings?model=${fat}&above=${above}`, files());
  expect(await attach((value + interval[1]) / 2)).toMatchObject({
    suspect: 2,
    unmatched: 1,
    screenings: [{ sample: 'M-5', reasons: [expect.stringMatching(/interval.*reaches/)] }, { sample: 'M-6' }],
    warnings: [expect.stringContaining('M-6')],
  });
  const again = await attach(99);
  expect(again).toMatchObject({ suspect: 0, cleared: 2 });
  await program.ok('DELETE', `/screenings/${again.upload}`);
  expect((await program.get('/screenings')).items).toMatchObject([{ suspect: true }, { suspect: true }]);
});

test('downloads name the sample, the quantity, the model and its dataset', async () => {
  const scans = meatSpectra(2, { ids: ['S1', 'S1'] }).replace('id', 'sample');
  const [header, row] = cellsOf(
    (await api.ok('POST', `${MODELS}/${fat}/predict?format=csv`, scans)).replace('\ufeff', ''),
  );
  expect(Object.fromEntries(header.map((name, at) => [name, row[at]]))).toMatchObject({
    id: 'S1#1',
    sample: 'S1',
    target: 'fat',
    modelName: 'Fat',
    datasetName: 'mince',
  });
});

test('a pick list names each sample once, and none that the laboratory has analysed', async () => {
  const program = await api.newProgram();
  await program.post([sample('S1', [], { verdict: 'pass' })]);
  const scans = meatSpectra(8, { ids: ['S1', 'S2', 'S3', 'S4'].flatMap((id) => [id, id]) }).replace('id', 'sample');
  const { id } = await api.ok('POST', `${DATASETS}?program=${program.name}`, scans);
  const { ids } = await api.done(
    (await api.ok('POST', '/v1/spectral/selections', { dataset: id, method: 'kennard-stone', count: 3 })).job,
  );
  expect(ids.sort()).toEqual(['S2', 'S3', 'S4']);
});
