// What the server is kept busy with. Each load is started, and gives a function that ends it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { createProgram } from '../harness/program.mjs';

const EXPORT = '/samples?format=csv&rows=results';

/** A webhook whose receiver is on loopback. `onEvent` is given the request and the response. */
export async function startReceiver(service, programs, onEvent) {
  const server = createServer(onEvent);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { id } = await service.call('POST', '/v1/webhooks', { url, programs });
  return {
    test: () => service.call('POST', `/v1/webhooks/${id}/test`),
    async stop() {
      await service.send('DELETE', `/v1/webhooks/${id}`);
      server.close().closeAllConnections();
    },
  };
}

/** Repeats `work` for each of `items`, side by side. */
function keepDoing(items, work) {
  let going = true;
  const loops = Promise.all(
    items.map(async (item) => {
      while (going) await work(item);
    }),
  );
  return () => {
    going = false;
    return loops;
  };
}

export const loadsOn = (service, programs, file) => ({
  'A quiet server': () => () => {},
  'Three trainings': () => keepDoing(programs, (program) => program.train()),
  async 'A silent webhook receiver'() {
    const receiver = await startReceiver(service, undefined, () => {});
    const stop = keepDoing([receiver], ({ test }) => test().then(() => setTimeout(300)));
    return () => stop().then(receiver.stop);
  },
  async '15 exports whose caller hung up'() {
    const path = `/v1/programs/${programs[0].name}${EXPORT}`;
    const hangUp = () => service.send('GET', path, undefined, {}, AbortSignal.timeout(200));
    await Promise.allSettled(Array.from({ length: 15 }, hangUp));
    return () => {};
  },
  'Three exports': () => keepDoing(programs, (program) => program.download(EXPORT)),
  'Three large uploads': () => keepDoing(programs, async () => (await createProgram(service)).upload(file)),
});
