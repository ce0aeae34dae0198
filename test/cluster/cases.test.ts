import { expect, onTestFinished, test } from 'vitest';
import { backUp, everythingIn, restore } from '../support/backups.ts';
import { eventually } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { ham, report, scanned } from '../support/incident.ts';
import { useMailServer } from '../support/mail-server.ts';
import { startReceiver } from '../support/receiver.ts';
import { externalStorage } from '../support/storage.ts';

const mail = useMailServer();

test('two processes close and reopen one case, tell each receiver once, and a backup keeps it all', async () => {
  const storage = await externalStorage();
  onTestFinished(storage.drop);
  const settings = { ...storage.settings, ...mail.settings, TIERWATCH_WEBHOOK_NETWORKS: '127.0.0.1/32' };
  const [one, other, receiver] = await Promise.all([serve(settings), serve(settings), startReceiver()]);
  const program = await one.newProgram();
  const same = other.program(program.name);
  const email = 'duty@example.org';
  await one.ok('POST', '/v1/webhooks', { url: receiver.url });
  await same.ok('POST', '/subscriptions', { email });

  const { alerts } = await report(one, program, [ham('H1', { producer: 'Acme' }), ham('H2', { producer: 'Acme' })]);
  await mail.inbox(email, 1);
  const opened = await Promise.all(
    [program, same].map((at, place) =>
      at.ok('POST', '/cases', { title: 'Lead', alerts: place ? [] : [alerts.H1, alerts.H2] }),
    ),
  );
  expect(opened.map(({ number }) => number).sort()).toEqual([1, 2]);
  const path = `/cases/${opened[0].id}`;
  const closings = await Promise.all(
    [program, same].map((at) => at.send('POST', `${path}/close`, { outcome: 'resolved' })),
  );
  expect(closings.map(({ status }) => status).sort()).toEqual([200, 409]);

  const { batch } = await report(other, same, [ham('H3', { producer: 'Acme' })]);
  expect((await program.get(path)).state).toBe('open');
  await mail.inbox(email, 2);
  await program.ok('DELETE', `/batches/${batch}`);
  await scanned(one, program);
  expect((await same.get(path)).state).toBe('open');

  await mail.inbox(email, 3);
  await eventually(() => expect(receiver.received).toHaveLength(4));
  await Promise.all([one.stop('SIGTERM'), other.stop('SIGTERM')]);
  expect(mail.mailTo(email).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('] 2 new alerts'),
    expect.stringContaining('] 1 case reopened, 1 new alert'),
    expect.stringContaining('] 1 alert retracted: '),
  ]);
  expect(receiver.received.map(({ body }) => JSON.parse(body).type)).toEqual([
    ...Array(3).fill('alert.raised'),
    'alert.retracted',
  ]);

  const copy = await externalStorage();
  onTestFinished(copy.drop);
  await restore(await backUp(storage.settings), copy.settings);
  const { cases, case_alerts, subscriptions, deliveries } = await everythingIn(storage.settings);
  expect(await everythingIn(copy.settings)).toMatchObject({ cases, case_alerts, subscriptions, deliveries });
});
