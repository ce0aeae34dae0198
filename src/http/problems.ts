import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { say } from '../messages/index.ts';
import { isDiskFull, isTransient } from '../platform/database.ts';
import { Problem, problemBody } from '../platform/problem.ts';
import { worded } from './language.ts';

const TYPE_BY_STATUS = new Map([
  [413, 'too-large'],
  [415, 'unsupported-media-type'],
]);

export function bodyTooLarge({ routeOptions }: FastifyRequest): Problem {
  return new Problem(413, 'too-large', say('body-too-large', { megabytes: routeOptions.bodyLimit / 2 ** 20 }));
}

function asProblem(error: FastifyError, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') return bodyTooLarge(request);
  if (error.code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') {
    return new Problem(415, 'unsupported-media-type', say('wrong-content-type'));
  }
  const status = error.statusCode ?? 500;
  if (status < 500)
    return new Problem(
      status,
      TYPE_BY_STATUS.get(status) ?? 'bad-request',
      say('bad-request', { cause: error.message }),
    );
  request.log.error({ err: error }, 'A request failed');
  if (isDiskFull(error)) return new Problem(507, 'disk-full', say('disk-full'));
  return isTransient(error)
    ? new Problem(503, 'unavailable', say('database-unreachable'))
    : new Problem(500, 'internal', say('request-failed', { id: request.id }));
}

export function sendProblem(error: FastifyError | Problem, request: FastifyRequest, reply: FastifyReply): void {
  const problem = asProblem(error as FastifyError, request);
  reply.removeHeader('etag').removeHeader('content-disposition');
  // Fastify would close on a caller who is still sending, who then sees a broken pipe and never the cause.
  if (problem.status === 413) reply.removeHeader('connection');
  reply
    .code(problem.status)
    .type('application/problem+json')
    .send(JSON.stringify(worded(reply, problemBody(problem))));
}
