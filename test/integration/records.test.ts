import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cadmium, lead, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();
const analytesOf = ({ results }) => results.map(({ analyte, verdict }) => `${analyte} ${verdict}`);

describe('batches add up', () => {
  test('a resend is a duplicate only if it would change nothing', async () => {
    const program = await api.newProgram();
    const batch = [sample('A', [lead(0.8)]), sample('B', [lead(0.1)])];
    const first = await program.post(batch);
    expect(first).toMatchObject({ samples: { added: 2, revised: 0, unchanged: 0 }, results: 2, failing: 1 });
    await program.post([sample('A', [cadmium(0.01)])]);
    const { version } = await program.get('');

    expect(await program.post(batch)).toMatchObject({
      id: first.id,
      duplicate: true,
      samples: { added: 0, unchanged: 2 },
    });
    expect((await program.get('')).version).toBe(version);

    await program.post([sample('A', [lead(0.2)])]);
    expect((await program.sample('A')).verdict).toBe('pass');
    expect(await program.post(batch)).toMatchObject({ duplicate: false, samples: { revised: 1, unchanged: 1 } });
    expect((await program.sample('A')).verdict).toBe('fail');
  });

  test('a second laboratory adds to the first', async () => {
    const program = await api.newProgram();
    await program.post([sample('A', [lead(0.8)]), sample('B', [lead(0.1)])]);
    const second = await program.post([
      sample('A', [cadmium(0.01)], { attributes: { lab: 'North' } }),
      sample('B', [lead(0.1)]),
    ]);
    expect(second.samples).toEqual({ added: 0, revised: 1, unchanged: 1 });
    const merged = await program.sample('A');
    expect(analytesOf(merged)).toEqual(['lead fail', 'cadmium pass']);
    expect(merged).toMatchObject({ verdict: 'fail', attributes: { food: 'ham', lab: 'North' } });
    expect(merged.revisions).toHaveLength(2);
  });

  test('a retest replaces, and every change from fail is listed', async () => {
    const program = await api.newProgram();
    await program.post([sample('A', [lead(0.8)]), sample('B', [lead(0.8), cadmium(0.3)])]);
    const retest = await program.post(['A', 'B'].map((id) => sample(id, [lead(0.2, { analyte: 'LEAD' })])));
    expect(retest.noLongerFailing).toMatchObject([
      { id: 'A', verdict: 'pass' },
      { id: 'B', verdict: 'pass', analyte: expect.stringMatching(/^lead$/i) },
    ]);
    expect(await program.get('/summary')).toMatchObject({ samples: 2, results: 3, failing: 1 });
  });

  test('a stated failure outlasts a retest, with a warning, until it is restated', async () => {
    const program = await api.newProgram();
    await program.post([sample('A', [lead(0.8)], { verdict: 'fail' })]);
    const { warnings } = await program.post([sample('A', [lead(0.2)])]);
    expect(warnings).toMatchObject([{ code: 'stated-failure-stands', value: 'A' }]);
    expect((await program.sample('A')).verdict).toBe('fail');
    expect((await program.post([sample('A', [], { verdict: 'pass' })])).noLongerFailing).toEqual([
      { id: 'A', verdict: 'pass' },
    ]);
  });

  test('a known id with another date needs mode=replace, which drops its results', async () => {
    const program = await api.newProgram();
    await program.post([sample('A', [lead(0.8)])]);
    const nextYear =
      'sample_id,sampled_on,analyte,value,limit\nB,2025-01-05,cadmium,0.01,0.1\nA,2025-01-05,cadmium,0.01,0.1\n';
    const refused = await program.send('POST', '/batches', nextYear);
    expect(refused.status).toBe(422);
    expect(refused.body.errors).toMatchObject([
      { row: 3, column: 'sampled_on', message: expect.stringContaining('mode=replace') },
    ]);
    expect((await program.get('/summary')).samples).toBe(1);

    await program.post(nextYear, '?mode=replace');
    expect(analytesOf(await program.sample('A'))).toEqual(['cadmium pass']);
  });

  test('a withdrawal undoes its batch, and keeps samples that another batch carried', async () => {
    const program = await api.newProgram();
    const first = await program.post([sample('A', [lead(0.8)]), sample('B', [lead(0.1)]), sample('C', [lead(0.1)])]);
    const second = await program.post([sample('A', [lead(0.2)]), sample('B', [lead(0.1)])]);
    const third = await program.post([sample('A', [lead(0.9)])]);

    await program.ok('DELETE', `/batches/${third.id}`);
    await program.ok('DELETE', `/batches/${first.id}`);
    expect((await program.all()).map(({ id, verdict }) => id + verdict)).toEqual(['Apass', 'Bpass']);
    await program.ok('DELETE', `/batches/${second.id}`);
    expect(await program.get('/summary')).toMatchObject({ samples: 0, results: 0, attributes: [] });
    expect((await program.get(`/batches/${second.id}`)).state).toBe('withdrawn');
    expect((await program.post([sample('A', [lead(0.9)])])).samples.added).toBe(1);
  });

  test('any history of posts and withdrawals reads as its live batches alone would', async () => {
    const result = fc
      .tuple(fc.constantFrom(lead, cadmium), fc.constantFrom('ND', 0.05, 0.9))
      .map(([make, value]) => make(value));
    const one = fc
      .tuple(fc.constantFrom('A', 'B', 'C', 'D'), result, fc.constantFrom('ham', 'Ham', 'bacon'))
      .map(([id, found, food]) => sample(id, [found], { attributes: { food } }));
    const step = fc.record({
      samples: fc.uniqueArray(one, { selector: ({ id }) => id, minLength: 1 }),
      query: fc.constantFrom('', '', '?mode=replace'),
      withdrawn: fc.boolean(),
    });
    const history = fc.uniqueArray(step, {
      selector: ({ samples }) => JSON.stringify(samples),
      minLength: 2,
      maxLength: 5,
    });
    await fc.assert(
      fc.asyncProperty(history, async (steps) => {
        const [whole, liveOnly] = [await api.newProgram(), await api.newProgram()];
        const ids = [];
        for (const { samples, query, withdrawn } of steps) {
          const { id } = await whole.post(samples, query);
          if (withdrawn) ids.push(id);
          else await liveOnly.post(samples, query);
        }
        for (const id of ids) {
          await whole.get('/summary');
          await whole.ok('DELETE', `/batches/${id}`);
        }
        expect(await whole.all()).toEqual(await liveOnly.all());
        expect(await whole.get('/risk?by=food,analyte')).toEqual(await liveOnly.get('/risk?by=food,analyte'));
      }),
      { numRuns: 12 },
    );
  });

  test('batches posted at once end as some order of them would', async () => {
    const program = await api.newProgram();
    const same = [sample('A', [lead(0.1)])];
    const twins = await Promise.all([1, 2, 3].map(() => program.post(same)));
    expect(new Set(twins.map(({ id }) => id)).size).toBe(1);

    const years = ['2021', '2022', '2023'].map((year) => ({
      samples: [sample('B', [lead(0.1)], { sampledOn: `${year}-01-05` })],
    }));
    const statuses = await Promise.all(
      years.map(async (body) => (await program.send('POST', '/batches', body)).status),
    );
    expect(statuses.sort()).toEqual([201, 422, 422]);

    const labs = await Promise.all(
      ['a', 'b', 'c'].map((analyte) => program.post([sample('C', [lead(0.1, { analyte })])])),
    );
    expect(labs.map(({ samples }) => samples.added).sort()).toEqual([0, 0, 1]);
    expect((await program.sample('C')).results).toHaveLength(3);

    const large = await Promise.all(
      [lead, cadmium].map((make) =>
        program.post(Array.from({ length: 2500 }, (_, index) => sample(`L${index}`, [make(0.01)]))),
      ),
    );
    expect(large.map(({ samples }) => samples.revised).sort()).toEqual([0, 2500]);
  });
});

describe('verdicts', () => {
  test('a stated verdict stands, with a warning, and each verdict says where it came from', async () => {
    const program = await api.newProgram();
    const { warnings } = await program.post([sample('A', [lead(0.8, { verdict: 'pass' }), cadmium('<0.005')])]);
    expect(warnings).toMatchObject([{ pointer: '/samples/0/results/0/verdict' }]);
    expect(await program.sample('A')).toMatchObject({
      verdict: 'pass',
      review: 'pass-above-limit',
      risk: null,
      level: null,
      generation: null,
      results: [
        { verdict: 'pass', basis: 'stated', ratio: 1.6, tier: 4 },
        { verdict: 'pass', basis: 'computed', ratio: null, tier: 1, value: '<0.005' },
      ],
    });
  });

  test('the program’s uncertainty re-judges stored results', async () => {
    const program = await api.newProgram();
    await program.post([sample('A', [lead(0.8)])]);
    expect((await program.get('/summary')).failing).toBe(1);
    expect((await program.ok('PUT', '', { uncertainty: '50%' })).changed).toMatchObject({
      samples: 1,
      noLongerFailing: ['A'],
    });
    expect((await program.get('/audit')).items[0]).toMatchObject({
      action: 'verdicts.changed',
      details: { noLongerFailing: ['A'] },
    });
    expect(await program.sample('A')).toMatchObject({ verdict: 'pass', review: 'pass-above-limit' });
  });

  test('the full list behind a list of failures must say so, and then they enter the rate', async () => {
    const program = await api.newProgram();
    const all = Array.from({ length: 50 }, (_, index) => sample(`S${index}`, [lead(index < 5 ? 0.8 : 0.1)]));
    await program.post(all.slice(0, 5), '?defaults.strategy=failures-only');
    expect((await program.send('POST', '/batches', { samples: all })).body.errors).toMatchObject([
      { code: 'needs-strategy' },
    ]);
    await program.post(all, '?defaults.strategy=routine');
    expect((await program.get('/risk')).items[0].failureRate).toBe(0.1);
  });

  test('the same number in another format is unchanged', async () => {
    const program = await api.newProgram();
    await program.post([sample('A', [lead(3.267)])]);
    const { samples } = await program.post(
      'sample_id,sampled_on,analyte,value,unit,limit\nA,2024-03-14,lead,3.267,mg/kg,0.5\n',
    );
    expect(samples.unchanged).toBe(1);
  });

  test('a date in the future gets a warning', async () => {
    const { warnings } = await (await api.newProgram()).post([sample('A', [lead(0.1)], { sampledOn: '2092-03-01' })]);
    expect(warnings).toMatchObject([{ code: 'future-date', pointer: '/samples/0/sampledOn' }]);
  });

  test('twenty failures must name their strategy, and failures-only ones enter no rate', async () => {
    const program = await api.newProgram();
    const failures = Array.from({ length: 20 }, (_, index) => sample(`F${index}`, [lead(0.8)]));
    const refused = await program.send('POST', '/batches', { samples: failures });
    expect(refused.body).toMatchObject({ status: 422, errors: [{ code: 'needs-strategy' }] });

    await program.post(failures, '?defaults.strategy=failures-only');
    await program.post([sample('A', [lead(0.1)]), sample('B', [lead(0.9)]), sample('C', [])]);
    expect((await program.get('/risk?by=food')).items).toMatchObject([
      { samples: 23, failures: 21, unjudged: 1, ratedSamples: 2, failureRate: 0.5 },
    ]);
  });
});

describe('attributes', () => {
  test('keep their type and merge their spellings from batch to batch', async () => {
    const program = await api.newProgram({ attributes: { origin: { aliases: { Holland: 'Netherlands' } } } });
    await program.post(
      'sample_id,sampled_on,origin,sales,verdict\nA,2024-01-05,Spain,1200,pass\nB,2024-01-05,Netherlands,80,pass\n',
    );
    const later = await program.post(
      'sample_id,sampled_on,Origin,Sales,verdict\nC,2024-01-06, SPAIN,N/A,pass\nD,2024-01-06,holland,N/A,fail\nE,2024-01-06,Spian,N/A,pass\n',
    );
    expect(later.newValues).toEqual([{ attribute: 'Origin', count: 1, values: [{ value: 'Spian', near: ['Spain'] }] }]);
    expect((await program.get('/summary')).attributes).toContainEqual({
      name: 'sales',
      type: 'number',
      derived: false,
      values: 2,
    });
    expect((await program.all()).map(({ attributes }) => attributes)).toEqual([
      { origin: 'Spain', sales: 1200 },
      { origin: 'Netherlands', sales: 80 },
      { origin: 'Spain' },
      { origin: 'Netherlands' },
      { origin: 'Spian' },
    ]);
  });

  test('may have any name and value', async () => {
    const program = await api.newProgram();
    const [id, food] = ['10/2016 %_\'"\\', "'); drop table programs; --"];
    await program.post([
      sample(id, [lead(0.1)], { attributes: { constructor: food, snake_case: '007', month: 'first' } }),
    ]);
    expect((await program.sample(id)).attributes).toEqual({ constructor: food, snake_case: '007', month: 'first' });
    expect((await program.get('/risk?by=constructor,month,attributes.month')).items[0].segment).toEqual({
      constructor: food,
      month: '2024-03',
      'attributes.month': 'first',
    });
  });
});
