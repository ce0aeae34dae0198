import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { eventually } from '../support/client.ts';
import { ODD_TEXTS } from '../support/fuzz.ts';
import { ham, report, scanned } from '../support/incident.ts';
import { useMailServer } from '../support/mail-server.ts';
import { useService } from '../support/service.ts';
import { times } from '../support/synthetic.ts';

const { settings, refusals, mailTo, inbox } = useMailServer();
const api = useService(settings);

async function subscribed(program, name, wanted = {}) {
  const email = `${name}.${program.name}@example.org`;
  const path = `/subscriptions/${(await program.ok('POST', '/subscriptions', { email, ...wanted })).id}`;
  return { email, path, log: async () => (await program.get(`${path}/deliveries`)).items };
}

test('a scan’s alerts come as one mail in each subscriber’s language, and so does their retraction', async () => {
  const [program, other] = [await api.newProgram(), await api.newProgram()];
  const [ana, li, outsider] = [
    await subscribed(program, 'ana'),
    await subscribed(program, 'li', { language: 'zh' }),
    await subscribed(other, 'bo'),
  ];
  const { batch, alerts } = await report(api, program, [ham('H1'), ham('H2')]);
  const [[english], [chinese]] = [await inbox(ana.email, 1), await inbox(li.email, 1)];
  expect([english.subject, chinese.subject]).toEqual([
    `[${program.name}] 2 new alerts`,
    `[${program.name}] 2 条新预警`,
  ]);
  expect(english.from.value).toEqual([{ name: 'Tierwatch', address: 'alerts@example.org' }]);
  expect(english.text).toContain(`https://tierwatch.example.org/alerts?program=${program.name}&id=${alerts.H1}`);
  expect(chinese.text).toMatch(/“H2”.*不合格/);

  await program.ok('DELETE', `/batches/${batch}`);
  await scanned(api, program);
  expect((await inbox(ana.email, 2))[1].subject).toContain('2 alerts retracted');
  expect(await outsider.log()).toEqual([]);
});

test('a digest waits for its hour, and follows a change of schedule', async () => {
  const program = await api.newProgram();
  const hour = (new Date().getUTCHours() + 12) % 24;
  const { email, path, log } = await subscribed(program, 'ana', { frequency: 'daily', hour });
  await report(api, program, [ham('H1')]);
  await report(api, program, [ham('H2')]);
  const hoursDue = async () => (await log()).map(({ nextAttemptAt }) => new Date(nextAttemptAt).getUTCHours());
  expect(await hoursDue()).toEqual([hour, hour]);
  await program.ok('PATCH', path, { timeZone: 'Asia/Shanghai' });
  expect(await hoursDue()).toEqual(Array(2).fill((hour + 16) % 24));
  expect(mailTo(email)).toEqual([]);

  await sql`update deliveries set next_attempt_at = now() where state = 'pending'`.execute(api.services().db);
  const [digest] = await inbox(email, 1);
  expect(digest.subject).toContain('Daily digest: 2 new alerts');
  expect(digest.text).toMatch(/"H1".*"H2"/s);
});

test('a refused mail is logged and sent again, with users’ text as text', async () => {
  const program = await api.newProgram();
  const { email, path, log } = await subscribed(program, 'ana');
  refusals.set(email, [451]);
  await report(api, program, [ham('H1', { food: '<b>ham</b>\r\nBcc: bo@example.org' })]);
  const [{ id }] = await eventually(async () => {
    expect(await log()).toMatchObject([
      { state: 'pending', attempts: [{ status: 451, error: expect.stringContaining('Try later') }] },
    ]);
    return log();
  });
  await program.ok('POST', `${path}/deliveries/${id}/retry`);
  const [mail] = await inbox(email, 1);
  expect([mail.recipients, mail.headers.has('bcc')]).toEqual([[email], false]);
  expect(mail.subject).toContain('<b>ham</b>');
  expect(mail.html).toContain('&lt;b&gt;ham');
  expect(mail.html).not.toContain('<b>');
});

test('the link in a mail stops it with no key, but only when its button is pressed', async () => {
  const program = await api.newProgram();
  const { email, path } = await subscribed(program, 'ana');
  await program.ok('POST', `${path}/test`);
  const [mail] = await inbox(email, 1);
  const { url } = mail.headers.get('list').unsubscribe;
  expect(mail.text).toContain(url);
  const local = api.url() + new URL(url).pathname;
  const listed = async () => (await program.get('/subscriptions')).items;

  expect(await (await fetch(local)).text()).toContain('<form method="post">');
  expect(await listed()).toMatchObject([{ email }]);
  expect(JSON.stringify([await listed(), await program.get('/audit')])).not.toContain('stop_');
  for (const odd of ODD_TEXTS) {
    const { status } = await fetch(`${local}-${encodeURIComponent(odd.toWellFormed())}`, { method: 'POST', body: odd });
    expect([400, 404], odd).toContain(status);
  }
  const press = () => fetch(local, { method: 'POST', body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }) });
  expect([(await press()).status, (await press()).status]).toEqual([200, 404]);
  expect(await listed()).toEqual([]);
  expect((await program.get('/audit?action=subscription.deleted')).items).toMatchObject([{ actor: email }]);
});

test('an inspector subscribes within their own program, and a slip is named', async () => {
  const [own, other] = [await api.newProgram(), await api.newProgram()];
  const program = (await api.withKey({ role: 'inspector', programs: [own.name] })).program(own.name);
  const [{ email, path }, theirs] = [await subscribed(program, 'ana'), await subscribed(other, 'bo')];
  for (const [body, status, cause] of [
    [{ email: email.toUpperCase() }, 409, 'already'],
    [{ email: 'a@example.org, b@example.org' }, 422, 'email'],
    [{ email: 'a@example.org\r\nBcc: b@example.org' }, 422, 'email'],
    [{ email: 'a@example.org', timeZone: 'London' }, 422, 'time zone'],
  ]) {
    expect((await program.send('POST', '/subscriptions', body)).body).toMatchObject({
      status,
      detail: expect.stringContaining(cause),
    });
  }
  expect((await program.send('GET', `${theirs.path}/deliveries`)).status).toBe(404);
  expect((await program.send('DELETE', theirs.path)).status).toBe(404);
  expect((await program.send('DELETE', path)).status).toBe(204);
});

test('a program can have 200 subscriptions', async () => {
  const program = await api.newProgram();
  const asking = times(201, (number) => program.send('POST', '/subscriptions', { email: `${number}@example.org` }));
  expect((await Promise.all(asking)).filter(({ status }) => status !== 201)).toMatchObject([
    { status: 409, body: { detail: expect.stringContaining('200') } },
  ]);
});
