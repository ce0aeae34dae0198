import { expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { ham, report } from '../support/incident.ts';
import { useMailServer } from '../support/mail-server.ts';
import { useService } from '../support/service.ts';
import { button, confirm, link, rows } from './controls.ts';

const mail = useMailServer();
const api = useService(mail.settings);
const open = useBrowser(api.url);

test('an inspector takes an alert to a closed case, and prints its dossier', async () => {
  const program = await api.newProgram();
  const { alerts } = await report(api, program, [ham('H1', { producer: 'Acme' }), ham('H2', { producer: 'Bell' })]);
  const page = await open(`/alerts?id=${alerts.H1}`, { program: program.name, width: 390 });
  const dialog = page.getByRole('dialog');
  await button(page, 'Add to a case').click();
  await dialog.getByLabel('Title').fill('Lead in <ham>');
  await dialog.getByLabel('Due').fill('2020-01-01');
  await button(dialog, 'Open the case').click();
  await button(rows(page, 'Alerts that may belong here'), 'Add').click();
  await expect.poll(() => rows(page, 'Alerts').count()).toBe(2);

  await button(page, 'Record an action').click();
  await dialog.getByLabel('Action').selectOption('Lot recalled');
  await button(dialog, 'Record').click();
  await page.getByLabel('New note').fill('Rang the firm.');
  await button(page, 'Add the note').click();
  await button(page, 'Add samples').click();
  await dialog.getByLabel('Sample ids').fill('F1\n');
  await dialog.getByLabel('These are follow-up samples').check();
  await button(dialog, 'Add').click();
  await rows(page, 'Samples').getByText('No record').waitFor();
  await inspect(page, 'case-narrow');

  await program.ok('POST', '/cases', { title: 'Another’s', owner: 'Bo' });
  await link(page, 'All cases').click();
  await link(page, 'Case 2: Another’s').waitFor();
  await page.getByLabel('Mine').click();
  await page.getByLabel('Overdue').click();
  await expect.poll(() => rows(page, 'Cases').count()).toBe(1);
  await inspect(page, 'cases-narrow');
  await link(page, 'Case 1: Lead in <ham>').click();
  await button(page, 'Close the case').click();
  await confirm(page, 'Close the case', 'Both lots recalled');

  await link(page, 'Dossier').click();
  await page.getByText('Dossier from the program').waitFor();
  await rows(page, 'Samples').first().waitFor();
  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('body').innerText();
  for (const part of [
    'Confirmed and dealt with',
    'Lot recalled (S)',
    'Rang the firm.',
    'lead 50 mg/kg (limit 0.5 mg/kg)',
  ]) {
    expect(printed).toContain(part);
  }
  expect(printed).not.toMatch(/Print|Overview/);
});

test('an inspector subscribes in Chinese, gets a test, and stops the mail from its link', async () => {
  const program = await api.newProgram();
  const page = await open('/settings?view=mail', { program: program.name, locale: 'zh-CN' });
  await button(page, '新建订阅').click();
  await page.getByLabel('邮箱地址').fill('li@example.org');
  await page.getByRole('dialog').getByLabel('发送方式').selectOption('daily');
  await button(page, '订阅').click();
  await button(page, '发送测试').click();
  const [{ subject, text }] = await mail.inbox('li@example.org', 1);
  expect(subject).toContain('测试邮件');
  await page.getByText('已送达').waitFor();
  await inspect(page, 'mail-zh');

  await page.goto(/\/unsubscribe\/\w+/.exec(text)[0]);
  await button(page, '退订').click();
  await page.getByText('已停止').waitFor();
  expect((await program.get('/subscriptions')).items).toEqual([]);
});
