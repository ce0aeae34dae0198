import { once } from 'node:events';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { say } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';
import { bodyTooLarge } from './problems.ts';

const MOST_BYTES_HELD = 600 * 2 ** 20;
/** The limit of an ordinary body. Uploads up to this size are never refused, so that large imports cannot block them. */
const ALWAYS_ACCEPTED = 2 ** 20;

/** The uploads that this process holds in memory. Only bytes that have arrived count. */
const held = new WeakMap<FastifyRequest, number>();
let bytesHeld = 0;

function release(request: FastifyRequest): void {
  bytesHeld -= held.get(request) ?? 0;
  held.delete(request);
}

function hold(request: FastifyRequest, bytes: number): Problem | undefined {
  const size = (held.get(request) ?? 0) + bytes;
  held.set(request, size);
  bytesHeld += bytes;
  if (size <= ALWAYS_ACCEPTED || bytesHeld <= MOST_BYTES_HELD) return undefined;
  return new Problem(429, 'too-many-uploads', say('too-many-uploads', { megabytes: MOST_BYTES_HELD / 2 ** 20 }));
}

export function releaseUploadsWhenAnswered(scope: FastifyInstance): void {
  scope.addHook('onSend', (request, _reply, payload, done) => {
    release(request);
    done(null, payload);
  });
}

/** Enforces the route's and the process's limits on `read`, which must start listening to the request at once. */
export async function metered<Body>(
  request: FastifyRequest,
  read: (refused: AbortSignal) => Promise<Body>,
  { inMemory }: { inMemory: boolean },
) {
  if (Number(request.headers['content-length']) > request.routeOptions.bodyLimit) throw bodyTooLarge(request);
  const { raw } = request;
  const refusal = new AbortController();
  function stop(reason: unknown): void {
    release(request);
    refusal.abort(reason);
    // The rest is read and dropped: many clients look at the answer only when they have sent everything.
    raw.unpipe().removeAllListeners('data').resume();
  }
  const refused = once(refusal.signal, 'abort') as Promise<never>;
  const reading = read(refusal.signal);
  let size = 0;
  raw.on('data', ({ length }: Buffer) => {
    size += length;
    const problem = size > request.routeOptions.bodyLimit ? bodyTooLarge(request) : inMemory && hold(request, length);
    if (problem) stop(problem);
  });
  const body = await Promise.race([reading, refused]).catch(stop);
  refusal.signal.throwIfAborted();
  return body as Body;
}
