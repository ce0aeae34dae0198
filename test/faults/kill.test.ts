import { expect, test } from 'vitest';
import { newStorage, restartable } from './support/installation.ts';
import { createWorkload, rounds } from './support/workload.ts';

test('kill -9 during ingest, training and activation loses nothing, and jobs finish by themselves', async () => {
  const service = await restartable((await newStorage()).settings);
  const workload = await createWorkload(service, { mayVanish: true });
  for (let round = 1; round <= rounds(4); round++) {
    await workload.during(() => service.process().stop('SIGKILL'));
    await service.start();
    // A job that is interrupted five times is given up, as one that may be the cause.
    if (round % 4 === 0 || round === rounds(4)) await workload.expectNothingLost();
  }
  expect(workload.refusals()).toBeGreaterThan(0);
});

test('SIGTERM amid all that work ends the process cleanly', async () => {
  const service = await restartable((await newStorage()).settings);
  const workload = await createWorkload(service, { mayVanish: true });
  await workload.during(async () => expect(await service.process().stop('SIGTERM')).toMatchObject({ code: 0 }));
  await service.start();
  await workload.expectNothingLost();
});
