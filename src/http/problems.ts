import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isDiskFull, isTransient } from '../platform/database.ts';
import { Problem } from '../platform/problem.ts';

const TYPE_BY_STATUS = new Map([
  [413, 'too-large'],
  [415, 'unsupported-media-type'],
]);

export function problemBody({ status, type, message, members }: Problem) {
  return { type: `urn:tierwatch:${type}`, title: STATUS_CODES[status], status, detail: message, ...members };
}

export function bodyTooLarge({ routeOptions }: FastifyRequest): Problem {
  return new Problem(413, 'too-large', `The body is over the limit of ${routeOptions.bodyLimit / 2 ** 20} MB.`);
}

function asProblem(error: FastifyError, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') return bodyTooLarge(request);
  if (error.code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') {
    return new Problem(415, 'unsupported-media-type', 'Check the Content-Type header: JSON is application/json.');
  }
  const status = error.statusCode ?? 500;
  if (status < 500) return new Problem(status, TYPE_BY_STATUS.get(status) ?? 'bad-request', error.message);
  request.log.error({ err: error }, 'A request failed');
  if (isDiskFull(error)) {
    return new Problem(507, 'disk-full', 'The database’s disk is full. Try again when room has been made.');
  }
  return isTransient(error)
    ? new Problem(503, 'unavailable', 'The database is out of reach. Try again shortly.')
    : new Problem(500, 'internal', `Something went wrong. The log has the cause, under request ${request.id}.`);
}

export function sendProblem(error: FastifyError | Problem, request: FastifyRequest, reply: FastifyReply): void {
  const problem = asProblem(error as FastifyError, request);
  reply.removeHeader('etag').removeHeader('content-disposition');
  // Fastify would close on a caller who is still sending, who then sees a broken pipe and never the cause.
  if (problem.status === 413) reply.removeHeader('connection');
  reply
    .code(problem.status)
    .type('application/problem+json')
    .send(JSON.stringify(problemBody(problem)));
}
