import { utils, write } from '@e965/xlsx';
import { describe, expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { lead, meatProducts, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { day, times } from '../support/synthetic.ts';
import { button, downloaded, drop, link } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

const MARKUP = '<img src=x onerror=alert(1)>{a|b}';
const keyFor = async (role: string) => (await api.ok('POST', '/v1/keys', { name: role, role })).key;

/** A title, German headers, semicolons, decimal commas, and a value that is no number in row 10. */
const UNTIDY = [
  'Laborbericht Blei',
  '',
  'Probennummer;Entnahme;Ware;Herkunft;Parameter;Messwert;Unit;MRL',
  ...times(60, (index) => {
    const value = index === 6 ? 'siehe Anlage' : index % 10 === 0 ? '0,81' : `0,${10 + (index % 30)}`;
    return `P-${index};${day(index * 3)};${['Schinken', 'Wurst', 'Speck'][index % 3]};${['Bayern', 'Hessen'][index % 2]};Blei;${value};mg/kg;0,5`;
  }),
].join('\r\n');

// First, while the service has no program.
test('a newcomer signs in, creates a program, and takes an untidy file to scores', async () => {
  const page = await open('/', { key: null, refusals: [401] });
  await page.getByLabel('Access key').fill('not a key');
  await button(page, 'Sign in').click();
  await page.getByText('This key is unknown').waitFor();
  await inspect(page, 'sign-in');
  await page.getByLabel('Access key').fill(await keyFor('expert'));
  await page.keyboard.press('Enter');
  await page.getByLabel('Program name').fill('Fleisch');
  await inspect(page, 'welcome');
  await page.keyboard.press('Enter');

  await drop(page, 'bericht.csv', UNTIDY);
  await page.getByText('Our guess: check it').first().waitFor();
  await page.getByText('Schinken · Wurst · Speck').waitFor();
  expect(await button(page, 'Import').isDisabled()).toBe(true);
  await page.getByLabel('Meaning of “Probennummer”').selectOption('sample_id');
  await page.getByLabel('Meaning of “Entnahme”').selectOption('sampled_on');
  await page.getByLabel('Meaning of “Messwert”').selectOption('value');
  await page.getByLabel('Ware: Other name').fill('food');
  await page.getByLabel('Herkunft: Other name').fill('origin');
  await inspect(page, 'import-mapping');
  await button(page, 'Save and read again').click();

  const badRow = page.getByRole('table', { name: 'What can’t be read' }).getByRole('row', { name: /P-6/ });
  expect(await badRow.getByRole('cell').first().innerText()).toBe('10');
  expect(await badRow.locator('.tag').allInnerTexts()).toEqual(['siehe Anlage']);
  await inspect(page, 'import-errors');
  expect((await api.program('Fleisch').get('/summary')).samples).toBe(0);

  await button(page, 'Import the good samples (59)').click();
  await page.getByText('Training the next generation · Done').waitFor();
  await inspect(page, 'import-done');
  expect(String(await downloaded(page, 'Rows left out (1)'))).toContain('siehe Anlage');

  await link(page, 'See the samples').click();
  await page.getByText('Samples: 59 · Failing: 6').waitFor();
  await page.getByLabel('Search ids, foods and firms').fill('p-10 wur');
  await page.getByText('Samples: 1 ·').waitFor();
  await link(page, 'P-10').click();
  await page.getByRole('table', { name: 'Results' }).getByText('162.0%').waitFor();
  const { risk, attributes } = await api.program('Fleisch').sample('P-10');
  expect(attributes).toEqual({ food: 'Wurst', origin: 'Bayern' });
  expect(await page.locator('.figures').innerText()).toMatch(
    new RegExp(`Critical[^]*${risk.toFixed(3)}[^]*Generation 1`),
  );
  await inspect(page, 'sample');

  await button(page, 'Correct this risk').click();
  await page.getByRole('dialog').getByLabel('Risk').fill('0.99');
  await page.getByLabel('Reason').fill('Sold to a nursery.');
  await button(page, 'Correct and train').click();
  await page.getByText('Set by an expert').waitFor();
  expect(await page.locator('.figures').innerText()).toMatch(/0\.990[\s\S]*Generation 2/);
});

test('Minguo years come with the guess at their column, and a reason for review is given in words', async () => {
  const program = await api.newProgram();
  const page = await open('/import', { program: program.name });
  await drop(page, 'rice.csv', '年度,Sample ID,Analyte,Result,Unit\n99,R1,lead,0.06,mg/kg\n100,R2,lead,0.02,mg/kg');
  await button(page, 'Save and read again').click();
  await button(page, 'Import').click();
  await link(page, 'See the samples').click();
  await link(page, 'R1').click();
  await page.getByRole('note').getByText('there is no limit to check it against').waitFor();
  await page.getByText('2010', { exact: true }).waitFor();
});

test('an inspector sees a workbook’s bad cell in place, imports the rest, and withdraws it', async () => {
  const program = await api.newProgram();
  const rows = [
    ['抽样单编号', '抽样日期', '食品名称', '检验项目', '检验结果', '标准值'],
    ['SC-1', '2024-03-14', '火腿', '铅', '0.2mg/kg', '≤0.5mg/kg'],
    ['SC-2', '2024-13-40', '腊肉', '铅', '0.3mg/kg', '≤0.5mg/kg'],
  ];
  const workbook = write(utils.book_new(utils.aoa_to_sheet(rows), '三月'), { type: 'buffer', bookType: 'xlsx' });
  const page = await open('/import', {
    program: program.name,
    key: await keyFor('inspector'),
    locale: 'zh-CN',
    width: 768,
  });
  await drop(page, '三月.xlsx', workbook);
  expect(
    await page
      .getByRole('row', { name: /无法识别的日期.*腊肉/ })
      .locator('.tag')
      .innerText(),
  ).toBe('2024-13-40');
  expect(await button(page, '保存并重新读取').count()).toBe(0);
  await inspect(page, 'import-zh');
  await button(page, '导入 1 个无误样品').click();
  await button(page, '撤回“三月.xlsx”').click();
  expect((await program.get('/summary')).samples).toBe(1);
  await page.getByLabel('理由').fill('文件有误');
  await inspect(page, 'withdraw-zh');
  await button(page, '撤回').click();
  await page.getByText('已撤回', { exact: true }).waitFor();
  expect((await program.get('/summary')).samples).toBe(0);
});

test('markup in uploaded text stays text, in tooltips too, and marks lead to their samples', async () => {
  const program = await api.newProgram();
  const attributes = { food: MARKUP, origin: '__proto__', constructor: MARKUP };
  await program.post(
    times(24, (index) =>
      sample(`${MARKUP}/${index}`, [lead(index < 6 ? 0.9 : 0.1, { analyte: MARKUP })], { attributes }),
    ),
  );
  await program.train();
  const page = await open('/', { program: program.name });
  await page.getByRole('table', { name: 'Riskiest foods' }).getByText(MARKUP).waitFor();

  const heatMap = page.getByRole('img', { name: 'Food × Origin' });
  await heatMap.hover({ position: { x: 600, y: 45 } });
  await expect
    .poll(() => heatMap.locator('.chart-tooltip').innerText(), { timeout: 30_000 })
    .toContain(`${MARKUP} × __proto__\n6 of 24 failed`);
  expect(await page.locator('main img').count()).toBe(0);
  await heatMap.click({ position: { x: 600, y: 45 } });
  await button(page, `Remove the filter Food: ${MARKUP}`).waitFor();
  await page.getByText('Samples: 24 · Failing: 6').waitFor();

  await link(page, `${MARKUP}/3`).click();
  await page.getByRole('table', { name: 'Why it has this score' }).getByText(`Analyte: ${MARKUP}`).waitFor();
  expect(await page.locator('h1').innerText()).toBe(`Sample ${MARKUP}/3`);
  expect(await page.locator('main img').count()).toBe(0);

  await link(page, 'Overview').click();
  await page.getByRole('img', { name: 'Failure rate by month' }).hover();
  await page.getByRole('img', { name: 'Failure rate by month' }).click();
  await page.waitForURL(/\/samples\?.*from=2024-03-01&to=2024-03-31/);
});

test('a sample’s page shows what was found, and folds the rest of a panel', async () => {
  const program = await api.newProgram();
  const panel = times(150, (index) => ({
    analyte: `pesticide ${index}`,
    value: '<0.01',
    unit: 'mg/kg',
    limit: '0.05',
  }));
  await program.post([sample('full', [...panel, lead(0.1)])]);
  const page = await open('/samples?id=full', { program: program.name, width: 390 });
  const fold = page.getByText('Tested for and not found (150)');
  await fold.waitFor();
  expect(await page.getByRole('table', { name: 'Results' }).locator('tbody tr').allInnerTexts()).toEqual([
    expect.stringContaining('lead'),
  ]);
  await fold.click();
  await page.getByRole('cell', { name: 'pesticide 149' }).waitFor();
  await inspect(page, 'sample-panel');
});

test('an open alert on the overview leads to its samples', async () => {
  const program = await api.newProgram();
  const sampledOn = new Date().toISOString().slice(0, 10);
  await program.post([sample('worst', [lead(9)], { sampledOn }), sample('fine', [lead(0.1)], { sampledOn })]);

  const page = await open('/', { program: program.name });
  const alerts = page.getByRole('region', { name: 'Open alerts' });
  await alerts.getByText('18× past the limit').waitFor();
  await inspect(page, 'overview-alert');
  await alerts.getByRole('link', { name: 'Samples: 1' }).click();
  await page.getByText('Samples: 1 · Failing: 1').waitFor();
  await inspect(page, 'samples');
});

test('the overview counts failures where the records give no rate', async () => {
  const program = await api.newProgram();
  await program.post(
    times(3, (index) =>
      sample(`F${index}`, [lead(0.9)], { strategy: 'failures-only', attributes: { food: 'ham', origin: 'Arden' } }),
    ),
  );
  const page = await open('/', { program: program.name });
  await page.getByRole('img', { name: 'Failures by month' }).waitFor();
  await page.getByRole('region', { name: 'Food × Origin' }).getByText('By failures').waitFor();
  await inspect(page, 'overview-counts');
});

describe('a program with scores', () => {
  let made: ReturnType<typeof api.newProgram>;
  const scored = () => {
    made ??= api.newProgram().then(async (program) => {
      await program.post(meatProducts(400));
      await program.train();
      return program;
    });
    return made;
  };

  test('filters live in the address, and the export obeys them', async () => {
    const program = await scored();
    const [{ attributes }] = await program.all('verdict=fail');
    const expected = await program.all(
      `verdict=fail&sort=-risk&attributes.food=${encodeURIComponent(attributes.food)}`,
    );
    const page = await open('/samples', { program: program.name });
    const ids = () => page.getByRole('table').getByRole('link').allInnerTexts();

    await button(page, 'Next').click();
    const secondPage = (await program.all('sort=-sampledOn')).slice(50, 100).map(({ id }) => id);
    await expect.poll(ids, { timeout: 30_000 }).toEqual(secondPage);
    await page.getByLabel('Verdict').selectOption('fail');
    await page.getByRole('combobox', { name: 'Value' }).click();
    await page.getByRole('option', { name: attributes.food, exact: true }).click();
    await button(page, 'Risk').click();
    await page.reload();
    await expect.poll(ids, { timeout: 30_000 }).toEqual(expected.map(({ id }) => id));
    expect(
      String(await downloaded(page, 'Samples (CSV)'))
        .trim()
        .split('\n'),
    ).toHaveLength(expected.length + 1);
  });

  test('a viewer sees no control that writes', async () => {
    const program = await scored();
    const [{ id }] = await program.all('verdict=fail');
    const controls = async (key: string) => {
      const page = await open('/import', { program: program.name, key });
      await page.getByText('In use').waitFor();
      const counts = [await page.locator('input[type=file]').count(), await button(page, /^Withdraw/).count()];
      await page.goto(`/samples?id=${id}`);
      await page.getByRole('table', { name: 'Why it has this score' }).waitFor();
      return [...counts, await button(page, 'Correct this risk').count(), await button(page, 'New program').count()];
    };
    expect(await controls(await keyFor('viewer'))).toEqual([0, 0, 0, 0]);
    expect(await controls(await keyFor('expert'))).toEqual([1, 1, 1, 1]);
  });

  test('a link signs in and leaves no key in the address; polling is by ETag; signing out forgets the key', async () => {
    const [program, key] = [await scored(), await keyFor('viewer')];
    const page = await open('/', { program: program.name, key });
    await page.getByRole('img', { name: 'Failure rate by month' }).waitFor();
    expect(page.url()).toBe(`${api.url()}/?program=${program.name}`);
    await inspect(page, 'overview');

    const polled = await page.waitForResponse(/\/risk\?by=month/);
    expect(await polled.request().headerValue('if-none-match')).toBe(await polled.headerValue('etag'));

    await page.setViewportSize({ width: 768, height: 900 });
    await button(page, '中文').click();
    await button(page, '以表格显示').first().press('Enter');
    await page
      .getByRole('table', { name: '各月不合格率' })
      .getByRole('link', { name: /^\d{4}年\d+月$/ })
      .first()
      .waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('zh-CN');
    await inspect(page, 'overview-zh');

    await button(page, '退出登录').click();
    await page.getByLabel('访问密钥').waitFor();
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(key);
  });
});

test('the page is served under a strict policy, and only in place of what is not the API', async () => {
  const asBrowser = (path: string) => api.send('GET', path, undefined, { accept: 'text/html' });
  const [first, second] = [await asBrowser('/'), await asBrowser('/generations/3')];
  const policy = second.headers.get('content-security-policy');
  expect(policy).toMatch(/^default-src 'none'; script-src 'self'; /);
  expect(policy).not.toContain('unsafe');
  expect(policy).not.toBe(first.headers.get('content-security-policy'));
  expect(second.headers.get('cache-control')).toBe('no-store');

  const script = await api.send('GET', /src="(\/assets\/[^"]+)"/.exec(second.body)[1]);
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect(script.headers.get('content-encoding')).toBe('gzip');
  for (const path of ['/v1/nothing', '/assets/gone.js']) {
    expect((await asBrowser(path)).body, path).toMatchObject({ type: 'urn:tierwatch:not-found' });
  }
});
