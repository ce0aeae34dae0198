import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { useService } from '../support/service.ts';
import { day, times } from '../support/synthetic.ts';
import { button, link, tab } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

const MARKUP = '<img src=x onerror=alert(1)>';
const keyFor = async (role: string) => (await api.ok('POST', '/v1/keys', { name: role, role })).key;

/** A title, semicolons, decimal commas, and one food spelled three ways. Only ham fails. */
const UNTIDY = [
  'Lead in meat products',
  '',
  'Sample ID;Sampling date;Food;Origin;Analyte;Result;Unit;Limit',
  ...times(90, (index) => {
    const food = [['Ham', ' ham ', 'HAM'][index < 60 ? 0 : index % 2 ? 1 : 2], 'Sausage', MARKUP][index % 3];
    const value = index % 9 === 0 ? '0,81' : index % 7 === 0 ? '<0,01' : `0,${10 + (index % 30)}`;
    return `P-${index};${day(index * 3)};${food};${['Arden', 'Brill'][index % 2]};lead;${value};mg/kg;0,5`;
  }),
].join('\r\n');

async function trainedProgram() {
  const program = await api.newProgram();
  await program.post(UNTIDY);
  await program.train();
  return program;
}

async function edit(page: Page, subject: string, number: string) {
  await button(page, new RegExp(`^Correct ${subject},`)).click();
  await page.keyboard.type(number);
}

const weightOf = async (program, value: string) =>
  (await program.get('/weights')).items.find((item) => item.value === value);

test('an expert goes from an untidy file to scores, to a correction, to generation 2', async () => {
  const program = await api.newProgram({ autoTrain: true });
  const page = await open('/weights', { program: program.name, key: await keyFor('expert') });
  await page.getByText('No generation yet').waitFor();
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'lead.csv', mimeType: 'text/csv', buffer: Buffer.from(UNTIDY) });
  await button(page, 'Import').click();
  await page.getByText('Training the next generation · Done').waitFor();
  const before = await program.sample('P-1');
  expect(before.generation).toBe(1);

  await page.getByRole('link', { name: 'Weights', exact: true }).click();
  await page.getByRole('row', { name: /Food Ham .* 10 30 / }).waitFor();
  await page.getByRole('link', { name: MARKUP }).waitFor();
  await inspect(page, 'weights');
  await page.getByLabel('Search').fill('saus');
  await edit(page, 'Food: Sausage', '6.5');

  // The draft and the search outlast a look at the samples.
  await page.getByRole('link', { name: 'Sausage' }).click();
  await page.getByText('Samples: 30 · Failing: 0').waitFor();
  await page
    .getByRole('row', { name: /P-88/ })
    .getByText((await program.sample('P-88')).risk.toFixed(3))
    .waitFor();
  await page.goBack();
  expect(await page.getByLabel('New number for Food: Sausage').inputValue()).toBe('6.5');
  expect(await page.getByLabel('Search').inputValue()).toBe('saus');
  await page.getByText('1–1 of 1').waitFor();

  await tab(page, 'Analytes').click();
  await edit(page, 'lead: Severity', '3');
  await inspect(page, 'weights-analytes');
  await button(page, 'Preview the effect').click();
  await page.getByText(/Samples that change level: [1-9]\d* of 90/).waitFor();
  await inspect(page, 'weights-preview');
  expect(await button(page, 'Apply and train').isDisabled()).toBe(true);
  expect((await program.get('/corrections')).items).toEqual([]);

  await page.getByLabel('Reason').fill('Two recalls this quarter');
  await page.getByLabel('Expires on').fill('2099-01-01');
  await button(page, 'Apply and train').click();
  await page.getByText('Generation 2 is now active.').waitFor();
  await page.getByText('Corrected from 2.00').waitFor();
  await inspect(page, 'weights-trained');
  expect(await weightOf(program, 'Sausage')).toMatchObject({ weight: 6.5, corrected: true });
  expect((await program.sample('P-1')).risk).toBeGreaterThan(before.risk);
  expect((await program.get('/corrections')).items[0].expiresAt).toBe('2099-01-01T00:00:00.000Z');

  await page.getByRole('link', { name: 'See what changed' }).click();
  await page.getByRole('heading', { name: 'From generation 1 to 2' }).waitFor();
  await link(page, 'Audit trail').click();
  await page.getByRole('row', { name: /expert Made a correction Food: Sausage .*6\.50.* Two recalls/ }).waitFor();
  await inspect(page, 'audit-correction');
});

test('a number that changed meanwhile is kept or replaced by choice, and a correction can be revoked', async () => {
  const program = await trainedProgram();
  const correct = async (attribute: string, value: string, weight: number) =>
    api.done(
      (await program.ok('POST', '/corrections', { reason: 'First', changes: [{ attribute, value, weight }] })).job,
    );
  const page = await open('/weights', { program: program.name, key: await keyFor('expert'), refusals: [409] });
  await edit(page, 'Food: Sausage', '4');
  await edit(page, 'Origin: Arden', '5');

  await correct('origin', 'Arden', 2);
  await button(page, 'Preview the effect').click();
  await page.getByText(/Origin: Arden was .*, and is now 2\.00\. Set by admin: “First”/).waitFor();
  await inspect(page, 'weights-conflict');
  await button(page, 'Keep 2.00').click();
  await page.getByText('Samples that change level').waitFor();

  await page.getByLabel('Reason').fill('Second');
  // This one arrives between the preview and the correction itself.
  await page.route('**/corrections', (route) => correct('food', 'Sausage', 3).then(() => route.continue()), {
    times: 1,
  });
  await button(page, 'Apply and train').click();
  await button(page, 'Replace it with 4.00').click();
  await button(page, 'Apply and train').click();
  await page.getByText('Generation 4 is now active.').waitFor();
  expect([(await weightOf(program, 'Sausage')).weight, (await weightOf(program, 'Arden')).weight]).toEqual([4, 2]);

  await tab(page, 'Corrections').click();
  await page.getByRole('row', { name: /3\.00 Overridden by a later one/ }).waitFor();
  expect(await page.getByText('Overridden').count()).toBe(1);
  await inspect(page, 'weights-corrections');
  await page.getByRole('row', { name: /Arden/ }).getByRole('button', { name: 'Revoke' }).click();
  await page.getByLabel('Reason').fill('The recall was lifted');
  await button(page, 'Revoke and train').click();
  await page.getByText('Generation 5 is now active.').waitFor();
  expect((await weightOf(program, 'Arden')).corrected).toBe(false);
  expect(await page.getByRole('row', { name: /Arden/ }).count()).toBe(0);
});

test('a second expert reviews a proposed correction, with new data shown apart', async () => {
  const program = await trainedProgram();
  await program.ok('PUT', '', { requireApproval: true });
  const page = await open('/weights', { program: program.name, key: await keyFor('expert') });
  await edit(page, 'Food: Sausage', '4');
  await button(page, 'Preview the effect').click();
  await page.getByLabel('Reason').fill('A recall');
  await button(page, 'Send for approval').click();
  await page.getByText('Awaits approval').waitFor();
  expect(await button(page, 'Review').count()).toBe(0);

  await program.post(UNTIDY.replaceAll('P-', 'Q-'));
  const second = await open('/weights?view=corrections', { program: program.name, width: 390 });
  await button(second, 'Review').click();
  await second.getByRole('row', { name: /New data or settings/ }).waitFor();
  await inspect(second, 'weights-approval');
  await button(second, 'Approve and train').click();
  await second.getByText('Approved by admin').waitFor();
});

test('the service searches, sorts and pages the weights, and describes the attributes', async () => {
  const program = await trainedProgram();
  const found = async (query: string) => (await program.get(`/weights?${query}`)).items.map(({ value }) => value);
  expect(await found('search=ORIGIN+br%C3%ADl')).toEqual(['Brill']);
  expect(await found('attribute=food&sort=-weight&limit=1')).toEqual(['Ham']);
  expect((await found('attribute=food&sort=weight')).at(-1)).toBe('Ham');
  expect(await found('corrected=true')).toEqual([]);
  expect(await program.get('/weights?attribute=food&limit=2')).toMatchObject({ total: 3, next: '2' });
  const { attributes } = await program.get('/dimensions');
  expect(
    attributes
      .filter(({ derived }) => derived)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['food_group', 'food_state', 'sampling_quarter']);
});

test('a viewer reads the filters from the address, in Chinese on a tablet, and can change nothing', async () => {
  const { name } = await trainedProgram();
  const visit = { program: name, key: await keyFor('viewer'), locale: 'zh-CN', width: 768 } as const;
  const page = await open('/weights?attribute=origin&search=BRILL', visit);
  await page.getByText('第 1–1 项，共 1 项').waitFor();
  await page.getByRole('link', { name: 'Brill' }).waitFor();
  expect(await button(page, /^修正/).count()).toBe(0);
  for (const view of ['检验项目', '优先关注', '修正']) {
    await tab(page, view).click();
    await page.getByRole('tab', { name: view, selected: true }).waitFor();
    await inspect(page, `weights-${view}`);
  }
});
