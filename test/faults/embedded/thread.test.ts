import { expect, test } from 'vitest';
import { eventually } from '../../support/client.ts';
import { newStorage, restartable } from '../support/installation.ts';
import { createWorkload, rounds } from '../support/workload.ts';

const NODE_OPTIONS = `--import=${new URL('./end-database-thread.mjs', import.meta.url)}`;

test('the database’s thread is started again after a crash, and nothing is lost', async () => {
  const service = await restartable({ ...(await newStorage()).settings, NODE_OPTIONS });
  const workload = await createWorkload(service, { problems: ['503 unavailable'] });
  const { pid, output } = service.process();
  for (let round = 1; round <= rounds(3); round++) {
    await workload.during(async () => {
      process.kill(pid, 'SIGUSR2');
      await eventually(() => expect(output().match(/Ended a thread/g)).toHaveLength(round));
      await service.reports(200);
    });
    if (round % 3 === 0 || round === rounds(3)) await workload.expectNothingLost();
  }
  expect(workload.refusals()).toBeGreaterThan(0);
  expect((await service.process().stop('SIGTERM')).code).toBe(0);
});
