import { expect, test } from 'vitest';
import { eventually } from '../support/client.ts';
import { meatProducts } from '../support/records.ts';
import { smallDisk } from './support/disk.ts';
import { expectProblem, newStorage, restartable } from './support/installation.ts';
import { createWorkload, rounds } from './support/workload.ts';

/** The database itself stops if it cannot write its log. */
const problems = ['507 disk-full', '503 unavailable'];

test('the disk fills: writes are refused clearly, and all goes on when there is room', async () => {
  const disk = smallDisk();
  const { settings, postgres } = await newStorage(disk.folder);
  const service = await restartable(settings);
  const workload = await createWorkload(service, { problems });
  const program = await service.newProgram();
  const samples = meatProducts(3000);

  const fill = (database) =>
    eventually(async () => {
      disk.fill({ service, postgres });
      expect(await service.send('GET', '/readyz')).toMatchObject({ status: 503, body: { database } });
    });

  async function free() {
    await eventually(async () => {
      disk.free({ service, postgres });
      // PostgreSQL gives up if it cannot recover either, and leaves the next start to its supervisor.
      if (postgres && !postgres.isRunning()) await postgres.start();
      expect((await service.send('GET', '/readyz')).status).toBe(200);
    });
  }

  // An idle database's log has room on a full disk, though not under a limit on file size.
  await fill(disk.isMounted ? { ready: false, trouble: 'disk-full' } : { ready: false });
  expectProblem(await program.send('POST', '/batches', { samples }), disk.isMounted ? ['507 disk-full'] : problems);
  expect((await service.send('GET', '/healthz')).status).toBe(200);
  await free();
  expect((await program.get('/summary')).samples).toBe(0);
  expect((await program.post(samples)).samples.added).toBe(3000);

  for (let round = 1; round <= rounds(1); round++) {
    await workload.during(async () => {
      const refusals = workload.refusals();
      await eventually(async () => {
        await fill({ ready: false });
        expect(workload.refusals()).toBeGreaterThan(refusals + 5);
      });
      await free();
    });
    await workload.expectNothingLost();
  }
});
