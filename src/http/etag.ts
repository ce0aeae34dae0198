import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { VERSION } from '../version.ts';

/** Tags the answer as a function of `state` and the request, and says whether the caller already has it. */
export function callerHas(reply: FastifyReply, state: string): boolean {
  const { url, headers } = reply.request;
  const etag = `"${createHash('sha256').update([VERSION, state, url, headers.accept].join('\n')).digest('base64url')}"`;
  reply.headers({ etag, 'cache-control': 'private, no-cache', vary: 'accept' });
  // Proxies that compress mark the tag as weak.
  return (headers['if-none-match'] ?? '').split(',').some((tag) => [etag, `W/${etag}`, '*'].includes(tag.trim()));
}
