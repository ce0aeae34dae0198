import type { Page } from 'playwright-core';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { clientFor } from '../support/client.ts';
import { startReceiver } from '../support/receiver.ts';
import { lead, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { button, confirm, link } from './controls.ts';

const api = useService({ TIERWATCH_WEBHOOK_NETWORKS: '127.0.0.1/32' });
const open = useBrowser(api.url);

const inRow = (page: Page, row: RegExp, name: string) =>
  page.getByRole('row', { name: row }).getByRole('button', { name });

test('an expert sets training, an attribute, an alias and the limits', async () => {
  const program = await api.newProgram();
  const from = (land: string) => ({ attributes: { land } });
  const unlimited = [lead(0.3, { limit: undefined })];
  await program.post([sample('A', unlimited, from('Low Countries')), sample('B', [lead(0.1)], from('Netherlands'))]);
  const { key } = await api.ok('POST', '/v1/keys', { name: 'expert', role: 'expert' });
  const page = await open('/settings', { program: program.name, key, refusals: [422] });

  await page.getByRole('switch', { name: 'Train automatically' }).click();
  await inRow(page, /^land/, 'Edit').click();
  await page.getByLabel('Role').selectOption('origin');
  await page.getByLabel('Says who looked').selectOption('Yes');
  await inspect(page, 'settings-attribute');
  await confirm(page, 'Save');
  await button(page, 'Add an alias').click();
  await page.getByLabel('Applies to').selectOption('land');
  await page.getByRole('textbox', { name: 'Spelling' }).fill('Low Countries');
  await page.getByRole('textbox', { name: 'Means' }).fill('Netherlands');
  await confirm(page, 'Save');
  await page.getByRole('row', { name: 'land 1 Automatic: Category Origin Yes' }).waitFor();
  await inspect(page, 'settings');
  expect((await program.get('')).settings).toEqual({
    autoTrain: true,
    attributes: { land: { role: 'origin', observer: true, aliases: { 'Low Countries': 'Netherlands' } } },
  });
  await inRow(page, /Low Countries/, 'Remove').click();
  await confirm(page, 'Remove');
  await page.getByRole('row', { name: 'land 2' }).waitFor();

  expect(await page.getByRole('tab').allInnerTexts()).toEqual([
    'Programs',
    'Reading files',
    'Legal limits',
    'Foods and scope',
    'Reference tables',
    'Mail',
  ]);
  await page.getByRole('tab', { name: 'Legal limits' }).click();
  const drop = (text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'limits.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await drop('analyte,limit,unit\nlead,0.2,mg/kg\n');
  await button(page, 'Replace the limits').click();
  await confirm(page, 'Replace the limits');
  await page.getByText('Now failing: 1.').waitFor();
  await page.getByRole('row', { name: 'lead Any 0.2 mg/kg' }).waitFor();
  await inspect(page, 'settings-limits');
  await button(page, 'Empty the table').click();
  await confirm(page, 'Empty the table');
  await page.getByText('No longer failing: 1.').waitFor();
});

test('a key is shown once, reaches only what it was given, and is revoked', async () => {
  const { name } = await api.newProgram();
  const page = await open('/settings?view=keys');
  await button(page, 'New key').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Wall display');
  await page.getByLabel(name, { exact: true }).check();
  await page.getByLabel('Expires').fill('2099-01-01');
  await inspect(page, 'settings-new-key');
  await button(page, 'Make the key').click();
  const key = await page.getByRole('textbox', { name: 'Copy this key now' }).inputValue();
  await inspect(page, 'settings-keys');
  const holder = clientFor(api.url, key);
  expect(await holder.ok('GET', '/v1/me')).toEqual({ name: 'Wall display', role: 'viewer', programs: [name] });
  await button(page, 'I have stored it').click();
  await page.getByRole('row', { name: /Wall display .* 209[89]/ }).waitFor();
  expect(await page.content()).not.toContain(key);

  const viewed = await open('/settings?view=keys', { key, locale: 'zh-CN', width: 768 });
  await viewed.getByText('自动训练: 关').waitFor();
  await inspect(viewed, 'settings-viewer-zh');
  expect(await viewed.getByRole('tab').count()).toBe(5);
  expect(await viewed.getByRole('button', { name: /新建|添加|编辑/ }).count()).toBe(0);
  await viewed.close();

  await inRow(page, /Wall display/, 'Revoke').click();
  await confirm(page, 'Revoke');
  expect((await holder.send('GET', '/v1/me')).status).toBe(401);
  await link(page, 'Audit trail').click();
  await page.getByLabel('Whose trail').selectOption('The whole service');
  await page.getByRole('row', { name: /Revoked a key .*As agreed/ }).waitFor();
  await inspect(page, 'settings-audit');
});

test('a webhook is added, tested, sent again, switched off and deleted', async () => {
  const { url, received } = await startReceiver([500, 500]);
  const page = await open('/settings?view=webhooks', { width: 768 });
  await button(page, 'New webhook').click();
  await page.getByLabel('URL').fill(url);
  await button(page, 'Add the webhook').click();
  const secret = await page.getByRole('textbox', { name: 'Copy this signing secret' }).inputValue();

  await button(page, 'Send a test').click();
  // The second attempt comes by itself, and the third would only after five minutes.
  await page.getByText('HTTP 500').nth(1).waitFor();
  await button(page, 'Send again').click();
  await page.getByText('Delivered', { exact: true }).waitFor();
  expect(new Webhook(secret).verify(received[2].body, received[2].headers)).toMatchObject({ type: 'webhook.test' });
  await inspect(page, 'settings-webhooks');

  await page.getByRole('switch', { name: `Send alerts to ${url}` }).click();
  await button(page, 'Send a test').waitFor({ state: 'detached' });
  expect((await api.ok('GET', '/v1/webhooks')).items).toMatchObject([{ enabled: false }]);
  await button(page, 'Delete').click();
  await confirm(page, 'Delete');
  await page.getByText('No webhooks').waitFor();
});
