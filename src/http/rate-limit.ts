import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { say } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';

export type RateLimits = Awaited<ReturnType<typeof createRateLimits>>;

const MINUTE = 60_000;
const WRONG_KEYS_A_MINUTE = 600;

/** Each process counts for itself. */
export async function createRateLimits(app: FastifyInstance, requestsPerMinute: number) {
  await app.register(rateLimit, { global: false });
  const byKey = app.createRateLimit({
    max: requestsPerMinute,
    timeWindow: MINUTE,
    keyGenerator: ({ caller }) => caller.keyId ?? '',
  });
  const byAddress = app.createRateLimit({ max: WRONG_KEYS_A_MINUTE, timeWindow: MINUTE });

  async function count(limiter: typeof byKey, reply: FastifyReply, whose: 'key' | 'address'): Promise<void> {
    const status = await limiter(reply.request);
    if (status.isAllowed || !status.isExceeded) return;
    reply.header('retry-after', status.ttlInSeconds);
    throw new Problem(
      429,
      'too-many-requests',
      say(`rate-limit-of-${whose}`, { most: status.max, seconds: status.ttlInSeconds }),
    );
  }

  // An answer of 304 costs next to nothing, so it is not counted.
  app.addHook('onResponse', (request, reply, done) => {
    if (reply.statusCode === 304 && request.caller) void byKey(request, { refund: true });
    done();
  });

  return {
    countCaller: (reply: FastifyReply) => count(byKey, reply, 'key'),
    /** Only requests without a valid key are limited by address, since many callers may share one behind a proxy. */
    countUnauthenticated: (reply: FastifyReply) => count(byAddress, reply, 'address'),
  };
}
