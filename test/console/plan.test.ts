import { read, utils } from '@e965/xlsx';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { lead, meatProducts } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { button, downloaded } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

async function sheetFrom(page: Page, name: string) {
  const { Sheets, SheetNames } = read(await downloaded(page, name));
  return utils.sheet_to_json<Record<string, string | number>>(Sheets[SheetNames[0]]);
}

let program: Awaited<ReturnType<typeof api.newProgram>>;
beforeAll(async () => {
  program = await api.newProgram();
  await program.post(meatProducts(6000));
  await program.train();
});

test('a budget gives a plan, whose downloads and address repeat it', async () => {
  const page = await open('/plan', { program: program.name });
  await page.getByLabel('Budget').fill('120');
  await page.getByLabel('Cap per segment').fill('15');
  await page.getByLabel('Drawn by lot').fill('25');
  await page.getByLabel('Starts on').fill('2025-08-01');
  await button(page, 'Make the plan').click();
  await page.getByText('30 of them drawn by lot').waitFor();
  await inspect(page, 'plan');

  const request = { budget: 120, by: ['food', 'origin'], cap: 15, randomShare: 0.25, date: '2025-08-01' };
  const { items } = await program.ok('POST', '/plans', request);
  const planned = items.map(({ segment, samples }) => ({ ...segment, samples }));
  expect(await sheetFrom(page, 'Download CSV')).toMatchObject(planned);
  expect(await sheetFrom(page, 'Download for Excel')).toMatchObject(planned);

  const { pathname, search } = new URL(page.url());
  const shared = await open(pathname + search, { locale: 'zh-CN', width: 768 });
  await shared.getByText('其中 30 个为随机抽取').waitFor();
  expect(await shared.locator('table').first().locator('tbody td:nth-child(3)').allTextContents()).toEqual(
    items.map(({ samples }) => String(samples)),
  );
  await inspect(shared, 'plan-zh');
});

test('a plan is stored, changed, approved and followed', async () => {
  const page = await open('/plan?budget=40&by=food&date=2025-08-01&randomShare=0', { program: program.name });
  const confirm = async (name: string) => {
    await page.getByRole('dialog').getByLabel('Reason').fill('Agreed');
    await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  };
  await button(page, 'Store the plan').click();
  await page.getByLabel('Name').fill('Next year');
  await button(page, 'Save').click();
  await button(page, 'Change').first().click();
  await page.getByRole('dialog').getByLabel('Samples').fill('3');
  await confirm('Save');
  await page.getByText('Changed by hand').waitFor();
  await button(page, 'Approve').click();
  await confirm('Approve');
  await page.getByText('Approved by admin').waitFor();
  await inspect(page, 'plan-stored');

  const { items } = await program.get('/plans/Next year');
  await program.post([{ id: 'P1', sampledOn: '2025-08-02', attributes: items[0].segment, results: [lead(0.9)] }]);
  await page.getByRole('tab', { name: 'Progress' }).click();
  await page.getByText('Batches taken for this plan').click();
  await page.getByRole('option', { name: /\b1 samples/ }).click();
  await page.getByText('in 1 judged samples').waitFor();
  const narrow = await open('/plan?plan=Next year&view=progress', {
    program: program.name,
    locale: 'zh-CN',
    width: 390,
  });
  await narrow.getByText('已判定 1 个样品').waitFor();
  await inspect(narrow, 'plan-progress-zh');
});

test('where a second expert must approve, the author is told so and has no button', async () => {
  await program.ok('PUT', '', { requireApproval: true });
  await program.ok('POST', '/plans', { name: 'Strict', budget: 40, by: ['food'], date: '2025-08-01' });
  for (const [locale, why, approve] of [
    ['en-GB', 'a second expert must approve it', 'Approve'],
    ['zh-CN', '要求由另一位专家批准', '批准'],
  ]) {
    const own = await open('/plan?plan=Strict', { program: program.name, locale });
    await own.getByText(why).waitFor();
    expect(await button(own, approve).count()).toBe(0);
    await inspect(own, `plan-own-${locale}`);
  }
  const { key } = await api.ok('POST', '/v1/keys', { name: 'second', role: 'expert' });
  const other = await open('/plan?plan=Strict', { program: program.name, key });
  await button(other, 'Approve').waitFor();
  expect(await other.getByText('a second expert must approve it').count()).toBe(0);
});

test('a file of candidates is ranked, and minimums past the budget are refused', async () => {
  const page = await open('/plan?budget=5&by=food&minimum=9', { program: program.name, refusals: [422] });
  await page.getByText('That was not accepted').waitFor();

  await page.getByLabel('Minimum per segment').clear();
  const lots = 'sample_id,food,origin,packaging\n<i>L1</i>,ham,Jilin,can\nL2,braised meat,Henan,loose\n';
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'lots.csv', mimeType: 'text/csv', buffer: Buffer.from(lots) });
  await page.getByText('List: lots.csv').waitFor();
  await page.getByLabel('Drawn by lot').fill('0');
  await button(page, 'Make the plan').click();
  await page.getByText('only 2 of the 5 samples').waitFor();
  expect(await page.locator('tbody td:first-child').allTextContents()).toEqual(['L2', '<i>L1</i>']);
  expect(await sheetFrom(page, 'Download CSV')).toHaveLength(2);
  await inspect(page, 'plan-candidates');
});

test('it says when there is no forecast, and warns of one that has not proved itself', async () => {
  const small = await api.newProgram();
  await small.post(meatProducts(60));
  const page = await open('/plan', { program: small.name });
  await page.getByText('No forecast yet').waitFor();
  await small.train();
  await page.reload();
  await page.getByRole('alert').getByText('The forecast has not been tested').waitFor();

  // Every tenth fails, and nothing tells them apart.
  const alike = ({ id, sampledOn }, row) => ({ id: `L-${id}`, sampledOn, results: [lead(row % 10 ? 0.1 : 0.9)] });
  await small.post(meatProducts(1500).map(alike));
  await small.train();
  await page.reload();
  await page.getByRole('alert').getByText('The forecast has not beaten the simple alternatives').waitFor();
  await inspect(page, 'plan-unproved');
});
