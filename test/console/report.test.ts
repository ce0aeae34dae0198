import { expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { meatProducts } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { button, downloaded, link, rows, tab } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

test('an expert issues a report, reads a sample as it stood, and exports SSD2', async () => {
  const program = await api.newProgram();
  await program.post([
    ...meatProducts(150),
    { id: 'clean', sampledOn: '2024-06-01', attributes: { food: 'ham' }, verdict: 'pass' },
  ]);
  await program.train({ params: { trees: 20, learningRate: 0.3 } });

  const page = await open('/', { program: program.name, width: 390, refusals: [404] });
  await tab(page, 'Report').click();
  await page.getByText('Prevalence rests on routine samples').waitFor();
  await button(page, 'Issue this report').click();
  await page.getByLabel('Title (optional)').fill('Meat <2024>');
  await button(page.getByRole('dialog'), 'Issue this report').click();
  await rows(page, 'Issued reports').getByText('1. Meat <2024>').waitFor();
  await inspect(page, 'report-narrow');

  await page.goto(new URL(`samples?program=${program.name}&id=clean`, page.url()).href);
  await link(page, 'Evidence sheet').click();
  await page.getByText('Nothing was detected in this sample.').waitFor();
  await rows(page, 'From samples like it').getByText('Food: ham').waitFor();
  await inspect(page, 'evidence-narrow');
  await page.getByLabel('At the end of (UTC)').fill('2020-01-01');
  await page.getByText('at that time').waitFor();

  await page.goto(new URL(`samples?program=${program.name}`, page.url()).href);
  await button(page, 'SSD2').click();
  await rows(page, 'What is missing').getByText('sampCountry').first().waitFor();
  expect(String(await downloaded(page, 'Download the SSD2 file'))).toContain('sampStrategy,sampId');
});
