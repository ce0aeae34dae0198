import { expect, onTestFinished, test } from 'vitest';
import { serve, start } from '../support/command.ts';
import { meatSpectra, PLSR, trained } from '../support/spectra.ts';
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
