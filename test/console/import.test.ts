import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { record, THE_SERVICE } from '../../src/core/audit.ts';
import { requireProgram } from '../../src/core/programs/repository.ts';
import { inspect, useBrowser } from '../support/browser.ts';
import { lead, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { button, confirm, drop, link, rows } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

const settingsOf = async ({ name }) => (await api.ok('GET', `/v1/programs/${name}`)).settings;

test('a doubtful column waits for a decision, and rows are skipped by a word until that is removed', async () => {
  const program = await api.newProgram();
  const page = await open('/import', { program: program.name });
  await drop(
    page,
    'rice.csv',
    [
      'sample_id,sampled_on,analyte,value,unit,limit,Result,Phase',
      'S1,2024-03-14,lead,0.9,mg/kg,0.2,0.3,market',
      'S2,2024-03-14,lead,0.1,mg/kg,0.2,0.4,market',
      'S3,2024-03-14,lead,0.1,mg/kg,0.2,0.4,"trial, internal"',
    ].join('\n'),
  );
  await page.getByText('may hold measured values. Say what it means.').waitFor();
  const meaning = page.getByLabel('Meaning of “Result”');
  expect(await meaning.inputValue()).toBe('');
  expect(await button(page, 'Save and read again').isDisabled()).toBe(true);
  await inspect(page, 'import-doubt');

  await meaning.selectOption('attribute');
  await page.getByLabel('Skip rows by a column').selectOption('Phase');
  const skipped = page.getByRole('combobox', { name: 'Skip rows where “Phase” is' });
  await skipped.click();
  await page.getByRole('option', { name: 'trial, internal' }).click();
  await skipped.press('Escape');
  await button(page, 'Save and read again').click();
  await page.getByText('Void row · Phase').waitFor();
  expect(await rows(page, 'The first samples').count()).toBe(2);
  expect(await settingsOf(program)).toMatchObject({
    columns: { Result: 'attribute' },
    skipRows: { Phase: ['trial, internal'] },
  });
  await inspect(page, 'import-skipped');

  await skipped.press('Backspace');
  await skipped.press('Escape');
  await button(page, 'Save and read again').click();
  await rows(page, 'The first samples').nth(2).waitFor();
  expect((await settingsOf(program)).skipRows).toEqual({});

  await page.getByLabel('Sampling strategy', { exact: true }).selectOption('follow-up');
  await button(page, 'Import').click();
  await link(page, 'See the samples').waitFor();
  expect(await program.sample('S1')).toMatchObject({ verdict: 'fail', strategy: 'follow-up' });
});

test('an encoding and a word for a result are saved, shown and removed, in Chinese', async () => {
  const program = await api.newProgram();
  const columns = {
    순서: 'sample_id',
    수거일: 'sampled_on',
    '세슘-137': { analyte: 'Cs-137', unit: 'Bq/kg', limit: '100' },
  };
  await api.ok('PUT', `/v1/programs/${program.name}`, { columns });
  const page = await open('/import', { program: program.name, locale: 'zh-CN' });
  await drop(page, 'korean.csv', readFileSync(new URL('../unit/reading/cases/korean.csv', import.meta.url)));
  const [word, charset] = [page.getByLabel('检测值或限量“불검출”表示'), page.getByLabel('非 Unicode 文件的编码')];
  await charset.selectOption('euc-kr');
  await word.selectOption('ND');
  await page.getByText('无法识别“불검출”').first().waitFor();
  await inspect(page, 'import-words-zh');
  await button(page, '保存并重新读取').click();
  await page.getByText('已就绪').waitFor();
  expect(await settingsOf(program)).toMatchObject({ charset: 'euc-kr', resultWords: { 불검출: 'ND' } });
  expect([await word.inputValue(), await charset.inputValue()]).toEqual(['ND', 'euc-kr']);

  await word.selectOption('');
  await charset.selectOption('');
  await button(page, '保存并重新读取').click();
  await page.getByText('字符编码为推测').waitFor();
  const { charset: kept, resultWords } = await settingsOf(program);
  expect([kept, resultWords]).toEqual([undefined, {}]);

  await button(page, 'English').click();
  await page.getByText('"불검출" can\'t be read').first().waitFor();
});

test('a column can hold one analyte’s limit', async () => {
  const program = await api.newProgram();
  const page = await open('/import', { program: program.name });
  await drop(page, 'wide.csv', 'sample_id,sampled_on,Blei,Grenze\nS1,2024-03-14,0.9,0.2');
  for (const header of ['Blei', 'Grenze']) {
    await page.getByLabel(`Meaning of “${header}”`).selectOption('result');
    await page.getByLabel(`${header}: Analyte`).fill('lead');
  }
  await page.getByLabel('Grenze: What it holds').selectOption('limit');
  await inspect(page, 'import-holds');
  await button(page, 'Save and read again').click();
  await rows(page, 'The first samples').getByText('Fail').waitFor();
  expect((await settingsOf(program)).columns.Grenze).toEqual({ analyte: 'lead', holds: 'limit' });
});

test('a sample shows the subsamples and the retest of one analyte, and a withdrawal names the failures that it ends', async () => {
  const program = await api.newProgram();
  const results = [
    lead(0.9, { subsample: 'A' }),
    lead(0.8, { subsample: 'B', expressedAs: 'dry matter', decisionLimit: '0.6' }),
    lead(0.1, { subsample: 'A', retest: true }),
  ];
  await program.post([sample('S1', results)]);
  const page = await open('/samples?id=S1', { program: program.name });
  await rows(page, 'Results').first().waitFor();
  expect(await rows(page, 'Results').allInnerTexts()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/subsample B.*basis: dry matter.*decision limit \(CCα\) 0.6/s),
      expect.stringMatching(/Retest.*subsample A/s),
    ]),
  );
  await inspect(page, 'sample-subsamples');

  await link(page, 'Import').click();
  await button(page, /^Withdraw/).click();
  await confirm(page, 'Withdraw');
  await page.getByRole('alert').getByText('S1: Removed').waitFor();
  await inspect(page, 'withdrawn');
});

test('the audit trail lists the verdicts that an upgrade changed', async () => {
  const program = await api.newProgram();
  await program.post([sample('S1', [lead(0.9)])]);
  const { db } = api.services();
  await record(db, {
    programId: (await requireProgram(db, program.name)).id,
    actor: THE_SERVICE,
    action: 'verdicts.changed',
    subject: program.name,
    details: { upgrade: true, verdicts: [{ id: 'S1', from: 'pass', to: 'fail' }] },
  });
  const page = await open('/audit', { program: program.name });
  await page.getByText('Samples with another verdict: 1').click();
  await rows(page, 'Verdicts changed').getByText('Pass → Fail').waitFor();
  await inspect(page, 'audit-upgrade');
  await link(page, 'S1').click();
  await page.getByRole('heading', { name: 'Sample S1' }).waitFor();
});
