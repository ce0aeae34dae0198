import { expect, test } from 'vitest';
import { useService } from '../support/service.ts';

const api = useService();

const csv = (...rows: string[]) => ['sample_id,sampled_on,food,packer,verdict', ...rows].join('\n');

test('a search finds parts of ids, foods and firms, in any letter case', async () => {
  const program = await api.newProgram();
  await program.post(
    csv(
      '5447/2016-A,2024-03-14,Okra (fresh),Müller GmbH,fail',
      '5448/2016,2024-03-15,Okra (fresh),Smith,pass',
      'X1,2024-03-16,腊肉,四川食品厂,pass',
    ),
  );
  const found = async (search: string) => (await program.all(`${new URLSearchParams({ search })}`)).map(({ id }) => id);
  expect(await found('okra')).toEqual(['5447/2016-A', '5448/2016']);
  expect(await found('5447/2016')).toEqual(['5447/2016-A']);
  expect(await found(' MULLER  okra ')).toEqual(['5447/2016-A']);
  expect(await found('四川 ｘ１')).toEqual(['X1']);
  expect(await found('okra 四川')).toEqual([]);
  expect(await found('.*')).toEqual([]);
  expect((await program.get('/risk?search=okra')).items).toMatchObject([{ samples: 2, failures: 1 }]);
  const refused = await program.send('GET', '/samples?search=a+b+c+d+e+f+g+h+i');
  expect(refused.body.detail).toContain('at most 8 words');
});

test('a batch keeps the rows that it left out', async () => {
  const program = await api.newProgram();
  await program.post(csv('A,2024-03-14,rice,,pass'));
  const { id, rejected } = await program.post(csv('B,2024-03-14,rice,,pass', 'C,soon,rice,,pass'), '?onError=skip');
  expect(rejected.rows).toBe(1);
  expect((await program.get('/batches')).items.map((batch) => batch.rejected)).toEqual([rejected, null]);
  expect(await api.ok('GET', (await program.get(`/batches/${id}`)).rejected.href)).toContain('C,soon');

  const { db } = api.services();
  await db
    .updateTable('batches')
    .set({ createdAt: new Date(0) })
    .where('id', '=', id)
    .execute();
  expect((await program.get(`/batches/${id}`)).rejected).toEqual({ rows: 1, href: null });
});

test('a year alone has no day and no quarter, also after an export is posted again', async () => {
  const [program, copy] = [await api.newProgram(), await api.newProgram()];
  await program.post(csv('Y,2024,rice,,pass', 'M,2024-05,rice,,pass', 'D,2024-01-01,rice,,pass'));
  await copy.post(await program.get('/samples?format=csv&rows=results'));
  for (const one of [program, copy]) {
    const samples = await one.all();
    expect(
      samples.map(({ id, sampledOnPrecision, derived }) => [id, sampledOnPrecision, derived.sampling_quarter]),
    ).toEqual([
      ['D', 'day', 'Q1'],
      ['Y', 'year', undefined],
      ['M', 'month', 'Q2'],
    ]);
  }
});

test('a month or a year alone is in a period only if all of it is, and a year is in no month', async () => {
  const program = await api.newProgram();
  await program.post(csv('Y,2024,rice,,fail', 'M,2024-05,rice,,pass', 'D,2024-01-01,rice,,pass'));
  for (const [period, ids] of [
    ['from=2024-01-01&to=2024-01-31', ['D']],
    ['from=2024-01-01&to=2024-05-30', ['D']],
    ['from=2024-05-01&to=2024-05-31', ['M']],
    ['from=2024-01-01&to=2024-12-31', ['D', 'Y', 'M']],
  ] as const) {
    expect(
      (await program.all(period)).map(({ id }) => id),
      period,
    ).toEqual(ids);
    expect((await program.get(`/summary?${period}`)).samples, period).toBe(ids.length);
    expect((await program.get(`/report?${period}`)).totals.samples, period).toBe(ids.length);
  }
  const periods = async (by) => (await program.get(`/risk?by=${by}`)).items.map(({ segment }) => segment[by]);
  expect(await periods('quarter')).toEqual(['2024', '2024-Q1', '2024-Q2']);
  expect(await periods('month')).toEqual(['2024', '2024-01', '2024-05']);
  expect(await periods('year')).toEqual(['2024']);
  expect(await program.get('/report')).toMatchObject({ to: '2024-12-31', totals: { samples: 3 } });
});

test('two programs’ names must differ by more than letter case, even when both are made at once', async () => {
  const answers = await Promise.all(['Meat', 'meat'].map((name) => api.send('PUT', `/v1/programs/${name}`, {})));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  const { name } = answers.find(({ status }) => status === 201)!.body;
  expect(answers.find(({ status }) => status === 409)!.body.detail).toContain(`"${name}"`);
  expect((await api.send('PUT', `/v1/programs/${name}`, {})).status).toBe(200);
});

test('a slip is a near match, and another food is not', async () => {
  const program = await api.newProgram();
  const foods = ['Goats', 'Oats', 'Peas', 'Pears', 'Spinach', 'Spinnach'];
  const { newValues } = await program.post(csv(...foods.map((food) => `${food},2024-03-14,${food},,pass`)));
  expect(newValues[0].values.filter(({ near }) => near.length > 0)).toEqual([{ value: 'Spinnach', near: ['Spinach'] }]);
  const { nearMatches } = await program.ok('PUT', '/limits?dryRun=true', 'analyte,food,limit,unit\nlead,Oat,1,ppm');
  expect(nearMatches.foods).toEqual([{ name: 'Oat', near: ['Oats'] }]);
});
