import assert from 'node:assert/strict';
import { mediansOf, repeat, throughput } from '../harness/measure.mjs';

export const POLL_BOUND = { callers: 8, runs: 20_000, seconds: 1 };
const ROUNDS = 3;

export async function pollRates(service, program) {
  const path = '/risk?by=origin';
  const { etag } = (await program.download(path)).headers;
  const poll = async () => assert.equal((await program.download(path, { 'if-none-match': etag })).status, 304);
  const rounds = await repeat({ runs: ROUNDS }, async () => ({
    health: await throughput(POLL_BOUND, () => service.send('GET', '/healthz').then(() => {})),
    poll: await throughput(POLL_BOUND, poll),
  }));
  return mediansOf(rounds);
}
