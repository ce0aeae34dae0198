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
    samples: 20,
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
  expect(lines[0]).toBe('food,strategy,random,probability,analytes,samples,expected_failures');
  expect(lines[2]).toMatch(/^'=beans,targeted,false,/);
  const { Sheets } = read((await download(XLSX)).bytes);
  expect(utils.sheet_to_json(Sheets.Plan)[1]).toMatchObject({ food: '=beans', samples: 10 });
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

test.each([
  [{}, 'Give "by"'],
  [{ by: ['fod'] }, 'Nearest: "food"'],
  [{ by: ['food'], minimum: 3 }, 'need 18 samples'],
  [{ by: ['food'], minimum: 3, cap: 2 }, 'above the cap'],
  [{ by: ['food'], segments: [{ segment: { food: 'okro' }, cap: 1 }] }, 'No recent sample'],
  [{ by: ['food'], segments: [{ segment: { origin: 'north' }, cap: 1 }] }, 'must name the attributes'],
  [{ candidates, cap: 1 }, 'Name their attributes'],
  [{ candidates: [{ id: 'A', sampledOn: 'soon' }] }, 'soon'],
])('refuses %#', async (request, cause) => {
  const { status, body } = await program.send('POST', '/plans', { budget: 10, ...request });
  expect([status, body.detail]).toEqual([422, expect.stringContaining(cause)]);
});
