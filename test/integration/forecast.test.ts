import { InferenceSession, Tensor } from 'onnxruntime-node';
import { beforeAll, describe, expect, test } from 'vitest';
import { fails, market } from '../support/forecasts.ts';
import { useService } from '../support/service.ts';

const api = useService({ TIERWATCH_LOG_LEVEL: 'fatal' });
const records = market({ samples: 1500 }).map((entry) =>
  fails(entry) ? { ...entry, attributes: { ...entry.attributes, action: 'recall' } } : entry,
);
const okra = { id: 'A', sampledOn: '2024-02-01', attributes: { food: 'Okra', origin: 'Brill' } };
const pears = { id: 'B', sampledOn: '2023-06-01', attributes: { food: 'Pears', origin: 'Arden' } };
const odds = (probability) => probability / (1 - probability);

async function trained(samples, settings = {}) {
  const program = await api.newProgram(settings);
  await program.post(samples);
  await program.train();
  const ask = async (asked, query = '') =>
    (await program.ok('POST', `/forecast${query}`, { samples: asked })).forecasts;
  return { ...program, ask };
}

describe('a trained program', () => {
  let program: Awaited<ReturnType<typeof trained>>;
  beforeAll(async () => {
    program = await trained(records);
  });

  test('reports its backtest, and what it left out', async () => {
    const { forecast } = await program.get('/generations/1');
    expect(forecast).toMatchObject({ method: 'model', samples: 1500, excluded: [{ attribute: 'action' }] });
    expect(forecast.backtest.auc).toBeGreaterThan(0.7);
    expect(forecast.exportDifference).toBeLessThan(1e-12);
  });

  test('answers a viewer in the order asked, from JSON or CSV, whatever the results say', async () => {
    const viewer = (await api.withKey({ role: 'viewer' })).program(program.name);
    const { generation, forecasts } = await viewer.ok('POST', '/forecast', { samples: [okra, pears] });
    expect([generation, forecasts.map(({ id }) => id)]).toEqual([1, ['A', 'B']]);
    expect(forecasts[0].probability).toBeGreaterThan(5 * forecasts[1].probability);
    expect(forecasts[0].analytes[0].analyte).toBe('acephate');
    const csv = `sample_id,sampled_on,food,origin,action,analyte,value,limit,verdict
A,2024-02-01,okra,Brill,,lead,0,1,pass
B,2023-06-01,Pears,Arden,recall,lead,9,1,fail`;
    expect((await viewer.ok('POST', '/forecast', csv)).forecasts).toEqual(forecasts);
    expect((await program.get('/summary')).samples).toBe(1500);
  });

  test('no result or verdict is refused, however it is written', async () => {
    const expected = await program.ask([okra]);
    for (const more of [
      { verdict: 'pending review', results: [{ analyte: 'lead', value: 'lots', limit: 'some', verdict: 'maybe' }] },
      { verdict: { of: 'lab' }, results: [{ value: 1, note: 'no analyte' }, 7] },
      { results: 'awaited' },
    ]) {
      expect(await program.ask([{ ...okra, ...more }])).toEqual(expected);
      expect((await program.send('POST', '/score', { samples: [{ ...okra, ...more }] })).status).toBe(422);
    }
    for (const [header, cells] of [
      ['analyte,value,limit,verdict', 'lead,lots,some,maybe'],
      ['value,Lab says', '0.4,fail'],
    ]) {
      const csv = `sample_id,sampled_on,food,origin,${header}\nA,2024-02-01,Okra,Brill,${cells}`;
      expect((await program.ok('POST', '/forecast', csv)).forecasts).toEqual(expected);
    }
  });

  test('says so when it does not know an attribute', async () => {
    const { warnings } = await program.ok('POST', '/forecast', 'sample_id,fod,ORIGIN\nA,Okra,Brill');
    expect(warnings).toMatchObject([
      { code: 'unknown-attribute', message: expect.stringContaining('Nearest: "food"') },
    ]);
  });

  test('the download gives the same probabilities, and so do the reasons', async () => {
    const { bytes, headers } = await program.send('GET', '/generations/1/forecast.onnx');
    const inputs = await api.ok('GET', /<(.*)>/.exec(headers.get('link'))[1]);
    expect(bytes.includes(JSON.stringify(inputs))).toBe(true);
    const session = await InferenceSession.create(bytes);
    for (const { features, probability, reasons } of await program.ask([okra, {}], '?features=true&explain=true')) {
      const { prediction } = await session.run({
        features: new Tensor('float32', features, [1, inputs.columns.length]),
      });
      expect(prediction.data[0]).toBeCloseTo(probability, 12);
      expect(reasons.reduce((product, { factor }) => product * factor, 1)).toBeCloseTo(odds(probability), 9);
    }
  });

  test('new results and limits count at once, with no training', async () => {
    const asked = [okra, { ...pears, sampledOn: okra.sampledOn }];
    const before = await program.ask(asked);
    const failing = Array.from({ length: 30 }, (_, at) => ({
      ...pears,
      id: `N${at}`,
      sampledOn: '2024-01-20',
      verdict: 'fail',
    }));
    const batch = await program.post(failing, '?defaults.strategy=routine');
    expect((await program.ask(asked))[1].probability).toBeGreaterThan(3 * before[1].probability);
    await program.ok('DELETE', `/batches/${batch.id}`);
    expect(await program.ask(asked)).toEqual(before);

    const other = await trained(records);
    await other.ok('PUT', '/limits', 'analyte,food,limit,unit\nacephate,Okra,50,mg/kg');
    expect((await other.ask(asked))[0].probability).toBeLessThan(before[0].probability / 2);
  });

  test('a correction scales the odds and learns nothing again, and new records do', async () => {
    const before = await program.ask([okra, pears]);
    const { items } = await program.get('/weights?attribute=food');
    const weight = 4 * items.find(({ value }) => value === 'Pears').weight;
    const changes = [{ attribute: 'food', value: 'Pears', weight }];
    await api.done((await program.ok('POST', '/corrections', { reason: 'A recall abroad.', changes })).job);
    const after = await program.ask([okra, pears]);
    expect(after[0]).toEqual(before[0]);
    expect(odds(after[1].probability) / odds(before[1].probability)).toBeCloseTo(4, 3);
    expect(await api.services().db.selectFrom('forecasts').select('number').distinct().execute()).toEqual([
      { number: 1 },
    ]);

    await program.post([{ ...okra, verdict: 'fail' }]);
    expect((await program.get(`/generations/${await program.train()}`)).forecast.samples).toBe(1501);
    await program.ok('POST', '/generations/1/activate', {});
    expect(await program.ask([okra, pears])).toEqual(before);
  });

  test('follows an alias that was set after training', async () => {
    const before = await program.ask([okra]);
    await program.ok('PUT', '', { attributes: { food: { aliases: { Okra: 'Lady fingers' } } } });
    expect(await program.ask([okra])).toEqual(before);
  });
});

test('with nothing to learn from, a generation still has both models', async () => {
  const program = await trained(records.slice(0, 30).map((entry) => ({ ...entry, results: [] })));
  expect((await program.get('/generations/1')).forecast).toMatchObject({ method: 'base-rates', backtest: null });
  expect(await program.ask([okra])).toEqual([{ id: 'A', probability: 0.5, analytes: [] }]);
});

test('a forecast that cannot be made costs no risk model, and asking for it says to train', async () => {
  const refusal = async (program) => (await program.send('POST', '/forecast', { samples: [okra] })).body;
  expect(await refusal(await api.newProgram())).toMatchObject({ status: 409, type: 'urn:tierwatch:no-generation' });

  const { db } = api.services();
  await db.schema.alterTable('forecasts').renameTo('unreachable').execute();
  const program = await trained(records.slice(0, 50));
  await db.schema.alterTable('unreachable').renameTo('forecasts').execute();
  expect((await program.sample('S00000')).generation).toBe(1);
  expect((await program.get('/generations/1')).forecast).toBeNull();
  expect(await refusal(program)).toMatchObject({ status: 409, detail: expect.stringContaining('Train a new') });
  expect((await program.send('GET', '/generations/1/forecast.onnx')).status).toBe(404);
  await program.train();
  expect(await program.ask([okra])).toHaveLength(1);
});
