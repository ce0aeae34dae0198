import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SMTPServer } from 'smtp-server';
import { expect, test } from 'vitest';
import { eventually } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { freePort } from '../support/ports.ts';
import { embeddedStorage, scratchFolder } from '../support/storage.ts';

/** It is on Linux's loopback, and the service takes it for another machine. */
const HOST = '127.0.0.2';

function selfSigned() {
  const folder = scratchFolder();
  const [keyFile, file] = [path.join(folder, 'key.pem'), path.join(folder, 'certificate.pem')];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -addext subjectAltName=IP:${HOST}`;
  const subject = `/CN=${path.basename(folder)}`;
  execFileSync('openssl', [...request.split(' '), '-subj', subject, '-keyout', keyFile, '-out', file], {
    stdio: 'pipe',
  });
  return { key: readFileSync(keyFile), cert: readFileSync(file), file };
}

const [trusted, unknown] = [selfSigned(), selfSigned()];
const PLAIN = { disabledCommands: ['STARTTLS'] };
const overTls = { error: null, seen: ['password over TLS', 'mail over TLS'] };
const refused = (cause) => ({ error: expect.stringMatching(cause), seen: [] });

/** Starts a service, and gives a function that has it send a mail to a server with those options. */
async function mailing(scheme, query = '') {
  const port = await freePort();
  const service = await serve({
    ...(await embeddedStorage()).settings,
    SMTP_URL: `${scheme}://tierwatch:secret@${HOST}:${port}${query}`,
    TIERWATCH_MAIL_FROM: 'alerts@example.org',
    NODE_EXTRA_CA_CERTS: trusted.file,
  });
  const program = await service.newProgram();

  return async (options) => {
    const seen = [];
    const note = (what, { secure }) => seen.push(`${what} ${secure ? 'over TLS' : 'in the clear'}`);
    const server = new SMTPServer({
      ...options,
      allowInsecureAuth: true,
      disableReverseLookup: true,
      onAuth: (_auth, session, done) => done(null, { user: note('password', session) }),
      onData(stream, session, done) {
        note('mail', session);
        stream.resume().on('end', done);
      },
    });
    // A handshake that the service breaks off is an error to the server.
    server.on('error', () => {});
    await once(server.listen(port, HOST), 'listening');
    const address = `/subscriptions/${(await program.ok('POST', '/subscriptions', { email: 'duty@example.org' })).id}`;
    await program.ok('POST', `${address}/test`);
    const { error } = await eventually(async () => {
      const [{ attempts }] = (await program.get(`${address}/deliveries`)).items;
      expect(attempts).not.toEqual([]);
      return attempts[0];
    });
    await program.ok('DELETE', address);
    await new Promise((resolve) => server.close(resolve));
    return { error, seen };
  };
}

test('smtp:// gives its password to another machine only after STARTTLS, with a certificate that it trusts', async () => {
  const sendTo = await mailing('smtp');
  expect(await sendTo(trusted)).toEqual(overTls);
  expect(await sendTo(unknown)).toEqual(refused(/certificate/));
  expect(await sendTo(PLAIN)).toEqual(refused(/STARTTLS/));
});

test('smtps:// uses TLS from the start', async () => {
  const sendTo = await mailing('smtps');
  expect(await sendTo({ ...trusted, secure: true })).toEqual(overTls);
  expect(await sendTo({ ...unknown, secure: true })).toEqual(refused(/certificate/));
});

test('?requireTLS=false allows a server without TLS', async () => {
  const sendTo = await mailing('smtp', '?requireTLS=false');
  expect(await sendTo(PLAIN)).toEqual({ error: null, seen: ['password in the clear', 'mail in the clear'] });
});
