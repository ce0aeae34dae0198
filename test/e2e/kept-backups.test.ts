import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { restore } from '../support/backups.ts';
import { serve } from '../support/command.ts';
import { freshStorage } from '../support/storage.ts';

const FOLDER = fileURLToPath(new URL('../backups', import.meta.url));
const releases = readdirSync(FOLDER).filter((name) => /^\d/.test(name));

/** Processors may differ in a sum's last digits. */
const withLeeway = (_name, value) =>
  typeof value === 'number' && !Number.isInteger(value) ? expect.closeTo(value, 8) : value;

test('some backup is kept', () => expect(releases).not.toEqual([]));

test.each(releases)('every kept backup opens and answers as it did: %s', async (release) => {
  const { settings, drop } = await freshStorage();
  onTestFinished(drop);
  await restore(path.join(FOLDER, release, 'tierwatch.backup'), settings);
  const service = await serve(settings);
  const lines = readFileSync(path.join(FOLDER, release, 'answers.ndjson'), 'utf8');
  for (const line of lines.trim().split('\n')) {
    const { method, route, body } = JSON.parse(line);
    const [answer, kept] = [await service.ok(method, route, body), JSON.parse(line, withLeeway).answer];
    // A later release may say more, and derive more attributes.
    if (route.endsWith('/summary')) answer.attributes.length = kept.attributes.length;
    expect(answer, route).toMatchObject(kept);
  }

  // A limit for lead that was loaded before 0.3.0 reaches 铅 only once someone loads it again.
  const { changed } = await service.ok('PUT', '/v1/programs/meat/limits', 'analyte,limit,unit\nlead,0.5,mg/kg\n');
  expect(changed.nowFailing).toBe(['0.1.0', '0.2.0'].includes(release) ? 1 : 0);

  // The audit trail has given each earlier version its time.
  const [sample] = (await service.ok('GET', '/v1/programs/meat/samples?limit=1')).items;
  const read = (query) => service.ok('GET', `/v1/programs/meat/samples/${encodeURIComponent(sample.id)}?${query}`);
  const now = await read('');
  const before = await read(`asOf=${new Date(Date.parse(now.versionBeganAt) - 1).toISOString()}`);
  expect(before).toMatchObject({ version: now.version - 1, generation: now.generation });
});

test('the English that 0.2.0 stored is given in Chinese, where its facts were stored too', async () => {
  const { settings, drop } = await freshStorage();
  onTestFinished(drop);
  await restore(path.join(FOLDER, '0.2.0', 'tierwatch.backup'), settings);
  const service = await serve(settings);
  const read = (route) => service.ok('GET', `/v1/${route}`, undefined, { 'accept-language': 'zh' });
  const { reason, forecast } = await read('programs/meat/generations/1');
  const { report } = await read(`spectral/models/${(await read('spectral/models')).items[0].id}`);
  const [suspect] = (await read('programs/meat/screenings')).items.flatMap(({ reasons }) => reasons);
  const [alert] = (await read('programs/meat/alerts')).items;
  for (const sentence of [reason, forecast.summary, report.notes[0], suspect, alert.message]) {
    expect(sentence).toMatch(/\p{Script=Han}/u);
  }
});
