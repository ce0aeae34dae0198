import { Webhook } from 'standardwebhooks';
import { THE_SERVICE } from '../../core/audit.ts';
import { completeJob } from '../../core/jobs/repository.ts';
import type { JobHandler } from '../../core/jobs/runner.ts';
import { inEnglish, type Message, say, together } from '../../messages/index.ts';
import { postTo, RefusedTarget } from '../../platform/outbound.ts';
import { VERSION } from '../../version.ts';
import { type Attempt, type DueDelivery, recordAttempt, scheduleDeliveries, takeDueDeliveries } from './deliveries.ts';
import { setEnabled } from './service.ts';

const AT_ONCE = 50;
const TIMEOUT_SECONDS = 15;
const GONE = 410;

function faultOf(status: number): Message | null {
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
    (status) => ({ status, error: faultOf(status) }),
    (error) => ({
      status: null,
      error: signal.aborted ? say('receiver-silent', { seconds: TIMEOUT_SECONDS }) : causeOf(error),
    }),
  );
  return { at: at.toISOString(), ...outcome, milliseconds: Date.now() - at.getTime() };
}

const delivery: JobHandler = async ({ db, config }, job) => {
  const due = await takeDueDeliveries(db, AT_ONCE);
  await Promise.all(
    due.map(async (delivery) => {
      const attempt = await attemptDelivery(delivery, config.webhookNetworks);
      if (attempt.status === GONE)
        await setEnabled(db, delivery.webhookId, false, THE_SERVICE, inEnglish(say('receiver-gone')));
      await recordAttempt(db, delivery, attempt);
    }),
  );
  await completeJob(db, job, { attempts: due.length });
  await scheduleDeliveries(db);
};

export const webhookJobs = { delivery };
