import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A webhook receiver on loopback for one test. It answers with `statuses` in turn, and then with 204. `null` is no answer, and `[status, headers]` one with headers. */
export async function startReceiver(statuses = []) {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({ path: request.url, headers: request.headers, body: await text(request) });
    const [answer = 204] = statuses.splice(0, 1);
    const [status, headers] = [answer].flat();
    if (status !== null) response.writeHead(status, { location: '/elsewhere', ...headers }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/hook`, received };
}
