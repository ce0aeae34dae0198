import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, expect } from 'vitest';
import { eventually } from './client.ts';

/** A mail server on loopback for the tests of one file. Its `settings` are complete once they start. */
export function useMailServer() {
  const received = [];
  /** By recipient: the statuses with which to refuse it, in turn. */
  const refusals = new Map<string, number[]>();
  const settings = {
    SMTP_URL: '',
    TIERWATCH_MAIL_FROM: 'Tierwatch <alerts@example.org>',
    TIERWATCH_PUBLIC_URL: 'https://tierwatch.example.org/',
  };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo({ address }, _session, done) {
      const responseCode = refusals.get(address)?.shift();
      done(responseCode && Object.assign(new Error('Try later'), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      received.push(Object.assign(await simpleParser(stream), { recipients }));
      done();
    },
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    settings.SMTP_URL = `smtp://tierwatch:p%40ss@127.0.0.1:${server.server.address().port}`;
  });
  afterAll(() => new Promise((resolve) => server.close(resolve)));

  const mailTo = (address) => received.filter(({ recipients }) => recipients.includes(address));
  /** Waits until the address has this many mails. */
  const inbox = (address, count) =>
    eventually(() => {
      expect(mailTo(address)).toHaveLength(count);
      return mailTo(address);
    });
  return { settings, refusals, mailTo, inbox };
}
