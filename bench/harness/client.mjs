import { Agent, request } from 'node:http';
import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 600_000;
const JOB_POLL_MS = 25;

/** On node:http, because `fetch` costs more for each call than the quickest routes do. */
export function connect(url, key) {
  const agent = new Agent({ keepAlive: true });
  const { hostname: host, port } = new URL(url);

  /** Ends when the whole answer has arrived. A refusal throws. */
  function send(method, path, body, headers, signal) {
    const options = { host, port, agent, method, path, signal, timeout: PATIENCE_MS };
    return new Promise((resolve, reject) => {
      const call = request({ ...options, headers: { authorization: `Bearer ${key}`, ...headers } }, (response) => {
        const pieces = [];
        response.on('data', (piece) => pieces.push(piece)).on('error', reject);
        response.on('end', () => {
          const answer = { status: response.statusCode, headers: response.headers, bytes: Buffer.concat(pieces) };
          if (answer.status < 400) resolve(answer);
          else reject(new Error(`${method} ${path} gave ${answer.status}: ${answer.bytes.subarray(0, 2000)}`));
        });
      });
      call.on('timeout', () => call.destroy(new Error(`${method} ${path} gave no answer.`)));
      call.on('error', reject);
      if (body?.pipe) body.pipe(call);
      else call.end(body);
    });
  }

  async function call(method, path, body) {
    const headers = body && { 'content-type': 'application/json' };
    return JSON.parse((await send(method, path, body && JSON.stringify(body), headers)).bytes);
  }

  /** Gives the job's result. */
  async function follow(job) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(JOB_POLL_MS)) {
      const { state, result, error } = await call('GET', `/v1/jobs/${job}`);
      if (state === 'done') return result;
      if (state === 'failed' || state === 'cancelled') throw new Error(`Job ${job} ${state}: ${error?.detail}`);
    }
    throw new Error(`Job ${job} did not end.`);
  }

  return { send, call, follow, disconnect: () => agent.destroy() };
}
