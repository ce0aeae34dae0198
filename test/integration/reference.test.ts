import { expect, test } from 'vitest';
import { eventually } from '../support/client.ts';
import { meatProducts, sample } from '../support/records.ts';
import { DOSES, ecfOf, PORTIONS } from '../support/reference.ts';
import { useService } from '../support/service.ts';

const api = useService();

const found = (id: string, food: string, analyte: string, value: number | string, limit?: number) =>
  sample(id, [{ analyte, value, unit: 'mg/kg', limit }], { attributes: { food } });

test('doses give stored samples their harm, and leave verdicts and scores alone', async () => {
  expect(await api.ok('GET', '/v1/reference/doses')).toMatchObject({ loaded: false, version: 0, history: [] });
  const program = await api.newProgram();
  await program.post([
    ...meatProducts(60),
    found('grapes', 'Table grapes', 'examplamid (sum)', 1, 2),
    found('tea', 'tea', 'examplamid', 1, 2),
    found('banned', 'tea', 'fictiphos', 0.01, 2),
    found('clean', 'tea', 'fictiphos', '<0.01', 2),
    found('misspelt', 'tea', 'examplamide', 9, 10),
  ]);
  await program.train({ params: { trees: 20, learningRate: 0.3 } });
  const scores = async () => (await program.all()).map(({ id, verdict, risk, prior }) => [id, verdict, risk, prior]);
  const before = await scores();
  const etag = (await program.send('GET', '/samples/tea')).headers.get('etag');
  expect((await program.sample('tea')).harm).toMatchObject({ status: 'unknown', gramsToArfd: null });

  expect(await api.ok('PUT', '/v1/reference/doses?reason=New', DOSES)).toMatchObject({ version: 1, rows: 3 });
  await api.ok('PUT', '/v1/reference/portions', PORTIONS);
  expect((await program.send('GET', '/samples/tea', undefined, { 'if-none-match': etag })).status).toBe(200);
  expect(await scores()).toEqual(before);

  const grapes = await program.sample('grapes');
  const portion = { population: 'children', case: '2b' };
  expect(grapes.harm).toMatchObject({
    status: 'assessed',
    arfd: 0.03,
    gramsToArfd: 450,
    percentOfArfd: 243.1,
    portion,
  });
  expect(grapes.results[0].harm).toEqual(grapes.harm);
  expect((await program.sample('clean')).harm).toMatchObject({ status: 'unknown', gap: 'not-found' });
  const ids = async (query: string) => (await program.get(`/samples?${query}`)).items.map(({ id }) => id);
  expect(await ids('harm=no-safe-dose')).toEqual(['banned']);
  const { items, next } = await program.get('/samples?sort=-harm&limit=1');
  expect([items[0].id, ...(await ids(`sort=-harm&limit=2&cursor=${next}`))]).toEqual(['grapes', 'banned', 'tea']);
  expect((await program.get('/harm')).samples).toMatchObject({
    aboveArfd: 1,
    aboveArfdNotFailing: 1,
    aboveArfdWithoutPortion: 0,
    noSafeDose: 1,
  });

  const unmatched = async () => (await program.get('/reference/doses/unmatched')).items.map(({ name }) => name);
  expect((await unmatched()).at(-1)).toBe('examplamide');
  await program.ok('PUT', '', { analyteAliases: { examplamide: 'examplamid' } });
  expect(await unmatched()).not.toContain('examplamide');
  expect(await ids('harm=above-arfd')).toEqual(['grapes', 'misspelt']);

  expect((await api.ok('PUT', '/v1/reference/doses', DOSES)).version).toBe(1);
  expect((await api.send('PUT', '/v1/reference/doses', 'substance,arfd\nA,some')).body).toMatchObject({
    status: 422,
    errors: [{ row: 2 }],
  });
  expect((await api.ok('DELETE', '/v1/reference/doses')).history).toMatchObject([{ loaded: false }, { rows: 3 }]);
  expect((await program.sample('grapes')).harm.status).toBe('unknown');
  const events = (await program.get('/audit?action=reference.loaded')).items;
  expect(events).toMatchObject([{ subject: 'portions' }, { subject: 'doses', reason: 'New' }]);
});

test('a result that reaches the ARfD raises an alert, although it passes', async () => {
  const program = await api.newProgram();
  const sampledOn = new Date().toISOString().slice(0, 10);
  await program.post(
    [found('far', 'tea', 'examplamid', 9, 10), found('near', 'rice', 'examplamid', 1, 10)].map((one) => ({
      ...one,
      sampledOn,
    })),
  );
  await api.ok('PUT', '/v1/reference/doses', DOSES);
  await eventually(async () => {
    expect((await program.get('/alerts?state=open')).items).toMatchObject([
      { message: expect.stringContaining('50 g') },
    ]);
  });
});

test('with a catalogue, a coded sample shows its name and fails its group’s limit', async () => {
  const program = await api.newProgram();
  await program.post([found('coded', 'A01DJ', 'captan', 2)]);
  const limits = 'analyte,food,limit,unit\ncaptan,Pome fruits,1,mg/kg\n';
  expect((await program.ok('PUT', '/limits', limits)).unmatched.foods).toEqual(['Pome fruits']);
  const catalogue = ecfOf('MTX', [
    { code: 'A01DG', name: 'Pome fruits', parents: { MTX: 'root' } },
    { code: 'A01DJ', name: 'Apples', parents: { MTX: 'A01DG' } },
  ]);
  const heldKey = await api.withKey({ role: 'admin', programs: [program.name] });
  expect((await heldKey.send('PUT', '/v1/reference/foods', catalogue)).status).toBe(403);

  // The count of changed verdicts needs the program as it stood before the load.
  expect(await api.ok('PUT', '/v1/reference/foods', catalogue)).toMatchObject({
    edition: 'MTX 2.0',
    changed: [{ program: program.name, nowFailing: 1 }],
  });
  expect(await program.sample('coded')).toMatchObject({ verdict: 'fail', attributes: { food: 'Apples' } });
  expect((await program.ok('PUT', '/limits', limits)).unmatched.foods).toEqual([]);
  expect((await program.get('/risk?by=food_level_1')).items).toMatchObject([
    { segment: { food_level_1: 'Pome fruits' }, failures: 1 },
  ]);
  expect(await program.all('attributes.food_level_1=pome fruits')).toHaveLength(1);

  const later = await api.newProgram();
  await later.post([found('coded', 'A01DJ', 'captan', 2)]);
  expect((await later.get('/hierarchy/foods')).items.map(({ name }) => name)).toEqual(['Pome fruits', 'Apples']);
});

test('a sample and the report say what may harm, and where that rests on no portion', async () => {
  const program = await api.newProgram();
  await api.ok('PUT', '/v1/reference/doses', DOSES);
  const found = Object.entries({ mockazole: 1, fictiphos: 0.02, examplamid: 9 });
  const results = found.map(([analyte, value]) => ({ analyte, value, unit: 'mg/kg', limit: 10 }));
  await program.post([{ id: 'S', sampledOn: '2024-03-14', attributes: { food: 'turmeric' }, results }]);

  const { summary, harms } = await program.sample('S');
  expect(summary).toContain(
    'No result fails. It may be harmful: a portion could reach the acute reference dose of examplamid.',
  );
  expect(harms.map(({ analyte }) => analyte)).toEqual(['examplamid', 'fictiphos', 'mockazole']);
  const report = await program.get('/report');
  expect(report.harm).toMatchObject({ aboveArfd: 1, aboveArfdWithoutPortion: 1 });
  expect(report.summary.join(' ')).toContain('For 1 of the samples that reach the dose, the food has no portion');
});
