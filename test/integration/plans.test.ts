import { read, utils } from '@e965/xlsx';
import { beforeAll, expect, test } from 'vitest';
import { seededRandom } from '../../src/numeric/random.ts';
import { useService } from '../support/service.ts';

const api = useService();
const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const RATES = { okra: 0.3, '=beans': 0.1, apple: 0.01, pear: 0.01, leek: 0.01, kale: 0.01 };
const FOODS = Object.keys(RATES);
const date = '2024-01-15';
const candidates = Array.from({ length: 120 }, (_, at) => ({
  id: `C${at}`,
  attributes: { food: FOODS[at % 6], origin: 'north' },
}));
const samplesOf = ({ items }, food) =>
  items.filter(({ segment }) => segment.food === food).reduce((sum, item) => sum + item.samples, 0);

let program: Awaited<ReturnType<typeof api.newProgram>>;
const plan = (request) => program.ok('POST', '/plans', { date, ...request });

beforeAll(async () => {
  const random = seededRandom(1);
  program = await api.newProgram();
  await program.post(
    Array.from({ length: 3000 }, (_, at) => ({
      id: `S${at}`,
      sampledOn: new Date(Date.UTC(2022, 0, 1 + Math.floor(at / 4.2))).toISOString().slice(0, 10),
      attributes: { food: FOODS[at % 6], origin: random() < 0.5 ? 'north' : 'south' },
      results: [{ analyte: 'lead', value: random() < RATES[FOODS[at % 6]] ? 0.9 : 0.1, limit: 0.5 }],
    })),
  );
  expect((await program.send('POST', '/plans', { budget: 5, by: 'food' })).status).toBe(409);
  await program.train();
});

test('by segments, the budget goes where failures are, and a tenth by lot', async () => {
  const made = await plan({ budget: 100, by: ['food', 'origin'] });
  expect(made).toMatchObject({ generation: 1, samples: 100, randomSamples: 10, notes: [] });
  expect(made.items[0]).toMatchObject({
    segment: { food: 'okra' },
    strategy: 'targeted',
    analytes: ['lead'],
  });
  expect(made.items.at(-1)).toMatchObject({ random: true, strategy: 'routine' });
  expect(made.expectedAtRandom).toBeCloseTo(7.3, -0.5);
  expect(made.lift).toBeGreaterThan(1.8);
  expect(await plan({ budget: 100, by: 'Food, origin' })).toEqual(made);
  expect((await plan({ budget: 100, by: ['food', 'origin'], seed: 2 })).items).not.toEqual(made.items);
});

test('minimums and caps hold, and a new segment can have a minimum', async () => {
  const segments = [
    { segment: { Food: 'APPLE' }, cap: 0 },
    { segment: { food: 'quince' }, minimum: 4, cap: 4 },
  ];
  const made = await plan({ budget: 70, by: ['food'], minimum: 2, cap: 30, segments, randomShare: 0 });
  expect([...FOODS, 'quince'].map((food) => samplesOf(made, food))).toEqual([30, 30, 0, 2, 2, 2, 4]);
  expect(await plan({ budget: 70, by: ['food'], cap: 5 })).toMatchObject({
    samples: 30,
    notes: [expect.stringContaining('30 of the 70')],
  });
});

test('candidates give the same plan from JSON and from a file', async () => {
  const made = await plan({ budget: 20, candidates });
  expect(new Set(made.items.map(({ id }) => id)).size).toBe(20);
  expect(made.items.filter(({ random }) => !random).map(({ attributes }) => attributes.food)).toEqual(
    Array(18).fill('okra'),
  );
  const file = [
    'Sample ID;food;origin',
    ...candidates.map(({ id, attributes }) => `${id};${attributes.food};north`),
  ].join('\r\n');
  expect((await program.ok('POST', `/plans/from-file?budget=20&date=${date}`, file)).items).toEqual(made.items);

  const { forecasts } = await program.ok('POST', '/forecast', { samples: [{ ...candidates[0], sampledOn: date }] });
  expect(made.items[0].probability).toBe(forecasts[0].probability);
  expect(samplesOf(await plan({ budget: 20, candidates, by: ['food'], cap: 6 }), 'okra')).toBe(6);
});

test('a candidate’s results are ignored, and its faults are pointed at', async () => {
  const tested = candidates.map((one) => ({ ...one, verdict: 'maybe', results: [{ analyte: 'lead', value: 'lots' }] }));
  expect(await plan({ budget: 20, candidates: tested })).toEqual(await plan({ budget: 20, candidates }));
  const { body } = await program.send('POST', '/plans', { budget: 1, candidates: [{}, { sampledOn: 'soon' }] });
  expect(body.errors).toMatchObject([{ pointer: '/candidates/1/sampledOn' }]);
});

test('a plan downloads as a spreadsheet in which text stays text', async () => {
  const download = (accept) => program.send('POST', '/plans', { budget: 50, by: ['food'], date }, { accept });
  const lines = (await download('text/csv')).body.trim().split('\r\n');
  expect(lines[0]).toMatch(/^food,strategy,random,probability,analytes,samples,expected_failures,.*,reason$/);
  expect(lines[2]).toMatch(/^'=beans,targeted,false,/);
  const { Sheets } = read((await download(XLSX)).bytes);
  expect(utils.sheet_to_json(Sheets.Plan)[1]).toMatchObject({
    food: '=beans',
    reason: expect.stringContaining('For its risk'),
  });
  expect(utils.sheet_to_json(Sheets['Left out']).length).toBe(
    7 - new Set(lines.map((line) => line.split(',')[0])).size,
  );
  expect(utils.sheet_to_json(Sheets.Summary, { header: 1 })).toContainEqual(['samples', 50]);
});

test('a downloaded list can be filled in and posted, and keeps only its attributes and strategies', async () => {
  const csv = await program.ok('POST', '/plans', { budget: 10, candidates, date }, { accept: 'text/csv' });
  const [header, ...rows] = csv.trim().split('\r\n');
  const filled = [`${header},sampled_on,verdict`, ...rows.map((row) => `${row},${date},pass`)].join('\n');
  const results = await api.newProgram();
  await results.post(filled);
  const [drawn, targeted] = [await results.all('strategy=routine'), await results.all('strategy=targeted')];
  expect([drawn.length, targeted.length]).toEqual([1, 9]);
  expect([targeted[0].attributes, targeted[0].results]).toEqual([{ food: 'okra', origin: 'north' }, []]);
});

test('segments of numbers and of derived attributes are those of /risk', async () => {
  const shops = await api.newProgram();
  await shops.post(
    Array.from({ length: 200 }, (_, at) => ({
      id: `S${at}`,
      sampledOn: date,
      producedOn: '2023-11-01',
      attributes: { sales: 10 * at, origin: at % 2 ? '四川' : '上海' },
      verdict: at % 7 ? 'pass' : 'fail',
    })),
  );
  await shops.train();
  const segmentsIn = ({ items }) => new Set(items.map(({ segment }) => JSON.stringify(segment)));
  for (const by of ['sales', 'origin_zone']) {
    const made = await shops.ok('POST', '/plans', { budget: 50, by: [by, by.toUpperCase()], minimum: 1 });
    expect(segmentsIn(made)).toEqual(segmentsIn(await shops.get(`/risk?by=${by}`)));
  }
  const segments = [{ segment: { sales: 5 }, minimum: 40 }];
  const { items } = await shops.ok('POST', '/plans', { budget: 40, by: 'sales', segments, randomShare: 0 });
  expect(items).toMatchObject([{ segment: { sales: expect.stringMatching(/^up to/) }, samples: 40 }]);

  const byProduction = { budget: 1, by: 'production_quarter' };
  expect((await shops.send('POST', '/plans', byProduction)).body.detail).toContain('Give candidates');
  const listed = await shops.ok('POST', '/plans', { ...byProduction, candidates: [{ producedOn: '2024-05-01' }] });
  expect(listed.items).toMatchObject([{ segment: { production_quarter: 'Q2' } }]);
});

test('one sample dated in the future does not narrow what a plan knows', async () => {
  const atRandom = async () => (await plan({ budget: 100, by: 'food', minimum: 1 })).expectedAtRandom;
  const old = Array.from({ length: 600 }, (_, at) => ({
    id: `O${at}`,
    sampledOn: '2022-06-01',
    attributes: { food: 'okra' },
  }));
  const batches = [await program.post(old)];
  const before = await atRandom();
  batches.push(await program.post([{ id: 'slip', sampledOn: '2099-01-01', attributes: { food: 'kale' } }]));
  expect(await atRandom()).toBeCloseTo(before, 1);
  for (const { id } of batches) await program.ok('DELETE', `/batches/${id}`);
});

test('a list of segments gives volumes, costs and legal minimums, and the budget may be money', async () => {
  const list = 'Food;Volume (t);Cost;Minimum\nokra;100;50;\npear;900;20;12\nquince;100;20;3\nkale;0;;';
  const made = await program.ok('POST', `/plans/from-file?money=3000&cost=30&date=${date}`, list);
  expect([made.cost > 2980, made.cost <= 3000, made.warnings]).toEqual([true, true, []]);
  expect(['pear', 'quince', 'kale'].map((food) => Math.min(3, samplesOf(made, food)))).toEqual([3, 3, 0]);
  expect(samplesOf(made, 'pear')).toBeGreaterThanOrEqual(12);
  expect(made.items.find(({ segment }) => segment.food === 'okra').unitCost).toBe(50);
  expect(made.notes).toEqual([expect.stringContaining('quince')]);
  const { body } = await program.send('POST', '/plans/from-file?budget=9', '食品名称,最少\nokra,2.5');
  expect(body.detail).toContain('whole number');
});

test('a list’s remarks make no segments, and a list that could be misread is refused', async () => {
  const post = (list) => program.send('POST', `/plans/from-file?budget=40&date=${date}`, list);
  const [plain, remarked] = [await post('food,max\nokra,7'), await post('food,Maximum,Remarks\nokra,7,ask Ann')];
  expect([samplesOf(plain.body, 'okra'), remarked.body.items]).toEqual([7, plain.body.items]);
  for (const [list, cause] of [
    ['food;volume\nokra;12.500\npear;300', 'could mark decimals or thousands'],
    ['food,volume,tonnes\nokra,5,6', 'the same figure'],
    ['volume,cost\n5,6', 'no column that says what to sample'],
  ]) {
    expect((await post(list)).body.detail).toContain(cause);
  }
});

test('a stored plan stays as it was, is edited, approved and followed, and its rest is planned again', async () => {
  const as = async (role) => (await api.withKey({ role, name: role })).program(program.name);
  const [expert, inspector] = [await as('expert'), await as('inspector')];
  const request = { name: 'Plan 2024', budget: 60, by: 'food', date, randomShare: 0 };
  const path = '/plans/Plan 2024';
  expect((await inspector.send('POST', '/plans', request)).status).toBe(403);
  const made = await expert.ok('POST', '/plans', request);
  expect(made).toMatchObject({ revision: 1, state: 'draft', author: 'expert' });
  expect((await expert.send('POST', '/plans', request)).status).toBe(409);

  const items = [
    { segment: { food: 'OKRA' }, samples: 30 },
    { segment: { food: 'kale' }, random: true, samples: 8 },
  ];
  const edited = await expert.ok('PATCH', path, { revision: 1, reason: 'Few importers', items });
  expect([edited.revision, samplesOf(edited, 'okra'), samplesOf(edited, 'kale')]).toEqual([2, 30, 8]);
  expect(edited.leftOut).toHaveLength(made.leftOut.length - 1);
  expect(edited.expectedFailures).toBeLessThan(made.expectedFailures);
  expect((await program.send('POST', `${path}/approve`, { revision: 1 })).status).toBe(409);
  const approved = await program.ok('POST', `${path}/approve`, { revision: 2 });
  expect(approved).toMatchObject({ state: 'approved', author: 'expert', approvedBy: 'admin' });

  const taken = (food, count, failures) =>
    Array.from({ length: count }, (_, at) => ({
      id: `${food}${at}`,
      sampledOn: '2024-03-01',
      attributes: { food },
      verdict: at < failures ? 'fail' : 'pass',
    }));
  const samples = [...taken('okra', 10, 4), ...taken('kale', 8, 7), ...taken('tofu', 2, 1)];
  expect((await inspector.send('POST', '/batches?plan=other', { samples })).status).toBe(404);
  const batch = await inspector.post(samples, '?plan=Plan 2024');
  expect((await program.get(path)).items).toEqual(approved.items);
  expect((await program.get(`${path}?revision=1`)).items).toEqual(made.items);
  expect((await program.send('POST', '/plans', { ...request, name: undefined, basis: made.basis })).status).toBe(409);
  const progress = await program.get(`${path}/progress`);
  expect(progress).toMatchObject({
    batches: [batch.id],
    planned: edited.samples,
    taken: 18,
    found: 11,
    targeted: { taken: 10, rate: 0.4 },
    random: { planned: 8, found: 7 },
    unplanned: { taken: 2 },
  });
  expect(progress.items[0].predicted).toBeCloseTo(10 * made.items[0].probability);

  const rest = await expert.ok('POST', `${path}/replan`, { date: '2024-07-01' });
  expect(rest).toMatchObject({ revision: 3, state: 'draft', samples: 60, date, until: made.until });
  const [done, ahead] = [true, false].map((wanted) => ({ items: rest.items.filter(({ taken }) => taken === wanted) }));
  expect([samplesOf(done, 'okra'), samplesOf(done, 'kale')]).toEqual([10, 8]);
  expect(ahead.items.every(({ months }) => months[0].month >= '2024-07')).toBe(true);
  const okraIn = ({ items }) => items.find(({ segment }) => segment.food === 'okra').probability;
  expect([okraIn(done) === okraIn(made), okraIn(ahead) === okraIn(made)]).toEqual([true, false]);
  expect((await program.get(`${path}/progress`)).predicted).toBeCloseTo(progress.predicted);

  expect((await program.send('DELETE', path)).status).toBe(409);
  await program.ok('DELETE', `/batches/${batch.id}`);
  expect((await program.get(`${path}/progress`)).taken).toBe(0);
  expect((await program.get('/plans')).items).toMatchObject([{ name: 'Plan 2024', revision: 3 }]);
  const events = (await program.get('/audit')).items.map(({ action }) => action);
  expect(events.filter((action) => action.startsWith('plan.')).reverse()).toEqual(
    ['created', 'edited', 'approved', 'linked', 'replanned'].map((action) => `plan.${action}`),
  );
});

test('a stored list of candidates is followed by their ids, and none is chosen twice', async () => {
  const { items } = await plan({ name: 'lots', budget: 10, candidates });
  const { id, attributes } = items[0];
  const batch = await program.post([{ id, attributes, sampledOn: date, verdict: 'fail' }]);
  await program.ok('PUT', `/plans/lots/batches/${batch.id}`);
  expect((await program.get('/plans/lots/progress')).items[0]).toMatchObject({ id, taken: 1, found: 1 });
  const rest = await program.ok('POST', '/plans/lots/replan', { date: '2024-02-01' });
  expect([rest.items[0].taken, new Set(rest.items.map(({ id }) => id)).size]).toEqual([true, 10]);
  const removed = await program.ok('PATCH', '/plans/lots', {
    reason: 'Sold',
    items: [{ id: rest.items[1].id, samples: 0 }],
  });
  expect(removed.samples).toBe(9);
  await program.ok('DELETE', `/plans/lots/batches/${batch.id}`);
  await program.ok('DELETE', '/plans/lots');
  expect((await program.send('GET', '/plans/lots')).status).toBe(404);
  await program.ok('DELETE', `/batches/${batch.id}`);
});

test.each([
  [{}, 'Give "by"'],
  [{ by: ['fod'] }, 'Nearest: "food"'],
  [{ by: ['food'], minimum: 3 }, 'need 18 samples'],
  [{ by: ['food'], minimum: 3, cap: 2 }, 'above the cap'],
  [{ by: ['food'], segments: [{ segment: { food: 'okro' }, cap: 1 }] }, 'No sample or candidate'],
  [{ by: ['food'], money: 100 }, 'needs the cost'],
  [{ by: ['food'], money: 100, cost: 60, minimum: 1 }, 'minimums cost 360'],
  [{ by: ['food'], until: '2023-01-01' }, 'before it starts'],
  [{ by: ['food'], margin: 0.1 }, 'only for the objective'],
  [{ by: ['food'], segments: [{ segment: { origin: 'north' }, cap: 1 }] }, 'must name the attributes'],
  [{ candidates, cap: 1 }, 'Name their attributes'],
  [{ candidates: [{ id: 'A', sampledOn: 'soon' }] }, 'soon'],
])('refuses %#', async (request, cause) => {
  const { status, body } = await program.send('POST', '/plans', { budget: 10, ...request });
  expect([status, body.detail]).toEqual([422, expect.stringContaining(cause)]);
});
