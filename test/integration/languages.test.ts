import { beforeAll, expect, test } from 'vitest';
import { lead, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { meatSpectra, PLSR, trained } from '../support/spectra.ts';

const api = useService();
const inLanguage = (language) => ({ 'accept-language': language });
const CHINESE = inLanguage('zh-CN,zh;q=0.9,en;q=0.8');

let program: Awaited<ReturnType<typeof api.newProgram>>;
beforeAll(async () => {
  program = await api.newProgram();
  await program.post([sample('A', [lead(9)]), sample('B', [lead(0.1)])]);
  await api.done((await program.ok('POST', '/alerts/scan')).job);
});

test.each([
  ['*', 'en', 'There is no sample "X".'],
  ['fr', 'en', 'There is no sample "X".'],
  ['zh;q=0.5, en-GB', 'en', 'There is no sample "X".'],
  ['fr, zh-Hans;q=0.1', 'zh', '没有样品“X”。'],
  [';;,q=', 'en', 'There is no sample "X".'],
])('Accept-Language: %s gets a refusal in %s, with the same type and code', async (asked, language, detail) => {
  const { body, headers } = await program.send('GET', '/samples/X', undefined, inLanguage(asked));
  expect(body).toMatchObject({
    type: 'urn:tierwatch:not-found',
    detail,
    coded: { detail: { code: 'no-sample', params: { id: 'X' } } },
  });
  expect([headers.get('content-language'), headers.get('vary')]).toEqual([language, 'accept, accept-language']);
});

test.each([
  ['en', '"changes/0/weight" must be >= 0.'],
  ['zh', '“changes/0/weight”不能小于 0。'],
  ['en-x-console', 'The weight must be at least 0.'],
  ['zh-x-console', '权重不能小于 0。'],
])('a member that fails its schema is named as %s needs', async (language, message) => {
  const changes = [{ attribute: 'food', value: 'ham', weight: -1 }];
  const { body } = await program.send('POST', '/corrections', { reason: 'Why not', changes }, inLanguage(language));
  expect(body).toMatchObject({ detail: message, errors: [{ pointer: '/changes/0/weight', message }] });
});

test('an alert in one language is not kept for another, and its CSV has words only', async () => {
  const english = await program.send('GET', '/alerts');
  const known = { 'if-none-match': english.headers.get('etag') };
  expect(english.body.items[0].message).toMatch(/^Sample "A"/);
  expect((await program.send('GET', '/alerts', undefined, known)).status).toBe(304);

  const [alert] = (await program.ok('GET', '/alerts', undefined, { ...known, ...CHINESE })).items;
  expect(alert.message).toContain('样品“A”');
  expect(alert.coded).toEqual(english.body.items[0].coded);
  const csv = await program.ok('GET', '/alerts', undefined, { accept: 'text/csv', ...CHINESE });
  expect(csv).toContain(alert.message);
  expect(csv).not.toContain('coded');
});

test('what a thread says is worded for the caller', async () => {
  const refused = await api.send('POST', '/v1/spectral/read', 'id,900,901,902\na,1,x,3\nb,1,2,3', CHINESE);
  expect(refused.body.errors).toMatchObject([{ code: 'bad-value', message: expect.stringContaining('“x”不是数值') }]);
  const read = await api.ok('POST', '/v1/spectral/read?region=0,0,1,1', meatSpectra(2), CHINESE);
  expect(read).toMatchObject({
    warnings: [expect.stringContaining('区域')],
    coded: { warnings: [{ code: 'region-without-cube' }] },
  });
});

test('a model’s notes keep their codes through its export', async () => {
  const [header, ...rows] = meatSpectra(30).trim().split('\n');
  const { id: dataset } = await api.ok(
    'POST',
    '/v1/spectral/datasets',
    [header, ...rows.map((row) => row.replace(',train,', ',cal,'))].join('\n'),
  );
  const model = await trained(api, { dataset, target: 'fat', recipe: PLSR });
  const { bytes } = await api.send('GET', `/v1/spectral/models/${model}/export`, undefined, CHINESE);
  expect(JSON.parse(bytes).report.notes).toContainEqual(expect.stringContaining('Rows marked "cal"'));
  const { id } = await api.ok('POST', '/v1/spectral/models/import', bytes);
  const { report } = await api.ok('GET', `/v1/spectral/models/${id}`, undefined, CHINESE);
  expect(report.notes).toContainEqual(expect.stringContaining('标记为“cal”的行'));
});
