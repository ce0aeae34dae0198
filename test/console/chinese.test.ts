import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { clientFor } from '../support/client.ts';
import { useService } from '../support/service.ts';
import { meatSpectra, trained } from '../support/spectra.ts';
import { day, times } from '../support/synthetic.ts';
import { button, file } from './controls.ts';

const api = useService();
const open = useBrowser(api.url);

/** Names that Chinese texts write in Latin letters too, those of columns and files, and that of the tests' key. */
const BORROWED =
  /^(tierwatch|admin|english|webhooks?|standard|excel|word|bruker|ocean|optics|test|train|split|group|species|sample|white|dark)$/i;

/** The English words on show, once the page has loaded. The data is Chinese, so any word is the product's. */
async function englishOn(page: Page): Promise<string[]> {
  await page.locator('h1').waitFor();
  await expect.poll(() => page.locator('[aria-busy=true]').count(), { timeout: 60_000 }).toBe(0);
  const words = (await page.locator('body').innerText()).match(/(?<![\w-])[A-Za-z][a-z]{3,}(?![\w-])/g) ?? [];
  return [...new Set(words.filter((word) => !BORROWED.test(word)))];
}

const visit = { program: '肉制品', key: '', locale: 'zh-CN' as const, refusals: [404, 422] };
let program: ReturnType<typeof api.program>;

beforeAll(async () => {
  visit.key = (await api.ok('POST', '/v1/keys', { name: '王工', role: 'admin' })).key;
  program = clientFor(api.url, visit.key).program(visit.program);
  await program.ok('PUT', '', { autoTrain: false });
  const samples = times(120, (index) => {
    const fails = index % 4 === 0;
    return {
      id: `样品${index}`,
      sampledOn: day(index),
      attributes: { food: ['火腿', '香肠', '腊肉'][index % 3], 处置: fails ? '召回' : '无' },
      results: [{ analyte: '铅', value: fails ? 0.9 + index / 20 : 0.1, unit: 'mg/kg', limit: 0.5 }],
    };
  });
  await program.post(samples);
  await program.train();
  const changes = [{ analyte: '铅', severity: 3 }];
  await api.done((await program.ok('POST', '/corrections', { reason: '复核', changes })).job);
  await api.done((await program.ok('POST', '/alerts/scan')).job);
});

test('no page or tab shows English', async () => {
  const [{ id }] = (await program.get('/alerts')).items;
  await program.ok('POST', `/alerts/${id}/close`);
  const page = await open('/', visit);
  const found: Record<string, string[]> = {};
  const note = async () => {
    const words = await englishOn(page);
    if (words.length > 0) found[decodeURI(page.url())] = words;
  };
  for (const address of [
    '/',
    `/alerts?id=${id}`,
    '/samples',
    '/samples?id=样品0',
    '/import',
    '/weights',
    '/generations',
    '/plan?budget=9&by=food',
    '/settings',
    '/audit',
    '/audit?of=service',
  ]) {
    await page.goto(address);
    await note();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await note();
    }
  }
  expect(found).toEqual({});
});

test('refusals are in Chinese, and name no pointer or parameter', async () => {
  const page = await open('/', visit);
  for (const [address, cause] of [
    ['/plan?budget=5&by=food&minimum=9', '3 个类别的下限共需 27 个样品'],
    ['/plan?budget=99999999&by=food', '抽样数量不能大于'],
    ['/spectra/models/00000000-0000-4000-8000-000000000000', '没有模型'],
  ]) {
    await page.goto(address);
    expect(await page.getByRole('alert').filter({ hasText: cause }).innerText()).not.toMatch(/[a-z]{4}/i);
  }
});

test('a model’s notes and a file’s faults are in Chinese, and follow a switch of language', async () => {
  const spectra = meatSpectra(24).replaceAll(',train,', ',校正,');
  const { id: dataset } = await api.ok('POST', '/v1/spectral/datasets?name=肉糜', spectra);
  const recipe = { steps: ['savitzky-golay', 'wavelet'], model: 'kernel-ridge' };
  const model = await trained(api, { dataset, target: 'fat', recipe, name: '脂肪' });
  const page = await open(`/spectra/models/${model}`, visit);
  await page.getByText('标记为“校正”的行已用于训练').waitFor();
  await page.getByText('小波去噪 → 核岭回归').waitFor();
  expect(await englishOn(page)).toEqual([]);
  await button(page, 'English').click();
  await page.getByText('Rows marked "校正" were trained on').waitFor();

  await page.getByRole('tab', { name: 'Screen spectra' }).click();
  await page.getByLabel('Drop the new spectra').setInputFiles(file('今日.csv', 'id,900,901,902\n甲,1,二,3\n乙,1,2,3'));
  await page.getByText('"二" is not a number').waitFor();
  await button(page, '中文').click();
  await page.getByText('“今日.csv”、第 2 行、C (901) 列有误：“二”不是数值').waitFor();
  expect(await englishOn(page)).toEqual([]);
});
