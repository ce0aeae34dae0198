import { expect, test } from 'vitest';
import { leadInRice } from '../support/analysis.ts';
import { inspect, useBrowser } from '../support/browser.ts';
import { useService } from '../support/service.ts';
import { button, downloaded, link, rows, tab } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

test('an analyst finds what got worse and who supplied it, and each count opens its own samples', async () => {
  const program = await api.newProgram();
  await program.post(leadInRice());
  await program.ok('POST', '/cases', { title: 'Lead in rice', firm: 'A/B Ltd' });

  const page = await open('/', { program: program.name, width: 390 });
  await page.getByText('Samples taken from Jan 2022 to Dec 2023.').waitFor();
  await rows(page, 'Riskiest analytes').filter({ hasText: 'lead' }).getByRole('link', { name: '15' }).click();
  await page.getByText('Samples: 15 · Failing: 15').waitFor();
  await page.goBack();

  await tab(page, 'Compare periods').click();
  await page.getByText('The failure rate is 17.5% (35 of 200), against 10.0% (20 of 200).').waitFor();
  const worst = rows(page, 'Where it changed').first();
  expect(await worst.locator('summary').innerText()).toMatch(/rice\s+Worse/);
  await inspect(page, 'compare');
  await worst.getByRole('link', { name: '100' }).first().click();
  await page.getByText('Samples: 100 · Failing: 15').waitFor();
  await page.goBack();

  await tab(page, 'Suppliers').click();
  await link(page, 'A/B Ltd').waitFor();
  await inspect(page, 'suppliers');
  await link(page, 'A/B Ltd').click();
  expect(await rows(page, 'What it failed on').first().innerText()).toMatch(/lead\s+15\s+3/);
  await link(page, 'Lead in rice').waitFor();
  await page.getByRole('region', { name: 'Alerts' }).getByRole('link', { name: /lead/ }).first().waitFor();
  await inspect(page, 'supplier');
  expect(String(await downloaded(page, 'CSV'))).toContain('packer,A/B Ltd,58,21');
});

test('samples that give only a year are charted by year, and the report starts on the last year that is over', async () => {
  const program = await api.newProgram();
  const now = new Date().toISOString().slice(0, 10);
  const lines = ['A,2021,Acme,fail', 'B,2021,Acme,pass', 'C,2022-03-14,Acme,pass', `D,${now},Acme,pass`];
  await program.post(['sample_id,sampled_on,producer,verdict', ...lines].join('\n'));

  const page = await open('/', { program: program.name });
  await page.getByRole('heading', { name: 'Failure rate by year' }).waitFor();
  await page
    .getByLabel(/Failure rate by year/)
    .and(page.locator('select'))
    .selectOption('month');
  await page.getByText('Left out, as their date is only a year: 2.').waitFor();

  await tab(page, 'Report').click();
  expect(await page.getByLabel('Year', { exact: true }).inputValue()).toBe('2022');

  await tab(page, 'Suppliers').click();
  await link(page, 'Acme').click();
  await button(page.getByRole('region', { name: 'Over time' }), 'Show as a table').click();
  expect(await rows(page, 'Over time').last().innerText()).toMatch(/^2021\s+1 \/ 2/);
});
