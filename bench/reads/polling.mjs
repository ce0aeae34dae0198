import assert from 'node:assert/strict';
import { mediansOf, repeat, throughput } from '../harness/measure.mjs';

export const POLL_BOUND = { callers: 8, runs: 20_000, seconds: 0.25 };
/** Many short rounds, so that a change in the machine's speed meets all three alike. */
const ROUNDS = 15;

export async function pollRates(service, program) {
  const path = '/risk?by=origin';
  const { etag } = (await program.download(path)).headers;
  const { key } = await service.call('POST', '/v1/keys', { name: 'A benchmark', role: 'viewer' });
  const poll = (headers) => async () =>
    assert.equal((await program.download(path, { 'if-none-match': etag, ...headers })).status, 304);
  const rounds = await repeat({ runs: ROUNDS }, async () => ({
    health: await throughput(POLL_BOUND, () => service.send('GET', '/healthz').then(() => {})),
    poll: await throughput(POLL_BOUND, poll()),
    // Unlike the key in TIERWATCH_ADMIN_KEY, a stored key must be read too.
    storedKey: await throughput(POLL_BOUND, poll({ authorization: `Bearer ${key}` })),
  }));
  return mediansOf(rounds);
}
