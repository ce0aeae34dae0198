import { Webhook } from 'standardwebhooks';
import { THE_SERVICE } from '../../core/audit.ts';
import type { Services } from '../../core/services.ts';
import { inEnglish, type Message, say, together } from '../../messages/index.ts';
import { failureLog } from '../../platform/log.ts';
import { postTo, RefusedTarget } from '../../platform/outbound.ts';
import { periodically } from '../../platform/periodic.ts';
import { VERSION } from '../../version.ts';
import {
  type Attempt,
  type DueDelivery,
  recordAttempt,
  takeDueDeliveries,
  webhooksWithDueDeliveries,
} from './deliveries.ts';
import { setEnabled } from './service.ts';

const POLL_SECONDS = 0.25;
/** To one receiver. */
const AT_ONCE = 10;
const TIMEOUT_SECONDS = 15;
const GONE = 410;

function errorOf(status: number): Message | null {
  if (status >= 200 && status < 300) return null;
  return together(say('receiver-answered', { status }), status >= 300 && status < 400 && say('no-redirects'));
}

function causeOf(error: NodeJS.ErrnoException): Message {
  if (error instanceof RefusedTarget) return error.sentence;
  return say('receiver-unreachable', { cause: error.message || String(error.code), code: error.code ?? 'ECONNRESET' });
}

async function attemptDelivery({ id, url, secret, payload }: DueDelivery, allowedNetworks: string[]): Promise<Attempt> {
  const at = new Date();
  const headers = {
    'content-type': 'application/json',
    'user-agent': `Tierwatch/${VERSION}`,
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, at, payload),
  };
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const outcome = await postTo(new URL(url), { headers, body: payload, allowedNetworks, signal }).then(
    (status) => ({ status, error: errorOf(status) }),
    (error) => ({
      status: null,
      error: signal.aborted ? say('receiver-silent', { seconds: TIMEOUT_SECONDS }) : causeOf(error),
    }),
  );
  return { at: at.toISOString(), ...outcome, milliseconds: Date.now() - at.getTime() };
}

/** Sends to each receiver in a loop of its own, so that a slow one delays no other. Stopping waits for open attempts. */
export function sendDeliveries({ db, config, log }: Services): { stop(): Promise<void> } {
  const loops = new Map<string, Promise<unknown>>();
  const report = failureLog(log, 'A delivery could not be taken or recorded');
  let stopped = false;

  async function deliver(delivery: DueDelivery): Promise<void> {
    const attempt = await attemptDelivery(delivery, config.webhookNetworks);
    if (attempt.status === GONE)
      await setEnabled(db, delivery.webhookId, false, THE_SERVICE, inEnglish(say('receiver-gone')));
    await recordAttempt(db, delivery, attempt);
  }

  async function deliverAllTo(webhookId: string): Promise<void> {
    while (!stopped) {
      const due = await takeDueDeliveries(db, webhookId, AT_ONCE);
      if (due.length === 0) return;
      await Promise.all(due.map((delivery) => deliver(delivery).catch(report)));
    }
  }

  const poll = periodically('Looking for deliveries', POLL_SECONDS, log, async () => {
    for (const { webhookId } of await webhooksWithDueDeliveries(db)) {
      if (loops.has(webhookId)) continue;
      const loop = deliverAllTo(webhookId).catch(report);
      loops.set(webhookId, loop);
      void loop.then(() => loops.delete(webhookId));
    }
  });

  return {
    async stop() {
      stopped = true;
      await poll.stop();
      await Promise.all(loops.values());
    },
  };
}
