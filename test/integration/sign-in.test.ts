import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { readConfig } from '../../dist/config.js';
import { accessOf } from '../../dist/features/sign-in/grants.js';
import { ODD_TEXTS } from '../support/fuzz.ts';
import { browserFor, CLIENT, freeAddress, startProvider } from '../support/provider.ts';
import { useService } from '../support/service.ts';

const PUBLIC_URL = 'https://tierwatch.example.org';
const issuer = await freeAddress();
const SETTINGS = { ...CLIENT, OIDC_ISSUER: issuer, TIERWATCH_PUBLIC_URL: PUBLIC_URL };
const api = useService({ ...SETTINGS, OIDC_GROUPS: '{"Meat team": "inspector:meat"}' });
const provider = await startProvider(issuer, PUBLIC_URL, {
  expert: ['tierwatch-expert'],
  inspector: ['Meat team'],
  visitor: ['staff'],
});
afterAll(provider.stop);

const newBrowser = () => browserFor(provider, api.url);

test('a person signs in, acts under their own name, and signs out', async () => {
  const browser = newBrowser();
  const back = await browser.visit(await browser.begin('expert', '/alerts?program=meat'));
  expect(back.headers.get('location')).toBe(`${PUBLIC_URL}/alerts?program=meat`);
  expect(back.headers.getSetCookie().at(-1)).toMatch(/Max-Age=28800; Path=\/; HttpOnly; Secure; SameSite=Lax$/);
  const headers = { origin: PUBLIC_URL, 'content-type': 'application/json' };
  expect(await browser.status('/v1/programs/fish', { method: 'PUT', headers, body: '{}' })).toBeLessThan(300);
  expect((await api.ok('GET', '/v1/audit?limit=2')).items).toMatchObject([
    { actor: 'expert@example.org', program: 'fish' },
    { actor: 'expert@example.org', action: 'sign-in.started' },
  ]);
  expect(await browser.status('/v1/keys')).toBe(403);
  // A proxy may keep the answer to a request that has no Authorization header, unless it is told not to.
  expect((await browser.visit('/v1/programs/fish/audit')).headers.get('cache-control')).toContain('private');

  const token = browser.cookies.get('tierwatch-sign-in');
  expect(await browser.status('/auth/sign-out', { method: 'POST', headers: { origin: PUBLIC_URL } })).toBe(204);
  browser.cookies.set('tierwatch-sign-in', token);
  expect(await browser.status('/v1/me')).toBe(401);
  const { items } = await api.ok('GET', '/v1/audit?limit=3');
  expect(items).toMatchObject([
    { action: 'sign-in.ended', actor: 'expert@example.org', subject: items[1].keyId },
    { program: 'fish' },
    { action: 'sign-in.started', subject: items[1].keyId, details: { subject: 'expert', role: 'expert' } },
  ]);
  expect(JSON.stringify(items)).not.toContain(token);
});

test('groups give roles and programs, and someone with none gets nothing', async () => {
  const [inspector, visitor] = [newBrowser(), newBrowser()];
  expect(await inspector.signIn('inspector', '//elsewhere.example/')).toBe(`${PUBLIC_URL}/`);
  expect(await (await inspector.visit('/v1/me')).json()).toMatchObject({ role: 'inspector', programs: ['meat'] });
  expect(await visitor.signIn('visitor')).toBe(`${PUBLIC_URL}/?signIn=no-role`);
  expect(await visitor.status('/v1/me')).toBe(401);

  const accessIn = (...roles) => accessOf({ realm: { roles } }, { roleClaims: ['realm.roles'], groups: {} });
  expect(accessIn('tierwatch-viewer', 'tierwatch-expert:meat')).toEqual({ role: 'expert', programs: ['meat'] });
  expect(accessIn('tierwatch-viewer:meat', 'tierwatch-viewer')).toEqual({ role: 'viewer', programs: null });
  expect(accessIn('admin', 'constructor', 'tierwatch-admin:', 'tierwatch-administrators')).toBeNull();
});

test('a wrong, reused or expired code signs nobody in, and nor does another browser’s', async () => {
  const failed = `${PUBLIC_URL}/?signIn=failed`;
  const browser = newBrowser();
  expect(await browser.landing((await browser.begin('expert')).replace('code=', 'code=x'))).toBe(failed);

  const callback = await browser.begin('expert');
  expect(await newBrowser().landing(callback)).toBe(failed);
  const copy = newBrowser();
  for (const [name, value] of browser.cookies) copy.cookies.set(name, value);
  expect(await copy.landing(callback)).toBe(`${PUBLIC_URL}/`);
  expect(await browser.landing(callback)).toBe(failed);

  provider.codeSeconds = 1;
  const late = await browser.begin('expert');
  provider.codeSeconds = 60;
  await setTimeout(1100);
  expect(await browser.landing(late)).toBe(failed);
  expect(await browser.status('/v1/me')).toBe(401);
});

test('a sign-in is refused from another site, and once it is wrong, expired or ended by an admin', async () => {
  const [ended, expired, forged] = [newBrowser(), newBrowser(), newBrowser()];
  await ended.signIn('expert');
  for (const headers of [
    {},
    { origin: 'https://elsewhere.example' },
    { origin: PUBLIC_URL, 'sec-fetch-site': 'same-site' },
  ]) {
    expect(await ended.status('/v1/programs/fish/alerts/scan', { method: 'POST', headers })).toBe(403);
  }
  const signIns = async () =>
    (await api.ok('GET', '/v1/keys')).items.filter(({ signIn }) => signIn).map(({ id }) => id);
  const first = (await signIns()).at(-1);
  await expired.signIn('expert');
  const second = (await signIns()).at(-1);
  forged.cookies.set('tierwatch-sign-in', `${expired.cookies.get('tierwatch-sign-in')}x`);
  const statuses = () => Promise.all([ended, expired, forged].map((browser) => browser.status('/v1/me')));
  expect(await statuses()).toEqual([200, 200, 401]);

  await api.ok('DELETE', `/v1/keys/${first}`);
  await sql`update keys set expires_at = now() where id = ${second}`.execute(api.services().db);
  expect(await statuses()).toEqual([401, 401, 401]);
  expect(await signIns()).not.toEqual(expect.arrayContaining([expect.toBeOneOf([first, second])]));
});

test('odd requests to the pages of sign-in lead nowhere but to the console', async () => {
  for (const odd of [...ODD_TEXTS, '/\\elsewhere.example', '/.//elsewhere.example', '/auth/sign-in', 'é'.repeat(450)]) {
    const browser = newBrowser();
    const query = new URLSearchParams({ next: odd, state: odd, code: odd });
    for (const page of ['sign-in', 'callback'])
      expect([302, 400], odd).toContain(await browser.status(`/auth/${page}?${query}`));
    const [attempt] = browser.cookies.keys();
    if (!attempt) continue;
    const callback = `/auth/callback?state=${attempt.replace('tierwatch-attempt-', '')}`;
    // A browser drops a cookie of over 4,096 bytes.
    expect(attempt.length + browser.cookies.get(attempt).length).toBeLessThan(4096);
    expect(new URL(await browser.landing(callback)).origin, odd).toBe(PUBLIC_URL);
    browser.cookies.set(attempt, encodeURIComponent(odd.toWellFormed()));
    expect(await browser.landing(callback), odd).toBe(`${PUBLIC_URL}/?signIn=failed`);
  }
});

test.each([
  [{ OIDC_ISSUER: 'http://id.example.org' }, /https/],
  [{ OIDC_CLIENT_ID: '' }, /OIDC_CLIENT_ID/],
  [{ TIERWATCH_PUBLIC_URL: '' }, /TIERWATCH_PUBLIC_URL/],
  [{ OIDC_GROUPS: '{"Lab": "chief"}' }, /OIDC_GROUPS/],
])('the settings %j are refused at the start', (wrong, cause) => {
  expect(() => readConfig({ ...SETTINGS, ...wrong })).toThrow(cause);
});
