import { expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { lead, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { button, confirm } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

test('an expert corrects a food and says what a method tests for', async () => {
  const program = await api.newProgram();
  await program.post(['Rice', 'Ackee'].map((food) => sample(food, [lead(0.1)], { attributes: { food } })));
  const page = await open('/settings', { program: program.name });
  await page.getByRole('tab', { name: 'Foods and scope' }).click();

  await page
    .getByRole('row', { name: /^Ackee/ })
    .getByRole('button', { name: 'Correct' })
    .click();
  await page.getByRole('dialog').getByLabel('Food group').selectOption('tropical and other fruit');
  await confirm(page, 'Save');
  await page.getByRole('row', { name: 'Ackee Corrected tropical and other fruit' }).waitFor();

  async function enter(label: string, name: string) {
    const field = page.getByRole('dialog').getByLabel(label).first();
    await field.fill(name);
    await field.press('Enter');
    await field.blur();
  }
  await button(page, 'Add a method').click();
  await page.getByRole('textbox', { name: 'Method' }).fill('Screen');
  for (const analyte of ['lead', '2,4-D']) await enter('Analytes', analyte);
  await page.getByLabel('Only for some samples, by').selectOption('food_group');
  await enter('Food group is one of', 'cereals');
  await inspect(page, 'settings-method');
  await confirm(page, 'Save');
  await page.getByRole('row', { name: /Never found, or misspelt: 2,4-D Food group: cereals 1/ }).waitFor();
  await page.setViewportSize({ width: 390, height: 800 });
  await inspect(page, 'settings-foods-and-scope');
  expect((await program.get('')).settings).toMatchObject({
    foods: { Ackee: { group: 'tropical and other fruit' } },
    scope: { Screen: { analytes: ['lead', '2,4-D'], attributes: { food_group: ['cereals'] } } },
  });
});
