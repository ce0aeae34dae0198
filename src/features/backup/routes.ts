import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../../core/services.ts';
import { requireAllPrograms } from '../../http/access.ts';
import { routesOf } from '../../http/routes.ts';
import { say } from '../../messages/index.ts';
import { Problem } from '../../platform/problem.ts';
import { takeBackup } from './snapshot.ts';

/** Each download holds a connection and a snapshot until it ends. */
const MOST_AT_ONCE = 2;
const LONGEST_PAUSE_MS = 120_000;
const MEDIA_TYPE = 'application/octet-stream';

export function routes(api: FastifyInstance, { db, databaseKind }: Services): void {
  const route = routesOf(api, 'Backup');
  let running = 0;

  route.get('/backup', {
    summary: 'Everything, as one snapshot',
    description: 'The file that `tierwatch restore` reads. It needs a key that is not held to particular programs.',
    role: 'admin',
    exposeHeadRoute: false,
    response: {
      200: {
        description: 'The backup.',
        content: { [MEDIA_TYPE]: { schema: { type: 'string', format: 'binary' } } },
      },
    },
    async handler(request, reply) {
      requireAllPrograms(request.caller);
      if (running >= MOST_AT_ONCE) {
        throw new Problem(429, 'too-many-backups', say('too-many-backups', { most: MOST_AT_ONCE }));
      }
      running++;
      try {
        await takeBackup(db, { setAside: databaseKind === 'embedded' }, async (bytes) => {
          request.log.info({ by: request.caller.name, keyId: request.caller.keyId }, 'A backup was taken');
          reply.raw.setTimeout(LONGEST_PAUSE_MS, () => reply.raw.destroy());
          reply.type(MEDIA_TYPE).header('cache-control', 'no-store');
          reply.header('content-disposition', 'attachment; filename="tierwatch.backup"');
          reply.send(Readable.from(bytes, { objectMode: false }) as never);
          // A failure from here on cuts the answer short, which its checksum shows.
          await finished(reply.raw).catch(() => {});
        });
      } finally {
        running--;
      }
      return reply;
    },
  });
}
