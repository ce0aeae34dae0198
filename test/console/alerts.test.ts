import { beforeAll, expect, test } from 'vitest';
import { meatProducts } from '../../dist/bin/demo/meat-products.js';
import { inspect, useBrowser } from '../support/browser.ts';
import { useService } from '../support/service.ts';
import { button, confirm, link, rows } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

let program: Awaited<ReturnType<typeof api.newProgram>>;
const openAlert = async (kind: string, analyte: string) =>
  (await program.get(`/alerts?state=open&kind=${kind}`)).items.find(({ segment }) => segment.analyte === analyte);

beforeAll(async () => {
  program = await api.newProgram();
  await program.post(meatProducts(10_000, 1, { warnings: true }));
  await api.done((await program.ok('POST', '/alerts/scan')).job);
});

test('an inspector goes from an alert to its samples, acknowledges it and closes it', async () => {
  const alert = await openAlert('failures', 'lead');
  const { key } = await api.ok('POST', '/v1/keys', { name: 'inspector', role: 'inspector' });
  const page = await open('/', { program: program.name, key });
  const kinds = page.getByRole('region', { name: 'Open alerts' }).locator('.tag');
  await kinds.first().waitFor();
  expect(new Set((await kinds.allTextContents()).slice(0, 3)).size).toBe(3);
  // A rise that still goes on comes first, though others were raised later.
  const rises = (await program.get('/alerts?state=open&kind=failures')).items;
  const [latest] = rises.toSorted((a, b) => b.lastOn.localeCompare(a.lastOn));
  const day = new Date(latest.lastOn).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
  expect(await page.getByRole('region', { name: 'Open alerts' }).innerText()).toContain(
    `${day} · ${latest.observed} failed`,
  );
  await link(page, 'All open alerts').click();
  await page.getByLabel('Kind').selectOption('More failures');
  await page.waitForURL(/kind=failures/);
  await inspect(page, 'alerts');
  expect(await button(page, 'Alert settings').count()).toBe(0);

  await page.getByRole('link', { name: Object.values(alert.segment).join(' · ') }).click();
  await page.getByText(`${alert.observed} of ${alert.samples} samples have failed`).waitFor();
  await page.getByRole('img', { name: 'The chart that raised it' }).locator('canvas').waitFor();
  await inspect(page, 'alert');

  await page.getByRole('link', { name: /^Open in Samples/ }).click();
  await page.waitForURL(new RegExp(`/samples.*alert=${alert.id}`));
  await rows(page, 'Samples').first().waitFor();
  const listed = await rows(page, 'Samples').getByRole('link').allTextContents();
  const own = await program.get(`/samples?alert=${alert.id}&sort=-sampledOn&limit=50`);
  expect(listed).toEqual(own.items.map(({ id }) => id));

  await page.goBack();
  // A dialog that is left gives the keyboard its place back.
  await button(page, 'Acknowledge').press('Enter');
  await page.getByRole('dialog').getByLabel('Reason').press('Escape');
  await button(page, 'Acknowledge').and(page.locator(':focus')).waitFor();
  for (const [verb, state, reason] of [
    ['Acknowledge', 'acknowledged', 'Visiting the plant.'],
    ['Close the alert', 'closed', '<b>Recalled</b>'],
    ['Reopen', 'open', 'Still on sale.'],
  ]) {
    await button(page, verb).click();
    await confirm(page, verb, reason);
    await page.getByRole('listitem').filter({ hasText: reason }).waitFor();
    expect(await program.get(`/alerts/${alert.id}`)).toMatchObject({ state, reason, handledBy: 'inspector' });
  }
});

test('a viewer reads alerts in Chinese on a tablet, and is offered no change', async () => {
  const { key } = await api.ok('POST', '/v1/keys', { name: 'viewer', role: 'viewer' });
  const visit = { program: program.name, key, locale: 'zh-CN', width: 768 } as const;
  const creep = await open(`/alerts?id=${(await openAlert('levels', 'cadmium')).id}`, visit);
  await creep.getByText(/检验项目“cadmium”.*正在接近限量/).waitFor();
  await inspect(creep, 'alert-levels-zh');
  expect(await button(creep, '确认').count()).toBe(0);

  const result = await open(`/alerts?id=${(await openAlert('result', 'salmonella')).id}`, visit);
  await result.getByText(/样品“MP1-010000”.*不合格：“salmonella”/).waitFor();
  await inspect(result, 'alert-result-zh');
});

test('on a phone, an inspector finds the alerts on one analyte, and closes several together', async () => {
  const { items } = await program.get('/alerts?state=open&limit=50');
  const onLead = (await program.get('/alerts?state=open&analyte=lead')).items;
  const page = await open('/alerts', { program: program.name, width: 390 });
  await inspect(page, 'alerts-phone');
  await page.getByRole('search').getByLabel('Analyte').fill('Lead');
  await page.keyboard.press('Enter');
  const listed = page.getByRole('list', { name: 'Alerts' }).getByRole('listitem');
  await expect.poll(() => listed.count(), { timeout: 30_000 }).toBe(onLead.length);
  await page.goBack();
  await expect.poll(() => listed.count(), { timeout: 30_000 }).toBe(items.length);
  await page.getByLabel('Choose all on this page').check();
  await button(page, `Close ${items.length} alerts`).click();
  await confirm(page, `Close ${items.length} alerts`, 'One incident.');
  await page.getByText('No such alerts').waitFor();
  await page.goto(`/alerts?id=${items.find(({ kind }) => kind === 'failures').id}`);
  await page.getByText('One incident.').waitFor();
  await inspect(page, 'alert-phone');
});

test('an expert sets what raises an alert, and settings that the form lacks stay', async () => {
  const hams = { exceedance: 2, attributes: { food: ['ham'] } };
  const quiet = await api.newProgram({ alerts: { rules: { hams, old: { severity: 2 } } } });
  const page = await open('/alerts', { program: quiet.name });
  await page.getByText('No such alerts').waitFor();
  await button(page, 'Alert settings').click();
  const rule = (name: string) => page.getByRole('group', { name, exact: true });
  await page.getByLabel('False trend alerts a year').fill('12');
  await rule('Far past the limit').getByLabel('Times the limit').fill('2.5');
  await rule('Producer fails again').getByRole('switch').uncheck();
  await rule('hams').getByLabel('Times the limit').clear();
  await rule('old').getByRole('button', { name: 'Remove the rule' }).click();
  await page.getByLabel('Name of a new rule').fill('herbicide');
  await button(page, 'Add the rule').click();
  await rule('herbicide').getByLabel('One of these analytes').pressSequentially('2,4-D');
  await page.getByLabel('Reason').fill('More staff.');
  await inspect(page, 'alert-settings');
  await button(page, 'Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  expect((await quiet.get('')).settings.alerts).toEqual({
    falseAlertsPerYear: 12,
    rules: {
      exceedance: { exceedance: 2.5 },
      repeat: { enabled: false, repeatWithinDays: 365 },
      hams: { attributes: hams.attributes },
      herbicide: { analytes: ['2,4-D'] },
    },
  });
});
