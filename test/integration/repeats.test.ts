import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { convertEntries } from '../../dist/core/batches/convert-entries.js';
import { cadmium, lead, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();
const countIn = async (program) => (await program.get('/summary')).samples;

test('after any batches and withdrawals, a failure stands or an answer has listed it', async () => {
  const result = fc.record({
    fails: fc.boolean(),
    subsample: fc.constantFrom(undefined, '1', '2'),
    retest: fc.boolean(),
  });
  const step = fc.oneof({ arbitrary: fc.array(result, { minLength: 1, maxLength: 3 }), weight: 3 }, fc.nat());
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 6 }), async (steps) => {
      const program = await api.newProgram();
      const batches = [];
      let failed = false;
      for (const each of steps) {
        const isPost = Array.isArray(each);
        if (!isPost && batches.length === 0) continue;
        const answer = isPost
          ? await program.post([
              sample(
                'A',
                each.map(({ fails, ...marks }) => lead(fails ? 0.9 : 0.1, marks)),
              ),
            ])
          : await program.ok('DELETE', `/batches/${batches[each % batches.length]}`);
        batches.push(answer.id);
        const mustFail = failed || (isPost && each.some(({ fails }) => fails));
        failed = (await program.send('GET', '/samples/A')).body.verdict === 'fail';
        expect(answer.noLongerFailing.map(({ id }) => id)).toEqual(mustFail && !failed ? ['A'] : []);
      }
    }),
    { numRuns: 10 },
  );
});

test('subsamples are all shown and exported, and count once in a rate', async () => {
  const program = await api.newProgram();
  await program.post([
    sample('A', [lead(0.9, { subsample: 1 }), lead(0.8, { subsample: 2 }), lead(0.1, { subsample: 3 })]),
  ]);
  expect((await program.sample('A')).results).toMatchObject([
    { subsample: '1', verdict: 'fail' },
    { subsample: '2', verdict: 'fail' },
    { subsample: '3', verdict: 'pass' },
  ]);
  expect(await program.get('/summary')).toMatchObject({ samples: 1, results: 3, failing: 1 });
  expect((await program.get('/risk?by=analyte')).items).toMatchObject([{ samples: 1, failures: 1 }]);
  const exported = await program.get('/samples?format=csv&rows=results');
  expect((await program.post(exported)).samples).toEqual({ added: 0, revised: 0, unchanged: 1 });
});

test('a withdrawal lists the failures that go with it, and frees its Idempotency-Key', async () => {
  const program = await api.newProgram();
  await program.post([sample('B', [lead(0.1)]), sample('C', [cadmium(0.9)])]);
  const samples = ['A', 'B', 'C'].map((id) => sample(id, [lead(0.9)]));
  const post = () => program.ok('POST', '/batches', { samples }, { 'idempotency-key': 'once' });
  const first = await post();
  expect((await program.ok('DELETE', `/batches/${first.id}`)).noLongerFailing).toEqual([
    { id: 'A', verdict: 'dropped' },
    { id: 'B', verdict: 'pass' },
    { id: 'C', analyte: 'lead', verdict: 'dropped' },
  ]);
  const second = await post();
  expect(second.id).not.toBe(first.id);
  expect((await program.get('/summary')).failing).toBe(3);
  expect(await post()).toEqual(second);
});

describe('without ids', () => {
  const ROWS = ['2024-03-14,rice,north,0.1', '2024-03-14,rice,north,0.1', '2024-03-14,rice,south,0.2'];
  const table = (rows, header = 'date,food,region,Lead (mg/kg)') => [header, ...rows].join('\n');

  test('mended rows are added once, with the defaults that they first came with', async () => {
    const program = await api.newProgram();
    const query = '?onError=skip&defaults.lab=East&defaults.strategy=targeted';
    const { rejected } = await program.post(table(ROWS.with(1, '2024-03-14,rice,north,O.1')), query);
    const mended = (await api.ok('GET', rejected.href)).replace(',O.1', ',0.1');
    expect((await program.post(mended)).samples.added).toBe(1);
    expect((await program.post(mended)).duplicate).toBe(true);
    expect((await program.post(table(ROWS), query)).samples).toEqual({ added: 0, revised: 0, unchanged: 3 });
    for (const each of await program.all())
      expect(each).toMatchObject({ strategy: 'targeted', attributes: { lab: 'East' } });
  });

  test.each([
    ['renamed', table(ROWS, 'date,crop,area,Lead (mg/kg)')],
    [
      'added',
      table(
        ROWS.map((row, at) => `${row},shop ${at}`),
        'date,food,region,Lead (mg/kg),shop',
      ),
    ],
    [
      'removed',
      table(
        ROWS.map((row) => row.replace(/north,|south,/, '')),
        'date,food,Lead (mg/kg)',
      ),
    ],
  ])('a file sent again with a column %s adds no sample', async (_, again) => {
    const program = await api.newProgram();
    await program.post(table(ROWS));
    await program.post(again);
    await program.post(again);
    expect(await countIn(program)).toBe(3);
  });

  test('other samples with the same date and results stay apart', async () => {
    const program = await api.newProgram();
    await program.post(table(ROWS));
    await program.post(table(['2024-03-14,north,rice,0.1', '2024-03-14,rice,,0.1']));
    await program.post(table(['2024-03-14,wheat,south,0.2'], 'date,crop,area,Lead (mg/kg)'));
    expect(await countIn(program)).toBe(6);
  });
});

test('JSON that was rejected keeps its defaults too', async () => {
  const program = await api.newProgram();
  const { rejected } = await program.post(
    [sample('A', [lead(0.1)]), sample('B', [lead('O.1')])],
    '?onError=skip&defaults.lab=East',
  );
  const { samples } = await api.ok('GET', rejected.href);
  await program.post([{ ...samples[0], results: [lead(0.1)] }]);
  expect((await program.sample('B')).attributes.lab).toBe('East');
});

test('a follow-up sample enters no rate', async () => {
  const program = await api.newProgram();
  await program.post([sample('A', [lead(0.1)]), sample('B', [lead(0.9)], { strategy: 'ST30A' })]);
  expect((await program.sample('B')).strategy).toBe('follow-up');
  expect((await program.get('/risk?by=food')).items).toMatchObject([{ samples: 2, ratedSamples: 1 }]);
});

test('after an upgrade, the retry of a batch that had errors does not undo a later correction', async () => {
  const program = await api.newProgram();
  const file = 'sample_id,sampled_on,analyte,value,limit\nA,2022-01-01,lead,0.1,0.2\nB,never,lead,0.1,0.2';
  const post = () => program.send('POST', '/batches?onError=skip', file, { 'idempotency-key': 'old' });
  expect((await post()).status).toBe(201);
  await program.post('sample_id,sampled_on,analyte,value,limit\nA,2022-01-01,lead,0.9,0.2');

  // Only the keys are left to convert: a table of this name, for this transaction, hides the batches.
  const { db } = api.services();
  await db.transaction().execute(async (tx) => {
    await sql`create temporary table batches (like batches) on commit drop`.execute(tx);
    await sql`update idempotency_keys set content_hash = 'of 0.2.0' where key = 'old'`.execute(tx);
    await convertEntries(tx);
  });
  expect((await post()).status).toBe(422);
  expect((await program.sample('A')).verdict).toBe('fail');
});
