import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { say } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';

export type RateLimits = Awaited<ReturnType<typeof createRateLimits>>;

const MINUTE = 60_000;
const WRONG_KEYS_A_MINUTE = 600;
const MOST_KEYS = 5000;

function refusal(reply: FastifyReply, whose: 'key' | 'address', most: number, seconds: number): Problem {
  reply.header('retry-after', seconds);
  return new Problem(429, 'too-many-requests', say(`rate-limit-of-${whose}`, { most, seconds }));
}

/** Each process counts for itself. */
export async function createRateLimits(app: FastifyInstance, requestsPerMinute: number) {
  await app.register(rateLimit, { global: false });
  const byAddress = app.createRateLimit({ max: WRONG_KEYS_A_MINUTE, timeWindow: MINUTE });
  // Not by the plugin, whose promises would take a tenth of the time of a poll.
  const byKey = new LRUCache<string, { requests: number; endsAt: number }>({ max: MOST_KEYS });

  // An answer of 304 costs next to nothing, so it is not counted.
  app.addHook('onResponse', ({ caller }, reply, done) => {
    const minute = reply.statusCode === 304 && caller && byKey.get(caller.keyId ?? '');
    if (minute && minute.requests > 0) minute.requests--;
    done();
  });

  return {
    countCaller(reply: FastifyReply): void {
      const [key, now] = [reply.request.caller.keyId ?? '', Date.now()];
      let minute = byKey.get(key);
      if (!minute || minute.endsAt <= now) {
        minute = { requests: 0, endsAt: now + MINUTE };
        byKey.set(key, minute);
      }
      if (++minute.requests <= requestsPerMinute) return;
      throw refusal(reply, 'key', requestsPerMinute, Math.ceil((minute.endsAt - now) / 1000));
    },
    /** Only requests without a valid key are limited by address, since many callers may share one behind a proxy. */
    async countUnauthenticated(reply: FastifyReply): Promise<void> {
      const status = await byAddress(reply.request);
      if (!status.isAllowed && status.isExceeded) throw refusal(reply, 'address', status.max, status.ttlInSeconds);
    },
  };
}
