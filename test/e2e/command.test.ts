import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { clientFor } from '../support/client.ts';
import { run } from '../support/command.ts';
import { meatProducts } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { ADMIN_KEY, embeddedStorage, scratchFolder } from '../support/storage.ts';

const api = useService();
const BAD = 'sample_id,sampled_on,analyte,value,limit\nA,2024-03-14,lead,0.8,0.5\nB,2024-03-14,lead,lots,0.5\n';

function workplace(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  const tierwatch = (...args) => run(args, { TIERWATCH_URL: api.url(), TIERWATCH_KEY: ADMIN_KEY }, folder);
  return { folder, tierwatch };
}

test('import creates the program, takes several files, and can wait for the training', async () => {
  const records = meatProducts(2300);
  const { tierwatch } = workplace({
    'large.json': JSON.stringify({ samples: records.slice(0, 2000) }),
    'small.ndjson': records
      .slice(2000)
      .map((one) => JSON.stringify(one))
      .join('\n'),
  });
  const { code, output } = await tierwatch('import', 'large.json', 'small.ndjson', '--program', 'imported', '--wait');
  expect(output).toMatch(
    /large.json \[=+\] 100%[\s\S]*large.json: 2,000 samples[\s\S]*small.ndjson: 300 samples[\s\S]*Generation \d is trained/,
  );
  expect(code).toBe(0);
  expect((await api.program('imported').get('/summary')).samples).toBe(2300);
});

test('import names each error, and saves the rows that it skipped', async () => {
  const { folder, tierwatch } = workplace({ 'bad.csv': BAD });
  const refused = await tierwatch('import', 'bad.csv', '-p', 'skipping');
  expect(refused).toMatchObject({
    code: 1,
    output: expect.stringMatching(/nothing of it is stored[\s\S]*row 3, column "value"/),
  });
  expect(await tierwatch('import', 'bad.csv', '-p', 'skipping', '--dry-run')).toMatchObject({
    code: 1,
    output: expect.stringContaining('"limit" is read as limit'),
  });
  expect((await tierwatch('import', 'bad.csv', 'gone.csv', '-p', 'skipping', '--on-error', 'skip')).output).toContain(
    'no file gone.csv',
  );
  expect((await api.program('skipping').get('/summary')).samples).toBe(0);

  expect(
    (await tierwatch('import', 'bad.csv', '-p', 'skipping', '--on-error', 'skip', '--default', 'food=ham')).code,
  ).toBe(0);
  expect((await api.program('skipping').sample('A')).attributes).toEqual({ food: 'ham' });
  const saved = readdirSync(folder).find((name) => /^bad\.rejected-.*\.csv$/.test(name));
  expect(readFileSync(path.join(folder, saved), 'utf8')).toContain(',B,2024-03-14,lead,lots,');
});

test('keys are made, listed and revoked', async () => {
  const { tierwatch } = workplace({});
  const { output } = await tierwatch('keys', 'create', 'dashboard', '--role', 'viewer');
  const [[id], [key]] = [/[\da-f-]{36}/.exec(output), /tw_\S+/.exec(output)];
  const status = async () => (await clientFor(api.url, key).send('GET', '/v1/programs')).status;
  expect(await status()).toBe(200);
  expect((await tierwatch('keys', 'list')).output).toMatch(/dashboard.*viewer/);
  await tierwatch('keys', 'revoke', id);
  expect(await status()).toBe(401);
});

test('migrate applies the schema once', async () => {
  const { settings } = await embeddedStorage();
  expect(await run(['migrate'], settings)).toMatchObject({ code: 0, output: expect.stringContaining('0001') });
  expect(await run(['migrate'], settings)).toMatchObject({ code: 0, output: expect.stringContaining('up to date') });
});

test.each([
  [['worker'], {}, /needs DATABASE_URL/],
  [['serve'], { REDIS_URL: 'redis://127.0.0.1:1' }, /REDIS_URL needs DATABASE_URL/],
  [['serve'], { TIERWATCH_ADMIN_KEY: 'short' }, /32/],
  [['serve'], { PORT: 'http' }, /PORT/],
  [['keys', 'list'], {}, /TIERWATCH_KEY/],
])('%j with %j says what is wrong', async (args, settings, message) => {
  expect(await run(args, settings, scratchFolder())).toMatchObject({ code: 1, output: expect.stringMatching(message) });
});

test('report, alerts and plan print their answers, or save them', async () => {
  const { folder, tierwatch } = workplace({});
  const program = await api.newProgram();
  await program.post(meatProducts(150));
  await program.train({ params: { trees: 20, learningRate: 0.3 } });
  const ask = (...args) => tierwatch(...args, '-p', program.name);
  expect((await ask('report', '--language', 'zh')).output).toContain('150 个');
  expect(await ask('report', '--issue', '-o', 'year.pdf')).toMatchObject({ code: 1 });
  expect((await ask('report', '--issue', '-o', 'year.docx')).output).toContain('Issued report 1,');
  expect(readFileSync(path.join(folder, 'year.docx'), 'latin1')).toContain('word/document.xml');
  for (const file of ['year.docx', 'nowhere/year.docx'])
    expect(await ask('report', '--issue', '-o', file)).toMatchObject({ code: 1 });
  expect((await program.get('/reports')).items).toHaveLength(1);
  expect((await ask('alerts', '--year', '1999')).output).toBe('There are no such alerts.\n');
  expect((await ask('plan', '--budget', '10', '--by', 'food')).output).toMatch(/^10 samples, of which/m);
});
