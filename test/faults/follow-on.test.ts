// What an acknowledged request sets off must still happen, though the process dies straight after its answer.
import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/client.ts';
import { ham } from '../support/incident.ts';
import { useMailServer } from '../support/mail-server.ts';
import { browserFor, CLIENT, freeAddress, startProvider } from '../support/provider.ts';
import { sample } from '../support/records.ts';
import { measuredSpectra, meatSpectra, PLSR, trained } from '../support/spectra.ts';
import { newStorage, restartable } from './support/installation.ts';

const mail = useMailServer();

test('after kill -9, sign-ins stand as they did, alerts are mailed, and the laboratory’s results check a model', async () => {
  const publicUrl = new URL(mail.settings.TIERWATCH_PUBLIC_URL).origin;
  const groups = ['tierwatch-expert'];
  const provider = await startProvider(await freeAddress(), publicUrl, { ana: groups, li: groups });
  onTestFinished(provider.stop);
  const { settings } = await newStorage();
  const service = await restartable({ ...settings, ...mail.settings, ...CLIENT, OIDC_ISSUER: provider.issuer });

  const [meat, mince] = [await service.newProgram(), await service.newProgram()];
  await meat.ok('POST', '/subscriptions', { email: 'duty@example.org' });
  const { id: dataset } = await service.ok('POST', '/v1/spectral/datasets', meatSpectra(80));
  const model = await trained(service, { dataset, recipe: PLSR, target: 'fat' });
  const spectra = measuredSpectra(30, 2);
  await mince.ok('POST', `/screenings?model=${model}&above=20`, { spectra });

  const newBrowser = () => browserFor(provider, () => service.process().url);
  const [ana, li] = [newBrowser(), newBrowser()];
  await ana.signIn('ana');
  await li.signIn('li');
  const cookieOfLi = [...li.cookies].map((pair) => pair.join('=')).join('; ');
  const statuses = async () => [
    await ana.status('/v1/me'),
    await li.status('/v1/me', { headers: { cookie: cookieOfLi } }),
  ];
  expect(await statuses()).toEqual([200, 200]);

  await Promise.all([
    li.visit('/auth/sign-out', { method: 'POST', headers: { origin: publicUrl } }),
    meat.post([ham('H1')]),
    mince.post(
      spectra.map(({ id, fat }) =>
        sample(id, [{ analyte: 'Fat', value: (fat + 2).toFixed(1), unit: '%', verdict: 'pass' }]),
      ),
    ),
  ]);
  await service.process().stop('SIGKILL');
  await service.start();

  expect(await statuses()).toEqual([200, 401]);
  await eventually(() => expect(mail.mailTo('duty@example.org')[0].text).toContain('"H1"'));
  await eventually(async () => expect((await mince.get('/alerts?kind=drift')).items).toHaveLength(1));
  expect(await mince.get(`/models/${model}/check`)).toMatchObject({ state: 'drifted', results: 30 });
});
