import { sql } from 'kysely';
import { Webhook } from 'standardwebhooks';
import { THE_SERVICE } from '../../core/audit.ts';
import type { DueDelivery } from '../../core/deliveries/repository.ts';
import { readRetryAfter } from '../../core/deliveries/schedule.ts';
import type { Channel, Outcome } from '../../core/deliveries/sender.ts';
import type { Services } from '../../core/services.ts';
import { inEnglish, type Message, say, together } from '../../messages/index.ts';
import { postTo, RefusedTarget } from '../../platform/outbound.ts';
import { VERSION } from '../../version.ts';
import { pause, setEnabled } from './service.ts';

const TIMEOUT_SECONDS = 15;
const GONE = 410;

function outcomeOf({ status, headers }: Awaited<ReturnType<typeof postTo>>): Outcome {
  if (status >= 200 && status < 300) return { status, error: null };
  const error = together(say('receiver-answered', { status }), status >= 300 && status < 400 && say('no-redirects'));
  return { status, error, askedSeconds: readRetryAfter(headers['retry-after'], new Date()) };
}

function causeOf(error: NodeJS.ErrnoException): Message {
  if (error instanceof RefusedTarget) return error.sentence;
  return say('receiver-unreachable', { cause: error.message || String(error.code), code: error.code ?? 'ECONNRESET' });
}

function post(
  { url, secret }: { url: string; secret: string },
  { id, payload }: DueDelivery,
  allowedNetworks: string[],
) {
  const at = new Date();
  const headers = {
    'content-type': 'application/json',
    'user-agent': `Tierwatch/${VERSION}`,
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, at, payload),
  };
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  return postTo(new URL(url), { headers, body: payload, allowedNetworks, signal }).then(
    outcomeOf,
    (error): Outcome => ({
      status: null,
      error: signal.aborted ? say('receiver-silent', { seconds: TIMEOUT_SECONDS }) : causeOf(error),
    }),
  );
}

export function webhookChannel({ db, config }: Services): Channel {
  const webhooks = db.selectFrom('webhooks');
  return {
    ready: webhooks.select('id').where(sql<boolean>`enabled and (paused_until > clock_timestamp()) is not true`),
    receiversAtOnce: Infinity,
    deliveriesAtOnce: 10,
    together: false,
    async send(id, [delivery]) {
      const webhook = await webhooks.select(['url', 'secret']).where('id', '=', id).executeTakeFirst();
      if (!webhook) return { status: null, error: say('no-webhook', { id }) };
      const outcome = await post(webhook, delivery!, config.webhookNetworks);
      if (outcome.status === GONE) await setEnabled(db, id, false, THE_SERVICE, inEnglish(say('receiver-gone')));
      if (outcome.askedSeconds) await pause(db, id, outcome.askedSeconds);
      return outcome;
    },
  };
}
