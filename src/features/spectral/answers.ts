import type { FastifyReply } from 'fastify';

/** Sends a body that a thread has written. The route's schema describes it, and does not serialise it. */
export function sendWritten(reply: FastifyReply, bytes: Uint8Array, type = 'application/json; charset=utf-8') {
  return reply.type(type).send(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
}
