import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { startReceiver } from '../support/receiver.ts';
import { cadmium, lead, sample } from '../support/records.ts';
import { externalStorage } from '../support/storage.ts';
import { day, times } from '../support/synthetic.ts';

/** Four samples a day, of which `failing` in twenty fail. */
const taken = (first, count, failing, attributes, failure) =>
  times(count, (index) =>
    sample(`${attributes.origin}${index}`, [index % 20 < failing ? failure : lead(0.05)], {
      sampledOn: day(first + (index >> 2)),
      attributes,
    }),
  );

test('what one process closes, reopens or withdraws holds in the other, which scans and announces', async () => {
  const storage = await externalStorage();
  onTestFinished(storage.drop);
  const settings = { ...storage.settings, TIERWATCH_WEBHOOK_NETWORKS: '127.0.0.1/32' };
  const [server, worker, receiver] = await Promise.all([
    serve(settings, '--no-worker'),
    serve(settings),
    startReceiver(),
  ]);
  const here = await server.newProgram();
  const there = worker.program(here.name);
  await server.ok('POST', '/v1/webhooks', { url: receiver.url });
  const scan = async () => server.done((await here.ok('POST', '/alerts/scan')).job);
  const open = async (program) => (await program.get('/alerts?state=open')).items;
  const told = (count) => eventually(() => expect(receiver.received).toHaveLength(count));

  await here.post(taken(0, 1200, 0, { food: 'ham', origin: 'Esk' }, null));
  await here.post(taken(300, 40, 7, { food: 'rice', origin: 'Hunan' }, { ...cadmium(0.3), limit: '0.2' }));
  await scan();
  const [first] = await open(there);
  expect(first).toMatchObject({ kind: 'failures', hazard: { analyte: 'cadmium' } });
  await told(1);
  await here.ok('POST', `/alerts/${first.id}/close`, { reason: 'Recalled.' });
  expect(await open(there)).toEqual([]);

  await there.post(taken(380, 100, 12, { food: 'rice', origin: 'Jiangxi' }, lead(0.9)));
  await scan();
  const again = await open(here);
  expect(again).toContainEqual(expect.objectContaining({ hazard: { analyte: 'lead', failures: 60 } }));
  await told(1 + again.length);

  const later = await here.post([sample('later', [lead(0.01)], { sampledOn: day(900) })]);
  await scan();
  await there.ok('DELETE', `/batches/${later.id}`);
  await scan();
  expect([await open(here), await open(there)]).toEqual([again, again]);

  await there.ok('POST', `/alerts/${again[0].id}/close`);
  await here.ok('POST', `/alerts/${again[0].id}/reopen`, { reason: 'Still on sale.' });
  expect(await open(there)).toHaveLength(again.length);
  await told(2 + again.length);
});
