import { expect, test } from 'vitest';
import { serve, start } from '../../support/command.ts';
import { meatProducts } from '../../support/records.ts';
import { newStorage, restartable } from '../support/installation.ts';
import { createWorkload, rounds } from '../support/workload.ts';

test('Redis restarts empty: no request fails, and every job is done', async () => {
  const { settings, redis } = await newStorage();
  const service = await restartable(settings);
  const workload = await createWorkload(service);
  for (let round = 1; round <= rounds(2); round++) {
    await workload.during(async () => {
      await redis.stop();
      await service.reports(503, { database: { ready: true }, queue: { ready: false } });
      await redis.start();
      await service.reports(200);
    });
  }
  await workload.expectNothingLost();

  await workload.during(() => redis.stop());
  expect(await service.process().stop('SIGTERM')).toMatchObject({ code: 0 });
});

test('a service that starts without Redis takes work, and does it when Redis comes', async () => {
  const { settings, redis } = await newStorage();
  await redis.stop();
  const service = await restartable(settings);
  await service.reports(503, { queue: { ready: false } });
  const program = await service.newProgram();
  await program.post(meatProducts(50));
  const { job } = await program.ok('POST', '/generations', {});
  await redis.start();
  expect(await service.done(job)).toEqual({ generation: 1 });
});

test('workers die amid their jobs: no request fails, and others finish the jobs', async () => {
  const { settings } = await newStorage();
  const server = await serve(settings, '--no-worker');
  let worker = start(['worker'], settings);
  const workload = await createWorkload(server);
  for (let round = 1; round <= rounds(2); round++) {
    await worker.printed(/The worker is running/);
    await workload.during(() => worker.stop('SIGKILL'));
    worker = start(['worker'], settings);
    if (round % 4 === 0 || round === rounds(2)) await workload.expectNothingLost();
  }
});
