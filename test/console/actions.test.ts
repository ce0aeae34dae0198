import { expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { useService } from '../support/service.ts';
import { button, confirm, downloaded, drop, link, rows } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

const RECORDS = 'sample_id,sampled_on,food,verdict\nS1,2024,okra,fail\nS2,soon,rice,pass';

test('a file is imported once, its rows left out are found again, and a withdrawal ends "Imported"', async () => {
  const program = await api.newProgram();
  const page = await open('/import', { program: program.name, width: 390 });
  await drop(page, 'okra.csv', RECORDS);
  await rows(page, 'The first samples').getByText('2024', { exact: true }).waitFor();
  await inspect(page, 'import-phone');
  // Both before the page can be drawn again.
  await button(page, /^Import the good/).evaluate((element: HTMLElement) => [element.click(), element.click()]);
  await page.getByRole('heading', { name: 'Imported' }).waitFor();
  expect((await program.get('/jobs')).items.filter(({ kind }) => kind === 'ingest')).toHaveLength(1);

  await button(page, /^Withdraw/).click();
  await confirm(page, 'Withdraw');
  await page.getByRole('heading', { name: 'Imported' }).waitFor({ state: 'detached' });
  await page.goto('/import');
  expect(String(await downloaded(page, 'Download (1)'))).toContain('S2,soon');
  for (const name of ['Sign out', 'Download (1)']) {
    const { x, width } = (await button(page, name).boundingBox())!;
    expect(x + width, name).toBeLessThanOrEqual(390);
  }
});

test('the second click of a double click does nothing, even after the first was answered', async () => {
  const program = await api.newProgram();
  const page = await open('/settings', { program: program.name });
  const training = page.getByRole('switch', { name: 'Train automatically' });
  await training.click();
  await expect.poll(() => training.isChecked(), { timeout: 60_000 }).toBe(true);
  let sent = 0;
  page.on('request', (request) => (sent += Number(request.method() === 'PUT')));
  await training.dispatchEvent('click', { detail: 2 });
  await link(page, 'Audit trail').click();
  await page.getByText('Train automatically: Yes').waitFor();
  expect(sent).toBe(0);
});

test('a mistaken setting is seen, changed and removed, and one is added', async () => {
  const program = await api.newProgram({ verdictWords: { beanstandet: 'pass' }, skipSheets: ['Notes'] });
  const page = await open('/settings?view=reading', { program: program.name, width: 390 });
  await button(page.getByRole('row', { name: 'Word for a verdict beanstandet Pass' }), 'Edit').click();
  await page.getByLabel('Is', { exact: true }).selectOption('Fail');
  await confirm(page, 'Save');
  await button(page.getByRole('row', { name: 'Sheets to skip – Notes' }), 'Remove').click();
  await confirm(page, 'Remove');
  await button(page, 'Add a setting').click();
  await page.getByLabel('Header').fill('Lab ref');
  await page.getByLabel('Meaning of “Lab ref”').selectOption('sample_id');
  await confirm(page, 'Save');
  await page.getByRole('row', { name: 'Column of records Lab ref Sample id' }).waitFor();
  await inspect(page, 'settings-reading');
  expect((await program.get('')).settings).toEqual({
    autoTrain: false,
    verdictWords: { beanstandet: 'fail' },
    columns: { 'Lab ref': 'sample_id' },
  });

  await page.goto('/audit');
  await button(page, '中文').click();
  await page.getByText('判定用语 › beanstandet：不合格').waitFor();
  await page.getByText('跳过的工作表：已移除').waitFor();
  await inspect(page, 'audit-zh');
});

test('a threshold is read as the console writes it or refused, and a rule’s condition can be removed', async () => {
  const program = await api.newProgram({
    alerts: { rules: { mine: { exceedance: 2, attributes: { food: ['okra'] } } } },
  });
  await program.post(RECORDS, '?onError=skip');
  const page = await open('/alerts', { program: program.name });
  await button(page, 'Alert settings').click();
  const rule = page.getByRole('group', { name: 'mine' });
  await rule.getByLabel('Times the limit').fill('1,5');
  await page.getByLabel('Reason').fill('Too many');
  await button(page, 'Save').click();
  await rule.getByText('Write a number such as 1,000 or 0.5.').waitFor();
  expect((await program.get('')).settings.alerts.rules.mine.exceedance).toBe(2);

  await rule.getByLabel('Times the limit').fill('1,000');
  await rule.getByLabel('Food is one of').press('Backspace');
  await confirm(page, 'Save');
  expect((await program.get('')).settings.alerts.rules.mine).toEqual({ exceedance: 1000 });
});
