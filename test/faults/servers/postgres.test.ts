import { describe, expect, test } from 'vitest';
import { expectProblem, newStorage, restartable } from '../support/installation.ts';
import { createWorkload, rounds } from '../support/workload.ts';

describe.each(['redis', 'database'])('with the queue in %s', (queue) => {
  test('PostgreSQL stops or crashes: clear errors meanwhile, and all goes on when it is back', async () => {
    const { settings, postgres } = await newStorage();
    const service = await restartable(queue === 'redis' ? settings : { DATABASE_URL: settings.DATABASE_URL });
    const workload = await createWorkload(service, { problems: ['503 unavailable'] });
    for (let round = 1; round <= rounds(2); round++) {
      await workload.during(async () => {
        await postgres.stop(round % 2 ? 'SIGQUIT' : 'SIGINT');
        expect(await service.send('GET', '/readyz')).toMatchObject({
          status: 503,
          body: { database: { ready: false } },
        });
        expectProblem(await service.send('GET', '/v1/programs'), ['503 unavailable']);
        expect((await service.send('GET', '/healthz')).status).toBe(200);
        await postgres.start();
        await service.reports(200, { queue: { kind: queue } });
      });
      if (round % 2 === 0 || round === rounds(2)) await workload.expectNothingLost();
    }

    await postgres.stop();
    expect(await service.process().stop('SIGTERM')).toMatchObject({ code: 0 });
  });
});
