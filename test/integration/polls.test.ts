import { expect, test, vi } from 'vitest';
import { lead, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();

test('a poll with a stored key gets its program with the key, and still sees every change', async () => {
  const program = await api.newProgram();
  const viewer = await api.withKey({ role: 'viewer' });
  const poll = (headers?) => viewer.send('GET', `/v1/programs/${program.name}/summary`, undefined, headers);
  const secondRead = vi.spyOn(api.services(), 'currentProgram');

  const unchanged = { 'if-none-match': (await poll()).headers.get('etag') };
  expect((await poll(unchanged)).status).toBe(304);
  await program.post([sample('A', [lead(0.1)])]);
  expect(await poll(unchanged)).toMatchObject({ status: 200, body: { samples: 1 } });
  expect(secondRead).not.toHaveBeenCalled();
  secondRead.mockRestore();

  expect((await viewer.send('GET', '/v1/programs/none/summary')).status).toBe(404);
  const odd = `/v1/programs/${program.name}%00x/summary`;
  expect((await viewer.send('GET', odd)).status).toBe((await api.send('GET', odd)).status);
});
