import { expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { useService } from '../support/service.ts';
import { button, confirm, drop, rows } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

const RECORDS = `sample_id,sampled_on,food,analyte,value,unit
A,2024-03-14,apple,captan,0.9,mg/kg
B,2024-03-14,quince,boscalid,3,mg/kg
`;

test('a table is mapped, previewed, and saved without its bad row', async () => {
  const program = await api.newProgram();
  await program.post(RECORDS);
  const page = await open('/settings?view=limits', { program: program.name });
  await drop(page, 'mrls.csv', 'Index Pesticide,food,MRL\ncaptan,apple,0.5\nboscalid,quince,lots\nbosclaid,pear,1\n');

  await page.getByText('Our guess: check it').waitFor();
  expect(await page.getByLabel('Meaning of “Index Pesticide”').inputValue()).toBe('analyte');
  expect(await button(page, 'Replace the limits').isDisabled()).toBe(true);
  await inspect(page, 'limits-mapping');
  await page.getByLabel('Unit, where the file gives none').fill('mg/kg');
  await button(page, 'Apply and read again').click();

  await page.getByRole('row', { name: 'A Not judged Fail' }).waitFor();
  await page.getByRole('row', { name: /^3 .*MRL.* lots$/ }).waitFor();
  await page.getByRole('row', { name: 'bosclaid Analyte boscalid' }).waitFor();
  expect(await button(page, 'Replace the limits').isDisabled()).toBe(true);
  await page.getByLabel('Skip the rows with errors').check();
  await inspect(page, 'limits-preview');
  expect((await program.get('/limits')).items).toEqual([]);

  await button(page, 'Replace the limits').click();
  await confirm(page, 'Replace the limits');
  await page.getByText('Now failing: 1.').waitFor();
  await page.getByRole('row', { name: 'captan apple 0.5 mg/kg' }).waitFor();
  await rows(page, 'Skipped rows: 1').getByText('boscalid').waitFor();
  await inspect(page, 'limits-saved');
});

test('in Chinese, a misspelt name is shown beside "no verdict changed"', async () => {
  const program = await api.newProgram();
  await program.post(RECORDS);
  const page = await open('/settings?view=limits', { program: program.name, locale: 'zh-CN' });
  await drop(page, '限量.csv', '检验项目,限量,单位\ncaptam,0.5,mg/kg\n铅,0.2,\n');
  await page.getByText('没有单位').first().waitFor();
  await page.getByLabel('跳过有错误的行').check();
  await inspect(page, 'limits-preview-zh');
  await button(page, '替换限量表').click();
  await page.getByRole('dialog').getByRole('textbox').fill('新标准');
  await button(page.getByRole('dialog'), '替换限量表').click();
  await page.getByRole('status').getByText('表中有 2 个名称与样品不匹配').waitFor();
  await page.getByRole('row', { name: 'captam 检验项目 captan' }).waitFor();
  await inspect(page, 'limits-saved-zh');
});
