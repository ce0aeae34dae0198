import { InferenceSession, Tensor } from 'onnxruntime-node';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkCandidate } from '../../dist/features/generations/checks.js';
import { toOnnx } from '../../dist/formats/onnx/index.js';
import { lead, meatProducts, sample, sum } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();
const records = meatProducts(2500);

describe('a trained program', () => {
  let program: Awaited<ReturnType<typeof api.newProgram>>;
  let samples: Awaited<ReturnType<typeof program.all>>;
  beforeAll(async () => {
    program = await api.newProgram();
    await program.post(records);
    expect(await program.train()).toBe(1);
    samples = await program.all();
  });

  test('scores every sample close to its label and within its band', async () => {
    const rmse = Math.sqrt(sum(samples, ({ risk, prior }) => (risk - prior) ** 2) / samples.length);
    expect(rmse).toBeLessThan(0.02);
    const failing = samples.filter(({ verdict }) => verdict === 'fail');
    expect(failing.length).toBeGreaterThan(20);
    for (const { verdict, risk, level, generation } of samples) {
      expect([generation, level === 'critical']).toEqual([1, verdict === 'fail']);
      expect(verdict === 'fail' ? risk >= 0.8 && risk <= 1 : risk >= 0 && risk <= 0.8).toBe(true);
    }
    const generation = await program.get('/generations/1');
    expect(generation).toMatchObject({ active: true, data: { samples: 2500, failing: failing.length } });
    expect(generation.metrics.rmse).toBeCloseTo(rmse, 9);
    expect(generation.metrics.exportDifference).toBeTypeOf('number');
  });

  test('/score, through ONNX, agrees with the stored scores and stores nothing', async () => {
    const { generation, scores } = await program.ok('POST', '/score', { samples: records });
    const pick = ({ id, risk, prior, level, verdict }) => ({ id, risk, prior, level, verdict });
    expect([generation, scores.map(pick)]).toEqual([1, samples.map(pick)]);

    const unseen = [
      { attributes: { food: 'jerky of the future' }, results: [lead(0.6, { analyte: 'novelium' })] },
      { results: [lead(0.001, { limit: undefined })] },
      { results: [lead('<0.9')] },
      { attributes: { food: 'ham' } },
    ];
    const answer = await program.ok('POST', '/score', { samples: unseen });
    expect(answer.scores[0]).toMatchObject({ level: 'critical', verdict: 'fail' });
    for (const { level, review } of answer.scores.slice(1))
      expect([level === 'low', review === null]).toEqual([false, false]);
    expect((await program.get('/summary')).samples).toBe(2500);
  });

  test('someone else can run the download from its description', async () => {
    const { bytes, headers } = await program.send('GET', '/generations/1/model.onnx');
    const inputs = await api.ok('GET', /<(.*)>/.exec(headers.get('link'))[1]);
    expect(bytes.includes(JSON.stringify(inputs))).toBe(true);
    expect(inputs.leastFailure).toBeGreaterThan(0);

    const [attributes, u] = [{ food: 'cured meat', origin: 'Sichuan' }, 0.5];
    const { severity, tierWeights } = inputs.analytes.find(({ name }) => name === 'lead');
    const contribution = severity * ((tierWeights[1] + tierWeights[2]) / 2 - 1);
    const known = {
      ...attributes,
      sampling_quarter: 'Q1',
      origin_zone: 'west',
      food_group: 'meat',
      food_state: 'processed',
    };
    const row = inputs.columns.map(({ kind, attribute, analyte }) => {
      if (kind === 'intensity') return analyte === 'lead' ? u : 0;
      if (kind !== 'weight') return kind === 'verdict' ? 0 : contribution;
      const { weights } = inputs.attributes.find(({ name }) => name === attribute);
      return weights.find(({ value }) => value === known[attribute])?.weight ?? 1;
    });

    const session = await InferenceSession.create(bytes);
    const { prediction } = await session.run({ features: new Tensor('float32', row, [1, row.length]) });
    const { scores } = await program.ok('POST', '/score?features=true', {
      samples: [sample('X', [lead(0.25)], { attributes })],
    });
    expect(scores[0].features).toEqual(row.map(Math.fround));
    expect(prediction.data[0]).toBeCloseTo(scores[0].risk, 5);
  });

  test('explains a score in the user’s names, with parts that sum to it', async () => {
    const { id, risk, results } = samples.find(({ verdict }) => verdict === 'fail');
    const { reasons } = await program.sample(id);
    expect(sum(reasons, ({ contribution }) => contribution)).toBeCloseTo(risk, 5);
    const names = reasons.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['food', results.find(({ verdict }) => verdict === 'fail').analyte]));
    const { scores } = await program.ok('POST', '/score?explain=true', {
      samples: records.filter((one) => one.id === id),
    });
    expect(scores[0].reasons).toEqual(reasons);
  });

  test('/risk adds up, finds the planted pattern, and filters', async () => {
    const { failing, results } = await program.get('/summary');
    for (const by of ['origin', 'food,origin', 'month', 'annualSales']) {
      const { generation, items } = await program.get(`/risk?by=${by}`);
      expect([generation, sum(items, (item) => item.samples), sum(items, (item) => item.failures)]).toEqual([
        1,
        2500,
        failing,
      ]);
      expect(sum(items, (item) => item.meanRisk * item.samples)).toBeCloseTo(
        sum(samples, ({ risk }) => risk),
        6,
      );
    }
    expect(sum((await program.get('/risk?by=analyte')).items, (item) => item.samples)).toBe(results);
    expect((await program.get('/risk?by=food,packaging')).items[0].segment).toEqual({
      food: 'braised meat',
      packaging: 'loose',
    });

    const filter = 'attributes.food=HAM&attributes.food=dried meat&from=2024-01-01&to=2024-06-30&level=low,medium';
    const expected = samples.filter(
      ({ attributes, sampledOn, level }) =>
        ['ham', 'dried meat'].includes(attributes.food) &&
        /^2024-0[1-6]/.test(sampledOn) &&
        ['low', 'medium'].includes(level),
    );
    expect(await program.all(filter)).toEqual(expected);
    expect((await program.get(`/risk?${filter}`)).items).toMatchObject([{ samples: expected.length }]);
    expect((await program.send('GET', '/risk?by=orgin')).body).toMatchObject({
      status: 422,
      detail: expect.stringMatching(/Nearest: "origin"/),
    });
  });

  test('pages through samples by falling risk', async () => {
    const byRisk = await program.all('sort=-risk');
    expect(byRisk.map(({ risk }) => risk)).toEqual(samples.map(({ risk }) => risk).sort((a, b) => b - a));
    expect(new Set(byRisk.map(({ id }) => id)).size).toBe(2500);
    expect((await program.send('GET', '/samples?cursor=nonsense')).status).toBe(400);
  });

  test('shows its weights, importance and trees', async () => {
    const { items, baseRate } = await program.get('/weights?attribute=Food');
    expect(sum(items, (item) => item.samples)).toBe(2500);
    for (const { weight, fadedFailures, fadedSamples } of items) {
      expect(weight).toBeCloseTo((fadedFailures + 20 * baseRate) / (fadedSamples + 20) / baseRate, 9);
    }
    expect((await program.get('/weights?analyte=lead')).items).toMatchObject([
      { tier: 1, weight: 1, severity: 2 },
      {},
      {},
      { tier: 4 },
    ]);
    expect((await program.get('/weights/attention?concern=few-samples')).items[0]).toMatchObject({
      attribute: expect.any(String),
    });
    expect((await program.get('/generations/1/importance?kind=attribute')).items).toHaveLength(23);
    expect((await program.get('/generations/1/trees/0')).text).toMatch(/\?.*\n {2}yes: /);
    expect((await program.send('GET', '/generations/1/trees/3000')).status).toBe(404);
  });

  test('keeps its generation when a new one fails its checks', async () => {
    const { job } = await program.ok('POST', '/generations', { params: { trees: 1, learningRate: 0.01 } });
    expect(await api.ended(job)).toMatchObject({ state: 'failed', error: { type: 'urn:tierwatch:checks-failed' } });
    expect((await program.get('/generations')).items).toMatchObject([{ generation: 1, active: true }]);
  });
});

test('new samples are scored at once, and an unchanged poll gets 304', async () => {
  const program = await api.newProgram();
  await program.post(records.slice(0, 300));
  const poll = (etag) => program.send('GET', '/risk?by=origin', undefined, { 'if-none-match': etag });
  const untrained = (await poll('"none"')).headers.get('etag');
  await program.train();
  const trained = await poll(untrained);
  expect(trained.status).toBe(200);
  expect(await poll(trained.headers.get('etag'))).toMatchObject({ status: 304, body: '' });

  const before = await program.all();
  const added = records.slice(300, 320);
  await program.post(added);
  expect((await poll(trained.headers.get('etag'))).status).toBe(200);
  const after = await program.all();
  const { scores } = await program.ok('POST', '/score', { samples: added });
  expect(after.map(({ risk }) => risk)).toEqual([...before, ...scores].map(({ risk }) => risk));
});

test('the same records give the same model, however they were split and ordered', async () => {
  const [whole, pieced] = [await api.newProgram(), await api.newProgram()];
  await whole.post(records.slice(0, 400));
  await pieced.post(records.slice(150, 400).reverse());
  await pieced.post(records.slice(0, 200));
  await Promise.all([whole.train(), pieced.train()]);
  expect((await pieced.get('/generations/1')).fingerprint).toBe((await whole.get('/generations/1')).fingerprint);
});

test('the paper’s preset, tuning, and a comparison of the two', async () => {
  const program = await api.newProgram();
  await program.post(records.slice(0, 400));
  await program.train({ preset: 'paper' });
  const { params } = await program.get('/generations/1');
  expect(params).toEqual({ trees: 900, learningRate: 0.01, leaves: 21, maxDepth: 12, maxBins: 200 });
  expect((await program.get('/generations/1/inputs')).columns).toContainEqual(
    expect.objectContaining({ kind: 'indicator', attribute: 'food' }),
  );

  await program.train({ tune: true, params: { trees: 100 } });
  const tuned = await program.get('/generations/2');
  const chosen = Object.fromEntries(
    tuned.tuning.filter((point) => point.chosen).map(({ setting, value }) => [setting, value]),
  );
  expect(tuned.params).toEqual({ ...chosen, trees: 100 });

  const comparison = await program.get('/generations/1/compare/2');
  expect(comparison).toMatchObject({
    before: { preset: 'paper' },
    after: { preset: 'default' },
    samples: 400,
    weights: [],
  });
  expect(comparison.movers[0].after.score).toBe((await program.sample(comparison.movers[0].id)).risk);
});

test('a handful of samples, or no generation, gets a plain refusal', async () => {
  const program = await api.newProgram();
  await program.post(records.slice(0, 5));
  expect((await program.send('POST', '/generations', {})).body.detail).toMatch(/needs 20 samples.* has 5/);
  expect((await program.send('POST', '/score', { samples: records.slice(0, 1) })).body.type).toMatch(/no-generation/);
  expect((await program.send('GET', '/generations/1')).status).toBe(404);
});

test('a model is refused if its export disagrees, or its scores are not numbers', async () => {
  const matrix = {
    rows: 1,
    columns: 1,
    rowStarts: Int32Array.of(0, 0),
    columnIndices: new Int32Array(),
    values: new Float32Array(),
  };
  const half = Float64Array.of(0.5);
  const exported = (baseline) => toOnnx({ format: 1, objective: 'l2', columns: 1, baseline, trees: [] });
  const candidate = { scheme: {}, examples: { matrix }, output: half, scores: { risk: half, prior: half } };
  await expect(checkCandidate(candidate, exported(0.5))).resolves.toMatchObject({ rmse: 0, exportDifference: 0 });
  await expect(checkCandidate(candidate, exported(0.501))).rejects.toThrow(/ONNX export differs/);
  const broken = { ...candidate, output: Float64Array.of(Number.NaN) };
  await expect(checkCandidate(broken, exported(0.5))).rejects.toThrow(/not numbers/);
});

test('in a young program, risk, its reasons and the ONNX file all follow the formula', async () => {
  const program = await api.newProgram();
  await program.post(records.slice(0, 100));
  await program.train();
  expect((await program.get('/generations/1')).metrics.heldOut.passed).toBe(false);
  const session = await InferenceSession.create((await program.send('GET', '/generations/1/model.onnx')).bytes);
  const samples = [...records.slice(100, 120), sample('over', [lead(2)])];
  const { scores } = await program.ok('POST', '/score?features=true&explain=true', { samples });
  for (const { risk, prior, features, reasons } of scores) {
    const { prediction } = await session.run({ features: new Tensor('float32', features, [1, features.length]) });
    expect(risk).toBe(prior);
    expect(prediction.data[0]).toBeCloseTo(risk, 5);
    expect(reasons.map(({ kind }) => kind)).not.toContain('band');
  }
});

test('a generation whose samples are withdrawn stops being active', async () => {
  const program = await api.newProgram();
  const { id } = await program.post(records.slice(0, 100));
  await program.train();
  await program.ok('DELETE', `/batches/${id}`);
  await program.post(records.slice(100, 105));
  expect(await program.sample(records[100].id)).toMatchObject({ generation: null, risk: null });
  expect((await program.send('POST', '/generations/1/activate', {})).body.detail).toMatch(/withdrawn/);
  expect((await program.get('/audit?action=generation.retired')).items).toMatchObject([{ subject: '1' }]);
});
