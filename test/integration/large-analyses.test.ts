import { expect, test, vi } from 'vitest';
import { requireProgram } from '../../dist/core/programs/repository.js';
import { MOST_ON_MAIN_THREAD } from '../../dist/core/views/analyses.js';
import { comparePeriods } from '../../dist/features/comparison/service.js';
import { countHarm, estimateExposure } from '../../dist/features/harm/service.js';
import { computeSegments } from '../../dist/features/risk/segments.js';
import { listSuppliers } from '../../dist/features/suppliers/service.js';
import { useService } from '../support/service.ts';
import { day, times } from '../support/synthetic.ts';

const api = useService();

test('a thread analyses a large view, once for all who ask, and answers as the main thread would', async () => {
  const program = await api.newProgram({ columns: { limit: 'limit' } });
  const analytes = times(200, (analyte) => `p${analyte} (mg/kg)`);
  const rows = times(MOST_ON_MAIN_THREAD / analytes.length, (sample) => [
    [`S${sample}`, day(sample >> 2), `food ${sample % 3}`, `firm ${sample % 7}`, 0.5],
    analytes.map((_, analyte) => (analyte === 0 && sample % 9 === 0 ? 0.9 : 0.1)),
  ]);
  await program.post([`sample_id,sampled_on,food,producer,limit,${analytes}`, ...rows].join('\n'));
  const { db, views, threads } = api.services();
  const view = await views.latest(await requireProgram(db, program.name));
  const run = vi.spyOn(threads, 'run');
  const analyses = () => run.mock.calls.filter(([{ module }]) => module.href.endsWith('run-analysis.js')).length;

  const [risk] = await Promise.all(times(3, () => program.get('/risk?by=food')));
  expect(analyses()).toBe(1);
  expect(risk.items).toEqual(computeSegments(view, { query: { by: ['food'] } }));
  expect(risk.items[0].failures).toBe(Math.ceil(rows.length / 9));

  const periods = { from: day(250), to: day(499), againstFrom: day(0), againstTo: day(249) };
  expect((await program.get(`/compare?${new URLSearchParams(periods)}`)).items[0].segment).toEqual(
    comparePeriods(view, periods)[0].segment,
  );
  expect(listSuppliers(view, {})).toMatchObject((await program.get('/suppliers')).items);
  expect((await program.get('/suppliers/firm 0')).hazards).toMatchObject([{ analyte: 'p0' }]);
  expect((await program.get('/harm')).items).toEqual(countHarm(view, {}).concerns);
  expect((await program.get('/exposure')).withoutIntake).toBe(estimateExposure(view, {}).withoutIntake);
  expect(analyses()).toBe(6);

  await Promise.all(['/summary', '/samples?limit=1'].map((path) => program.get(path)));
  expect(analyses()).toBe(6);
  expect(await program.get(`/summary?to=${day(0)}`)).toMatchObject({ samples: 4, failing: 1 });
  const failing = '/samples?analyte=p0&verdict=fail&limit=2';
  const first = await program.get(failing);
  const second = await program.get(`${failing}&cursor=${first.next}`);
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(['S0', 'S9', 'S18', 'S27']);
  expect((await program.get('/reference/doses/unmatched')).loaded).toBe(false);
  expect(analyses()).toBe(10);

  const { status, body } = await program.send('GET', '/risk?by=colour');
  expect([status, body.errors[0].pointer]).toEqual([422, '/by']);
  run.mockRestore();
});
