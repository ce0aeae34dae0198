import { expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { DOSES, FOODS } from '../support/reference.ts';
import { useService } from '../support/service.ts';
import { button, file, link, rows } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

const RECORDS = `sample_id,sampled_on,food,analyte,value,unit,limit
A,2024-03-14,F5,examplamide,1,mg/kg,2
A,2024-03-14,F5,fictiphos,0.02,mg/kg,2
B,2024-03-15,F3,examplamid,0.2,mg/kg,0.1
C,2024-03-16,F4,mockazole,0.2,mg/kg,2
`;
const PORTIONS = `food,population,body_weight_kg,large_portion_g,unit_weight_g,variability_factor,mean_daily_g
Table grapes,children,15.2,221.67,554.37,5,20
`;

test('an admin loads doses and mends a name, and the harm shows with its working', async () => {
  const program = await api.newProgram();
  await program.post(RECORDS);
  await api.ok('PUT', '/v1/reference/foods', FOODS);
  await api.ok('PUT', '/v1/reference/portions', PORTIONS);
  const page = await open('/settings?view=reference', { program: program.name, refusals: [422] });
  const doses = page.getByRole('region', { name: 'Doses' });
  const load = (content: string) => doses.locator('input[type=file]').setInputFiles(file('doses.csv', content));
  await load('substance,arfd\nA,some\n');
  await doses.getByRole('row', { name: /^2 .*is not a dose/ }).waitFor();
  await load(DOSES);
  await doses.getByText('it matches 75.0% of the findings').waitFor();
  await doses.getByText('Names that match nothing').click();
  await inspect(page, 'reference');
  await button(doses, 'Add an alias').click();
  await page.getByLabel('Its name in the table').fill('examplamid');
  await button(page, 'Save').click();
  await doses.getByText('it matches 100.0% of the findings').waitFor();

  await link(page, 'Overview').click();
  await rows(page, 'Harm').filter({ hasText: '243.1% of ARfD' }).waitFor();
  await rows(page, 'Chronic exposure').filter({ hasText: '13%' }).waitFor();
  await button(page, 'Pome fruits').click();
  await rows(page, 'Foods by group').filter({ hasText: 'Pears' }).waitFor();
  await inspect(page, 'harm-overview');
  await page.getByRole('region', { name: 'Harm' }).getByRole('link', { name: '1' }).first().click();
  await rows(page, 'Samples').filter({ hasText: '243.1% of ARfD' }).waitFor();
  expect(await rows(page, 'Samples').count()).toBe(1);
  await inspect(page, 'harm-samples');
  await link(page, 'A').click();
  await page.getByText('1 mg/kg × 221.67 g × 5 ÷ 15.2 kg ÷ 0.03 mg/kg = 243.1%').waitFor();
  await page.getByText('a portion could reach the acute reference dose of examplamid').waitFor();
  expect(await rows(page, 'Harm').first().innerText()).toMatch(/^examplamid/);
  await inspect(page, 'harm-sample');

  const phone = await open('/samples?id=A', { program: program.name, locale: 'zh-CN', width: 390 });
  await phone.getByText('未制定安全剂量', { exact: true }).waitFor();
  await inspect(phone, 'harm-sample-zh');
});
