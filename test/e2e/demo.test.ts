import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clientFor } from '../support/client.ts';
import { start } from '../support/command.ts';
import { scratchFolder } from '../support/storage.ts';

test('the demo ends at a link that signs in, has something for every page, and leaves nothing behind', async () => {
  const folder = scratchFolder();
  const demo = start(['demo'], { PORT: '0', TMPDIR: folder, HOME: folder }, folder);
  await demo.printed(/Generation 1/);
  const link = new URL((await demo.printed(/signed in:\s+(\S+)\s+$/))[1]);
  expect(demo.output()).toContain('All the data is synthetic');
  expect(demo.output()).toMatch(/Riskiest by food and origin.*\n(?: .*\n){0,3} +cured meat, Sichuan/);
  expect(demo.output()).toMatch(/Failures are rising(?=.*"ham")(?=.*"lead")/);

  const { key, program: name } = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
  const api = clientFor(() => link.origin, key);
  const program = api.program(name);
  expect(await program.get('/summary')).toMatchObject({ samples: 10_024, generation: 2 });
  expect((await program.get('/batches')).items).toHaveLength(3);
  expect((await program.get('/corrections')).items).toHaveLength(1);
  expect((await program.get('/generations/2')).forecast.backtest.beatsBaselines).toBe(true);

  const monthAgo = new Date(Date.now() - 31 * 86_400_000).toISOString().slice(0, 10);
  const alerts = (await program.get('/alerts?state=open')).items.filter(({ lastOn }) => lastOn >= monthAgo);
  expect(new Set(alerts.map(({ kind }) => kind))).toEqual(new Set(['result', 'failures', 'levels']));

  const [worst] = (await program.get('/samples?sort=-harm&limit=1')).items;
  expect(worst.harm).toMatchObject({ analyte: 'demothrin', percentOfArfd: 300, reachesArfd: true });
  const [{ id: caseId }] = (await program.get('/cases')).items;
  expect((await program.get(`/cases/${caseId}`)).alerts).toMatchObject([{ rules: ['harm'], sampleIds: [worst.id] }]);
  expect((await program.get('/exposure')).items[0].percentOfAdi.upper).toBeGreaterThan(0);

  expect((await program.get('/plans')).items).toHaveLength(1);
  const [{ id: reportId }] = (await program.get('/reports')).items;
  expect((await program.get(`/reports/${reportId}`)).cases).toMatchObject([
    { title: 'Salmonella in dried meat', outcome: 'resolved', actionCodes: expect.arrayContaining(['S']) },
    { title: 'Demothrin in cooked sausage', state: 'open' },
  ]);

  const models = (await api.ok('GET', '/v1/spectral/models')).items;
  expect(models.map(({ task }) => task.kind).sort()).toEqual(['class', 'grades', 'number']);
  expect((await program.get('/screenings?suspect=true&awaiting=true')).items.length).toBeGreaterThan(0);

  expect((await demo.stop('SIGINT')).code).toBe(0);
  // ONNX Runtime's telemetry, if it were on, would have left its identifiers here.
  expect(readdirSync(folder)).toEqual([]);
});
