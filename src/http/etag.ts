import { hash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { VERSION } from '../version.ts';

export const VARY = 'accept, accept-language';

/** Tags the answer as a function of `state` and the request, and says whether the caller already has it. */
export function callerHas(reply: FastifyReply, state: string): boolean {
  const { url, headers } = reply.request;
  const etag = `"${hash('sha256', [VERSION, state, url, headers.accept, headers['accept-language']].join('\n'), 'base64url')}"`;
  reply.headers({ etag, vary: VARY });
  // Proxies that compress mark the tag as weak.
  return (headers['if-none-match'] ?? '').split(',').some((tag) => [etag, `W/${etag}`, '*'].includes(tag.trim()));
}

/** For a handler to return. Any other value would make Fastify answer a second time, and log that. */
export function notModified(reply: FastifyReply): null {
  reply.code(304).send();
  return undefined as never;
}
