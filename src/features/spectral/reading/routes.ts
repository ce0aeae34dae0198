import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../../core/services.ts';
import { routesOf } from '../../../http/routes.ts';
import { Closed, Flag } from '../../../http/schemas.ts';
import { sizedFor } from '../../../http/tasks.ts';
import { answerInThread } from '../../../http/thread-answers.ts';
import { acceptUploads } from '../../../http/uploads.ts';
import type { Task } from '../../../platform/threads.ts';
import type read from './read.ts';
import { readingQuery, Spectrum, Warnings } from './schemas.ts';
import { sentSpectra, TAKES_SPECTRA } from './upload.ts';

const READ: Task<typeof read> = { lane: 'query', module: new URL('./read.js', import.meta.url) };

export async function readingRoutes(api: FastifyInstance, { threads }: Services): Promise<void> {
  const route = routesOf(api, 'Spectra');
  await acceptUploads(api);
  route.post('/spectral/read', {
    ...TAKES_SPECTRA,
    summary: 'Read an instrument’s file, without storing it',
    role: 'viewer',
    querystring: Closed({
      ...readingQuery,
      allBlocks: Type.Optional(Flag('Every block of an OPUS file, in place of its result alone.')),
    }),
    response: { 200: Type.Object({ spectra: Type.Array(Spectrum), warnings: Warnings }) },
    async handler(request, reply) {
      const upload = await sentSpectra(request);
      return answerInThread(threads, reply, sizedFor(READ, upload.files), upload);
    },
  });
}
