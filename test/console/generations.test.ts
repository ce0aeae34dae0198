import { expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { lead, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { day, times } from '../support/synthetic.ts';
import { button, downloaded, link, tab } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

const FOODS = ['ham', 'bacon', 'jerky', '<b>sausage</b>'];

/** Each day has one sample of each food. */
async function programWhere(days: number, fails: (day: number, food: string) => boolean) {
  const program = await api.newProgram();
  await program.post(
    times(days * FOODS.length, (index) => {
      const [at, food] = [Math.floor(index / FOODS.length), FOODS[index % FOODS.length]];
      const results = [lead(fails(at, food) ? 0.9 : (index % 37) / 100)];
      return sample(`S${index}`, results, { sampledOn: day(at * 5), attributes: { food } });
    }),
  );
  return program;
}

test('an expert trains with tuning, and reads and downloads the generation', async () => {
  const program = await programWhere(30, (at, food) => food === 'ham' && at % 3 === 0);
  const page = await open('/generations', { program: program.name });
  await page.getByText('No generation yet').waitFor();
  await button(page, 'Train a generation').click();
  await page.getByLabel('Tune the settings first').check();
  await inspect(page, 'generations-train');
  await button(page, 'Train').click();
  await page.getByText('Generation 1 is now active.').waitFor();
  const { fingerprint, params, metrics } = await program.get('/generations/1');
  await page.getByText(fingerprint).waitFor();
  await inspect(page, 'generations');

  const { bytes } = await program.send('GET', '/generations/1/model.onnx');
  expect((await downloaded(page, 'Risk model (ONNX)')).equals(bytes)).toBe(true);

  await tab(page, 'Tuning').click();
  await button(page, 'Show as a table').first().click();
  await page.getByRole('cell', { name: `${params.leaves} ◆ Chosen` }).waitFor();
  await inspect(page, 'generations-tuning');

  await tab(page, 'Importance').click();
  await page.getByRole('img', { name: 'What the trees rely on' }).waitFor();
  await button(page, 'Show as a table').click();
  await page.getByRole('row', { name: /Food: ham Higher risk/ }).waitFor();

  await tab(page, 'Trees').click();
  await page.getByText('The sample fails?').waitFor();
  await page.getByLabel('Number of the tree').selectOption(String(metrics.trees));
  await page.getByRole('heading', { name: `Tree ${metrics.trees} of ${metrics.trees}` }).waitFor();
  await inspect(page, 'generations-tree');

  await tab(page, 'Forecast').click();
  await page.getByText('The forecast is untested').waitFor();
});

test('an expert compares two generations and goes back, which a viewer may not', async () => {
  const program = await programWhere(20, (at, food) => food === 'ham' && at % 3 === 0);
  await program.train();
  const { risk } = await program.sample('S1');
  const changes = [{ attribute: 'food', value: 'bacon', weight: 8 }];
  await api.done((await program.ok('POST', '/corrections', { reason: 'A recall', changes })).job);

  const page = await open('/generations?view=compare', { program: program.name });
  const { levelChanges } = await program.get('/generations/1/compare/2');
  await page.getByText(`Samples that change level: ${levelChanges} of 80`).waitFor();
  await page.getByRole('row', { name: /Added Food: bacon .*8\.00 A recall/ }).waitFor();
  await inspect(page, 'generations-compare');

  const { key } = await api.ok('POST', '/v1/keys', { name: 'viewer', role: 'viewer' });
  const viewed = await open('/generations?generation=1', { program: program.name, key });
  await viewed.getByRole('heading', { name: 'Generation 1' }).waitFor();
  expect(await viewed.getByRole('button', { name: /Go back|Train a/ }).count()).toBe(0);

  await page.getByRole('link', { name: 'Generation 1' }).click();
  await button(page, 'Go back to this one').click();
  await page
    .getByRole('list', { name: /are set aside/ })
    .getByText('A recall')
    .waitFor();
  await page.getByLabel('Reason').fill('Bacon is overweighted');
  await button(page, 'Make active').click();
  await page.getByText('Someone went back to generation 1').waitFor();
  await inspect(page, 'generations-pinned');
  expect(await program.sample('S1')).toMatchObject({ generation: 1, risk });
  // The viewer's page was open all along.
  await viewed.getByRole('row', { name: /Generation 1 Active/ }).waitFor({ timeout: 20_000 });
});

test('the paper’s settings train from the page, and an attribute that gives the verdict away is named', async () => {
  const program = await api.newProgram();
  await program.post(
    times(60, (index) => {
      const fails = index % 4 === 0;
      const attributes = { food: FOODS[index % 3], sales: 100 + index, action: fails ? 'recalled' : 'none' };
      return sample(`S${index}`, [lead(fails ? 0.9 : 0.1)], { sampledOn: day(index), attributes });
    }),
  );
  const page = await open('/generations?view=forecast', { program: program.name, locale: 'zh-CN' });
  await button(page, '训练新版本').click();
  await page.getByRole('dialog').getByLabel('参数方案').selectOption('paper');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await page.getByRole('row', { name: /action .*15 个样品中有 15 个不合格，占全部不合格样品的 100%/ }).waitFor();
  expect(await program.get('/generations/1')).toMatchObject({ preset: 'paper', params: { trees: 900 } });

  await link(page, '权重').click();
  await page.getByLabel('属性', { exact: true }).selectOption('sales');
  await page
    .getByRole('cell', { name: /^大于 [\d.]+，不超过 [\d.]+$/ })
    .first()
    .waitFor();
});

test('a forecast that is no better than luck says so, in both languages', async () => {
  // On a bad day every food fails, so there is nothing to learn.
  const program = await programWhere(150, (at) => at % 7 === 0);
  await program.train();
  const { backtest } = (await program.get('/generations/1')).forecast;
  expect(backtest.beatsBaselines).toBe(false);

  const page = await open('/generations?view=forecast', { program: program.name, width: 768 });
  await page.getByText('The forecast does not beat random choice').waitFor();
  await page.getByRole('row', { name: `Forecast ${backtest.auc.toFixed(3)}` }).waitFor();
  await page.getByRole('img', { name: 'Gain' }).waitFor();
  await page.getByRole('img', { name: 'Calibration' }).waitFor();
  await inspect(page, 'generations-forecast');
  await button(page, '中文').click();
  await page.getByText('预测未能优于随机抽样').waitFor();
  await inspect(page, 'generations-forecast-zh');
});
