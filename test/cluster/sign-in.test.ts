import { expect, onTestFinished, test } from 'vitest';
import { backUp, restore } from '../support/backups.ts';
import { serve } from '../support/command.ts';
import { browserFor, CLIENT, freeAddress, startProvider } from '../support/provider.ts';
import { meatProducts } from '../support/records.ts';
import { externalStorage } from '../support/storage.ts';

const PUBLIC_URL = 'https://tierwatch.example.org';

test('a sign-in that begins at one server finishes, holds and ends at another, and no restore brings it back', async () => {
  const storage = await externalStorage();
  onTestFinished(storage.drop);
  const groups = ['tierwatch-expert'];
  const provider = await startProvider(await freeAddress(), PUBLIC_URL, { ana: groups, li: groups });
  onTestFinished(provider.stop);
  const settings = { ...storage.settings, ...CLIENT, OIDC_ISSUER: provider.issuer, TIERWATCH_PUBLIC_URL: PUBLIC_URL };
  const servers = await Promise.all([serve(settings), serve(settings)]);
  const [one, other] = servers;

  /** Its requests go to each server in turn. */
  async function signedIn(person) {
    let requests = 0;
    const browser = browserFor(provider, () => servers[requests++ % servers.length].url);
    expect(await browser.signIn(person)).toBe(`${PUBLIC_URL}/`);
    return browser;
  }
  const statusesOf = async (browser) => [await browser.status('/v1/me'), await browser.status('/v1/me')];
  const [ana, anaAgain, li] = [await signedIn('ana'), await signedIn('ana'), await signedIn('li')];
  expect(await statusesOf(ana)).toEqual([200, 200]);

  const program = await one.newProgram({ requireApproval: true });
  await program.post(meatProducts(150));
  await program.train({ params: { trees: 20, learningRate: 0.3 } });
  const headers = { origin: PUBLIC_URL, 'content-type': 'application/json' };
  const post = (browser, path, body = {}) =>
    browser.status(`/v1/programs/${program.name}${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  expect(await post(ana, '/plans', { name: 'next', budget: 10, by: 'food' })).toBeLessThan(300);
  expect([await post(anaAgain, '/plans/next/approve'), await post(li, '/plans/next/approve')]).toEqual([403, 200]);

  const { key } = await one.ok('POST', '/v1/keys', { name: 'dashboard', role: 'viewer' });
  const file = await backUp(storage.settings);
  await other.ok('DELETE', `/v1/keys/${(await one.ok('GET', '/v1/keys')).items[0].id}`);
  expect([await statusesOf(ana), await statusesOf(anaAgain)]).toEqual([
    [401, 401],
    [200, 200],
  ]);

  await Promise.all(servers.splice(0).map((server) => server.stop('SIGTERM')));
  await restore(file, storage.settings, '--force');
  servers.push(await serve(settings));
  expect(await ana.status('/v1/me')).toBe(401);
  expect(await ana.status('/v1/me', { headers: { authorization: `Bearer ${key}` } })).toBe(200);
});
