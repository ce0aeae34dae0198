import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { pruneGenerations } from '../../dist/core/generations/pruning.js';
import { requireProgram } from '../../dist/core/programs/repository.js';
import { meatProducts } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();
const records = meatProducts(120);

test('old generations keep only what can be needed again', async () => {
  const { db } = api.services();
  const program = await api.newProgram();
  const { id } = await requireProgram(db, program.name);
  // Generations 1 and 2 have forecasts of their own, and 3 to 5 share one.
  for (const batch of [records.slice(0, 100), records.slice(100, 110), records.slice(110), [], []]) {
    if (batch.length > 0) await program.post(batch);
    await program.train({ params: { trees: 40 } });
  }
  for (const generation of [3, 5]) await program.ok('POST', `/generations/${generation}/activate`, {});
  const statusOf = async (path) => (await program.send('GET', `/generations/${path}`)).status;
  async function kept() {
    await pruneGenerations(db);
    const { items } = await program.get('/generations');
    const forecasts = await db.selectFrom('generationForecasts').selectAll().where('programId', '=', id).execute();
    return {
      removed: items.filter(({ removed }) => removed).map(({ generation }) => generation),
      withForecast: forecasts.map(({ generation }) => generation).sort(),
    };
  }
  // Generation 2 was the last of its day.
  const trainedAgo = (days) =>
    sql`update generations set created_at = now() - make_interval(days => ${days} + (number <= 2)::integer)
      where program_id = ${id}`.execute(db);
  const whole = { removed: [], withForecast: [1, 2, 3, 4, 5] };

  await trainedAgo(40);
  expect(await kept()).toEqual(whole);
  await trainedAgo(20);
  await sql`insert into generations
    select program_id, later, format, version, report, importance, scheme, model, onnx, created_by, created_at
    from generations, generate_series(6, 24) as later where program_id = ${id} and number = 5`.execute(db);
  expect(await kept()).toEqual(whole);
  await trainedAgo(40);
  expect(await kept()).toEqual({ removed: [4, 1], withForecast: [3, 5] });

  const { rows: orphans } =
    await sql`select from blobs where name = 'history' and owner not in (select id from forecasts)`.execute(db);
  const forecasts = await db.selectFrom('forecasts').select('number').where('programId', '=', id).execute();
  expect([orphans, forecasts]).toEqual([[], [{ number: 3 }]]);
  expect([await statusOf('1'), await statusOf('1/importance'), await statusOf('2/importance')]).toEqual([
    200, 410, 200,
  ]);
  expect((await program.send('POST', '/generations/1/activate', {})).status).toBe(410);
  await program.ok('POST', '/generations/2/activate', {});
  expect((await program.sample(records[0].id)).generation).toBe(2);
});
