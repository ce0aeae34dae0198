import { expect, test } from 'vitest';
import { meatSpectra } from '../../dist/bin/demo/spectra.js';
import { inspect, useBrowser } from '../support/browser.ts';
import { sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { measuredSpectra, onOtherInstrument, PLSR, trained } from '../support/spectra.ts';
import { times } from '../support/synthetic.ts';
import { button, confirm, downloaded, file, link, rows, tab } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

const storeDataset = async () => (await api.ok('POST', '/v1/spectral/datasets', meatSpectra(80))).id;

test('spectra become a model, a prediction, and a suspect that awaits the laboratory', async () => {
  const program = await api.newProgram();
  const page = await open('/spectra', { program: program.name });
  await page.getByText('No spectra yet').waitFor();
  await inspect(page, 'spectra-empty');
  await button(page, 'Upload spectra').click();
  await page.getByLabel('Drop files here').setInputFiles(file('mince.csv', meatSpectra(80)));
  await page.getByRole('status').getByText('mince.csv').waitFor();
  await inspect(page, 'spectra-upload');
  await button(page, 'Upload').click();
  await page.getByRole('img', { name: 'Spectra' }).locator('canvas').waitFor();

  await page.getByLabel('Preset').selectOption('Variety');
  await page.getByLabel('Name of the model').fill('Species');
  await inspect(page, 'dataset');
  await button(page, 'Train').click();
  await rows(page, 'Confusion matrix').first().waitFor();
  const [{ id }] = (await api.ok('GET', `/v1/spectral/models?program=${program.name}`)).items;
  const { report } = await api.ok('GET', `/v1/spectral/models/${id}`);
  expect(await rows(page, 'Confusion matrix').locator('td:not(:last-child)').allTextContents()).toEqual(
    report.confusion.counts.flat().map(String),
  );
  await inspect(page, 'model-class');
  const exported = String(await downloaded(page, 'Export'));
  expect(JSON.parse(exported)).toMatchObject({ name: 'Species', report });

  // They are of beef, pork and chicken.
  const ids = ['A1', '<b>A2</b>', 'A3'];
  await program.post([sample(ids[1], [])]);
  await tab(page, 'Screen spectra').click();
  await page.getByLabel('Drop the new spectra').setInputFiles(file('today.csv', meatSpectra(3, { seed: 2, ids })));
  await rows(page, 'Predictions').first().waitFor();
  expect(await rows(page, 'Predictions').locator('td:nth-child(2)').allTextContents()).toEqual([
    'beef',
    'pork',
    'chicken',
  ]);
  expect(String(await downloaded(page, 'Download CSV'))).toContain('A3,chicken');

  await page.getByRole('combobox', { name: 'Suspect classes' }).focus();
  await page.keyboard.press('ArrowDown');
  await page.getByRole('option', { name: 'pork' }).click();
  await page.keyboard.press('Escape');
  await button(page, 'Attach as screenings').click();
  await page.getByText('Screenings attached: 3. Suspect: 1.').waitFor();
  await inspect(page, 'screen');
  await page.getByRole('link', { name: 'See the suspects' }).click();
  await rows(page, 'Screenings').first().waitFor();
  expect(await rows(page, 'Screenings').locator('td:first-child').allTextContents()).toEqual([ids[1]]);
  await link(page, ids[1]).click();
  await page.getByRole('row', { name: /: pork \(.*%\) Suspect/ }).waitFor();
  await inspect(page, 'sample-screened');
  await page.goBack();

  await button(page, 'Delete Species').click();
  await confirm(page, 'Delete');
  await page.getByText('No models yet').waitFor();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import a model').click()]);
  await chooser.setFiles(file('model.json', exported));
  await page.getByRole('link', { name: 'Species' }).waitFor();
});

test('grades train from cuts, once these can be read in only one way', async () => {
  const page = await open(`/spectra/datasets/${await storeDataset()}`, { locale: 'zh-CN', width: 768 });
  await page.getByLabel('预测目标').selectOption('grades');
  await page.getByLabel('预设方法').selectOption('freshness');
  await page.getByLabel('tvc 的分界值').fill('5,7');
  await button(page, '开始训练').click();
  await page.getByText('请输入递增的数字').waitFor();
  await inspect(page, 'dataset-zh');
  await page.getByLabel('tvc 的分界值').fill('5, ７');
  await button(page, '开始训练').click();
  await page.getByText('最差等级中被判为 0 级的比例').waitFor();
  const model = await api.ok('GET', new URL(page.url()).pathname.replace('/spectra/', '/v1/spectral/'));
  expect(model).toMatchObject({ preset: 'freshness', task: { indicators: [{ column: 'tvc', cuts: [5, 7] }] } });
  await inspect(page, 'model-grades-zh');
});

test('an inspector uploads instrument files with their targets, and picks samples', async () => {
  const { key } = await api.ok('POST', '/v1/keys', { name: 'inspector', role: 'inspector' });
  const [header, ...lines] = meatSpectra(40)
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const described = header.indexOf('900');
  const scans = lines.map((cells) =>
    file(
      `${cells[0]}.txt`,
      cells
        .map((y, band) => `${header[band]}\t${y}`)
        .slice(described)
        .join('\n'),
    ),
  );
  const targets = file('lab.csv', ['id,fat', ...lines.map(([id, , , fat]) => `${id},${fat}`)].join('\n'));

  const page = await open('/spectra', { key });
  await button(page, 'Upload spectra').click();
  await page.getByLabel('Drop files here').setInputFiles(scans);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Choose a file').click()]);
  await chooser.setFiles(targets);
  await button(page, 'Upload').click();
  await page.getByLabel('How many').fill('8');
  expect(await button(page, 'Train').count()).toBe(0);
  await button(page, 'Pick').click();
  await page.getByRole('img', { name: 'Learning curve' }).locator('canvas').waitFor();
  const { ids } = await api.ok('GET', `/v1/spectral/selections/${new URL(page.url()).searchParams.get('selection')}`);
  expect(ids).toHaveLength(8);
  expect(await rows(page, 'Samples to analyse').locator('td:last-child').allTextContents()).toEqual(ids);
  expect(String(await downloaded(page, 'Download the list'))).toContain(`8,${ids[7]}`);
  await inspect(page, 'picks');
});

test('a cube is corrected by the references dropped with it, within the region that is typed', async () => {
  const wavelengths = times(8, (band) => 900 + 10 * band);
  /** One line of two pixels. */
  const cube = (name: string, pixelsIn: (band: number) => number[]) => [
    file(
      `${name}.hdr`,
      `ENVI\nsamples = 2\nlines = 1\nbands = 8\ndata type = 1\ninterleave = bsq\nbyte order = 0\nwavelength = {${wavelengths}}\n`,
    ),
    file(`${name}.raw`, Buffer.from(times(8, pixelsIn).flat())),
  ];
  const page = await open('/spectra');
  await button(page, 'Upload spectra').click();
  for (const part of [
    ...cube('leaf', (band) => [30, 26 + 16 * band]),
    ...cube('white', () => [138, 138]),
    ...cube('dark', () => [10, 10]),
  ]) {
    await page.getByLabel('Drop files here').setInputFiles(part);
    await page.getByRole('status').getByText(part.name).waitFor();
  }
  await page.getByLabel('Region of the cube').fill('1,0,1,1');
  await button(page, 'Upload').click();
  await page.waitForURL(/datasets/);
  const { items } = await api.ok(
    'GET',
    `/v1/spectral/datasets/${new URL(page.url()).pathname.split('/').at(-1)}/spectra`,
  );
  expect(items.map(({ y }) => y)).toEqual([times(8, (band) => (band + 1) / 8)]);
});

test('a viewer gets values with intervals and an outlier’s flag, and a cause for a file that does not fit', async () => {
  const request = { dataset: await storeDataset(), target: 'fat', preset: 'quantity' };
  const { model } = await api.done((await api.ok('POST', '/v1/spectral/models', request)).job);
  const { key } = await api.ok('POST', '/v1/keys', { name: 'viewer', role: 'viewer' });
  const page = await open(`/spectra/models/${model}`, { key, refusals: [422] });
  await page.getByRole('img', { name: 'Predicted against measured' }).locator('canvas').waitFor();
  await inspect(page, 'model-number');

  await page.getByRole('tab', { name: 'Screen spectra' }).click();
  const drop = page.getByLabel('Drop the new spectra');
  await drop.setInputFiles(file('short.csv', 'id,900,908,916,924\nA,1,2,3,4\n'));
  await page.getByText('That was not accepted').waitFor();
  const ramp = `ramp,${[...Array(101).keys()]}\n`;
  await drop.setInputFiles(file('today.csv', meatSpectra(1, { seed: 2, ids: ['A1'] }) + ramp));
  await rows(page, 'Predictions').first().waitFor();
  expect(await rows(page, 'Predictions').allInnerTexts()).toEqual([
    expect.stringContaining('Outlier'),
    expect.stringMatching(/^A1\s+[\d.]+\s+[\d.]+ – [\d.]+$/),
  ]);
  expect(await button(page, 'Attach as screenings').count()).toBe(0);
});

test('an expert learns what is genuine, transfers a model, and updates one that has drifted', async () => {
  const program = await api.newProgram();
  const dataset = await storeDataset();
  const page = await open(`/spectra/datasets/${dataset}`, { program: program.name });
  await page.getByLabel('To predict').selectOption('authenticity');
  await page.getByLabel('Genuine samples', { exact: true }).selectOption('class: beef');
  await button(page, 'Train').click();
  await page.getByRole('img', { name: 'Acceptance plot' }).locator('canvas').waitFor();
  await inspect(page, 'model-authenticity');

  await trained(api, { dataset, recipe: PLSR, target: 'fat' });
  await page.getByRole('link', { name: 'All models and datasets' }).click();
  await page.getByRole('link', { name: 'Training · fat' }).first().click();
  await tab(page, 'Another instrument').click();
  await button(page, 'Upload spectra').click();
  const standards = { spectra: measuredSpectra(80, 1).slice(0, 10).map(onOtherInstrument) };
  await page.getByLabel('Drop files here').setInputFiles(file('handset.json', JSON.stringify(standards)));
  await page.getByRole('dialog').getByRole('button', { name: 'Upload', exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await inspect(page, 'transfer');
  await button(page, 'Transfer').click();
  await rows(page, 'Methods of transfer').first().waitFor();

  const scans = measuredSpectra(20, 2);
  await tab(page, 'Screen spectra').click();
  await page
    .getByLabel('Drop the new spectra')
    .setInputFiles(file('today.json', JSON.stringify(scans.map(onOtherInstrument))));
  await page.getByLabel('Suspect above').fill('15');
  await button(page, 'Attach as screenings').click();
  await button(page, 'Undo').click();
  await page.getByText('The screenings were removed').waitFor();
  await button(page, 'Attach as screenings').click();
  await page.getByText('The program has no sample for 20 ids').waitFor();
  await program.post(
    scans.map(({ id, fat }) =>
      sample(id, [{ analyte: 'fat', value: (fat + 2).toFixed(1), unit: '%', verdict: 'pass' }]),
    ),
  );
  await tab(page, 'Laboratory check').click();
  await page.getByText('has drifted').waitFor();
  await inspect(page, 'laboratory-check');
  await button(page, 'Update the model').click();
  await page.getByText('Cross-validated on 20 standards').waitFor();
});
