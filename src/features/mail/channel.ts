import { hash } from 'node:crypto';
import type { MailConfig } from '../../config.ts';
import type { Channel, Outcome } from '../../core/deliveries/sender.ts';
import type { Services } from '../../core/services.ts';
import { say } from '../../messages/index.ts';
import { composeMail } from './compose.ts';
import { findSubscriber } from './service.ts';

const TIMEOUT_SECONDS = 30;
const ACCEPTED = 250;
const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

/** A password goes to another machine only over TLS, unless the URL says otherwise. */
async function transportTo(url: string) {
  const { createTransport } = await import('nodemailer');
  const { password, hostname, searchParams } = new URL(url);
  const needsTls = password !== '' && !THIS_MACHINE.includes(hostname);
  // An option would override the URL's own.
  return createTransport(searchParams.has('requireTLS') ? url : { url, requireTLS: needsTls });
}

function failureOf({ responseCode, message, code }: NodeJS.ErrnoException & { responseCode?: number }): Outcome {
  if (responseCode) return { status: responseCode, error: say('mail-refused', { status: responseCode, message }) };
  return { status: null, error: say('mail-server-unreachable', { message, code: code ?? 'ECONNECTION' }) };
}

/** All that is due for a subscriber goes as one mail. So a digest is only deliveries that fall due at one hour. */
export function mailChannel({ db, config }: Services, { smtpUrl, from }: MailConfig): Channel {
  return {
    ready: db.selectFrom('subscriptions').select('id'),
    // They all share one mail server, and servers limit a client's connections.
    receiversAtOnce: 3,
    deliveriesAtOnce: 2000,
    together: true,
    async send(id, deliveries) {
      const subscriber = await findSubscriber(db, 'subscriptions.id', id);
      if (!subscriber) return { status: null, error: say('no-subscription', { id }) };
      const events = deliveries.map(({ payload }) => JSON.parse(payload));
      const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
      const mail = {
        ...composeMail(subscriber, events, config.publicUrl),
        from,
        to: { name: '', address: subscriber.email },
        // The same in each attempt, so that a mailbox can drop a repeat.
        messageId: `<${hash('sha1', deliveries.map((delivery) => delivery.id).join())}@${/@([^@>]+)>?$/.exec(from)![1]}>`,
        signal,
      };
      return (await transportTo(smtpUrl)).sendMail(mail).then(
        () => ({ status: ACCEPTED, error: null }),
        (error) =>
          signal.aborted
            ? { status: null, error: say('receiver-silent', { seconds: TIMEOUT_SECONDS }) }
            : failureOf(error),
      );
    },
  };
}
