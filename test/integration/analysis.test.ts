import { read } from '@e965/xlsx';
import { beforeAll, expect, test } from 'vitest';
import { leadInRice } from '../support/analysis.ts';
import { useService } from '../support/service.ts';
import { numbered, result } from '../support/synthetic.ts';

const api = useService();
const YEARS = 'from=2023-01-01&to=2023-12-31&againstFrom=2022-01-01&againstTo=2022-12-31';
let program: Awaited<ReturnType<typeof api.newProgram>>;

beforeAll(async () => {
  program = await api.newProgram();
  await program.post(leadInRice());
});

test('with an analyte chosen, each count equals the list that it opens', async () => {
  const { items } = await program.get('/risk?by=analyte&sort=segment');
  expect(items).toMatchObject([
    { samples: 400, failures: 15, allFailures: 55 },
    { samples: 400, failures: 40 },
  ]);
  for (const { segment, samples, failures } of items) {
    const filter = `analyte=${segment.analyte}`;
    expect((await program.get(`/risk?${filter}`)).items).toMatchObject([{ samples, failures }]);
    expect(await program.all(`${filter}&verdict=fail`)).toHaveLength(failures);
    expect(await program.all(`${filter}&verdict=pass`)).toHaveLength(samples - failures);
  }
  expect((await program.get('/risk?analyte=lead&attributes.food=ham')).items[0].failures).toBe(0);
});

test('`rated` lists the samples behind a rate', async () => {
  const other = await api.newProgram();
  const lead = (value) => ({ results: [result('lead', value, '1')] });
  await other.post(numbered([lead(2), lead(0.5), { ...lead(2), strategy: 'follow-up' }, { verdict: 'unjudged' }]));
  const counts = ['rated=true', 'rated=false', 'rated=true&analyte=lead'].map(
    async (filter) => (await other.all(filter)).length,
  );
  // Only detections of lead are listed, so it has no rate.
  expect(await Promise.all(counts)).toEqual([2, 2, 0]);
});

test('a year’s segment and its summary agree', async () => {
  const [, year] = (await program.get('/risk?by=year')).items;
  expect(year).toMatchObject({ segment: { year: '2023' }, samples: 200, failures: 35 });
  expect(await program.get('/summary?from=2023-01-01&to=2023-12-31')).toMatchObject({
    samples: 200,
    results: 400,
    failing: 35,
  });
  expect(await program.get('/summary?to=2022-01-01&format=csv')).toMatch(/^\uFEFFsamples,results,failing.*\r\n1,2,1,/);
  expect((await program.get('/risk?by=strategy&sort=segment')).items).toMatchObject([
    { segment: { strategy: 'routine' }, samples: 396 },
    { segment: { strategy: 'targeted' }, samples: 4 },
  ]);
});

test('a comparison names what got worse, in the reader’s language', async () => {
  expect((await program.get(`/compare?${YEARS}&by=food`)).items).toMatchObject([
    { segment: { food: 'rice' }, finding: 'worse', rate: 0.15, againstRate: 0, parts: { rest: expect.closeTo(0.15) } },
    { segment: { food: 'ham' }, finding: 'unclear', change: 0 },
  ]);
  const { items } = await program.ok('GET', `/compare?${YEARS}&analyte=lead`, undefined, { 'accept-language': 'zh' });
  expect(items).toMatchObject([{ failures: 15, summary: expect.stringContaining('本期不合格率为 7.5%') }]);
  expect(await program.get(`/compare?${YEARS}&format=csv`)).toContain('standardised.changeInterval.low');
});

test.each([
  [YEARS.replace('againstTo=2022-12-31', 'againstTo=2023-01-01'), 'overlap'],
  [YEARS.replace('to=2023', 'to=2021'), 'ends before'],
  [`${YEARS}&by=quarter`, 'no quarter in common'],
  [`${YEARS}&verdict=fail`, 'verdict'],
  ['from=2023-01-01&to=2023-12-31', 'againstFrom'],
])('a comparison refuses %s', async (query, cause) => {
  const { status, body } = await program.send('GET', `/compare?${query}`);
  expect([status, body.detail]).toEqual([422, expect.stringContaining(cause)]);
});

test('a supplier has its ratio, history and hazards, and a mark in the funnel', async () => {
  const { items, attribute, total } = await program.get('/suppliers');
  expect([attribute, total, items[0]]).toMatchObject(['packer', 7, { supplier: 'A/B Ltd', finding: 'worse' }]);
  expect((await program.get('/suppliers?search=b%20l')).items).toEqual([items[0]]);

  const supplier = await program.get('/suppliers/a%2Fb%20ltd');
  expect(supplier).toMatchObject({ ...items[0], hazards: [{ analyte: 'lead', failures: 15 }, { analyte: 'tin' }] });
  for (const parts of [supplier.quarters, supplier.foods]) {
    expect(parts.reduce((sum, part) => sum + part.expectedFailures, 0)).toBeCloseTo(supplier.expectedFailures, 9);
  }
  expect((await program.get('/funnel')).items[0]).toMatchObject({ supplier: 'A/B Ltd', ratio: supplier.ratio });
  const { bytes } = await program.send('GET', '/suppliers/P1?format=xlsx');
  expect(read(bytes).SheetNames).toEqual(['suppliers', 'quarters', 'foods', 'hazards', 'about']);
  expect((await program.send('GET', '/suppliers/P1?to=2021-12-31')).status).toBe(404);
});
