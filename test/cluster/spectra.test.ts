import { expect, onTestFinished, test } from 'vitest';
import { serve, start } from '../support/command.ts';
import { sample } from '../support/records.ts';
import { measuredSpectra, meatSpectra, onOtherInstrument, PLSR, trained } from '../support/spectra.ts';
import { externalStorage } from '../support/storage.ts';

test('a worker’s spectral model serves in every process, until one deletes it', async () => {
  const { settings, drop } = await externalStorage();
  onTestFinished(drop);
  const first = await serve(settings, '--no-worker');
  const worker = start(['worker'], settings);
  const table = meatSpectra(40);
  const { id: dataset } = await first.ok('POST', '/v1/spectral/datasets', table);
  const path = `/v1/spectral/models/${await trained(first, { dataset, recipe: PLSR, target: 'fat' })}`;
  await worker.stop('SIGKILL');

  const later = await serve(settings, '--no-worker');
  expect(await later.ok('POST', `${path}/predict`, table)).toEqual(await first.ok('POST', `${path}/predict`, table));
  await first.ok('DELETE', path);
  expect((await later.send('POST', `${path}/predict`, table)).status).toBe(404);
});

test('a worker transfers, checks and updates a model for a process that has none', async () => {
  const { settings, drop } = await externalStorage();
  onTestFinished(drop);
  const api = await serve(settings, '--no-worker');
  start(['worker'], settings);
  const upload = async (body) => (await api.ok('POST', '/v1/spectral/datasets', body)).id;
  const modelOf = async (path, body) => (await api.done((await api.ok('POST', path, body)).job)).model;
  const source = await trained(api, { dataset: await upload(meatSpectra(40)), recipe: PLSR, target: 'fat' });
  const dataset = await upload({ spectra: measuredSpectra(40, 1).slice(0, 10).map(onOtherInstrument) });
  const model = await modelOf(`/v1/spectral/models/${source}/transfers`, { dataset });

  const [program, scans] = ['/v1/programs/meat', measuredSpectra(10, 2)];
  await api.ok('PUT', program, {});
  await api.ok('POST', `${program}/screenings?model=${model}&above=20`, { spectra: scans.map(onOtherInstrument) });
  const samples = scans.map(({ id, fat }) =>
    sample(id, [{ analyte: 'fat', value: (fat + 5).toFixed(1), unit: '%', verdict: 'pass' }]),
  );
  await api.ok('POST', `${program}/batches`, { samples });
  await expect
    .poll(async () => (await api.ok('GET', `${program}/alerts?kind=drift`)).items, { timeout: 30_000 })
    .toHaveLength(1);
  const updated = await modelOf(`${program}/models/${model}/updates`, {});
  expect(await api.ok('GET', `/v1/spectral/models/${updated}`)).toMatchObject({ source: model, program: 'meat' });
});
