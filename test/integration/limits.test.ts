import { expect, test } from 'vitest';
import { lead, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();

test('re-judges the results that carry no limit, and says how many changed', async () => {
  const program = await api.newProgram();
  const bare = (value) => [lead(value, { limit: undefined })];
  await program.post([
    sample('old', bare(0.4), { sampledOn: '2022-01-05' }),
    sample('new', bare(0.4)),
    sample('rice', bare(0.4), { attributes: { food: 'rice' } }),
    sample('own', [lead(0.4)]),
  ]);
  const table = 'analyte,food,limit,unit,from\nLead,Ham,0.5,mg/kg,\nLead,Ham,300,µg/kg,2023-06-30\n';
  expect(await program.ok('PUT', '/limits', table)).toMatchObject({
    limits: 2,
    changed: { results: 2, samples: 2, nowFailing: 1, noLongerFailing: [] },
  });
  const verdicts = async () => Object.fromEntries((await program.all()).map(({ id, verdict }) => [id, verdict]));
  expect(await verdicts()).toEqual({ old: 'pass', new: 'fail', rice: 'unjudged', own: 'pass' });
  expect((await program.sample('new')).results[0]).toMatchObject({ limit: '300', limitFrom: 'table' });
  const exported = await program.get('/samples?format=csv&rows=results');
  expect((await program.post(exported, '?dryRun=true')).samples).toEqual({ added: 0, revised: 0, unchanged: 4 });

  const bad = await program.send('PUT', '/limits', 'analyte,limit\nlead,about a half\n');
  expect(bad.body).toMatchObject({ status: 422, errors: [{ row: 2, column: 'limit' }] });
  expect((await program.get('/limits')).items).toHaveLength(2);

  expect((await program.ok('DELETE', '/limits')).changed.noLongerFailing).toEqual(['new']);
  expect((await verdicts()).new).toBe('unjudged');
});

const RECORDS = `sample_id,sampled_on,food,analyte,value,unit
A,2024-03-14,apple,captan,0.9,mg/kg
B,2024-03-14,quince,captan,0.1,mg/kg
C,2024-03-14,quince,boscalid,3,mg/kg
`;

async function programWithRecords() {
  const program = await api.newProgram();
  await program.post(RECORDS);
  const verdicts = async () => Object.fromEntries((await program.all()).map(({ id, verdict }) => [id, verdict]));
  return { program, verdicts };
}

test('a dry run stores nothing, and foretells the real call', async () => {
  const { program, verdicts } = await programWithRecords();
  await program.ok('PUT', '/limits', 'analyte,limit\nboscalid,2 ppm\n');
  const table = 'analyte,limit,unit\ncaptan,0.5,mg/kg\nboscalid,5,mg/kg\n';
  const audited = (await program.get('/audit')).items.length;

  const dry = await program.ok('PUT', '/limits?dryRun=true', table);
  expect(dry.changed).toEqual({ results: 3, samples: 3, nowFailing: 1, noLongerFailing: ['C'] });
  expect(dry.preview).toEqual([
    { id: 'C', before: 'fail', after: 'pass' },
    { id: 'A', before: 'unjudged', after: 'fail' },
    { id: 'B', before: 'unjudged', after: 'pass' },
  ]);
  expect(await verdicts()).toEqual({ A: 'unjudged', B: 'unjudged', C: 'fail' });
  expect((await program.get('/limits')).items).toHaveLength(1);
  expect((await program.get('/audit')).items).toHaveLength(audited);
  expect((await program.ok('PUT', '/limits', table)).changed).toEqual(dry.changed);
});

test('a table under its own headers is read once the suggestion is saved', async () => {
  const { program, verdicts } = await programWithRecords();
  const table = 'Index Pesticide,Index Commodity,MRL (ppm)\nboscalid,quince,2\ncaptan,quince,0.6\n';
  const { body } = await program.send('PUT', '/limits', table);
  const suggestedColumns = { 'Index Pesticide': 'analyte', 'Index Commodity': 'food' };
  expect(body).toMatchObject({ status: 422, type: 'urn:tierwatch:needs-mapping', suggestedColumns });
  expect(body.detail).toContain('"Index Pesticide" may name the analytes');
  expect(await program.ok('PUT', '/limits?dryRun=true', table)).toMatchObject({ limits: 0, suggestedColumns });

  await program.ok('PUT', '', { limitColumns: suggestedColumns });
  expect(await program.ok('PUT', '/limits', table)).toMatchObject({ limits: 2, errors: [] });
  expect(await verdicts()).toEqual({ A: 'unjudged', B: 'pass', C: 'fail' });
});

test('skipped rows are named, and the default limit does not take their place', async () => {
  const { program, verdicts } = await programWithRecords();
  const table = 'analyte,food,limit\n*,,0.01\ncaptan,apple,ten\ncaptan,quince,1\n';
  const answer = await program.ok('PUT', '/limits?onError=skip&defaults.unit=mg/kg', table);
  expect(answer).toMatchObject({
    limits: 2,
    errors: [{ code: 'unreadable-limit', row: 3 }],
    warnings: [{ code: 'skipped-limits', message: expect.stringContaining('stay unjudged') }],
  });
  expect(await verdicts()).toEqual({ A: 'unjudged', B: 'pass', C: 'fail' });
  const { items, skipped } = await program.get('/limits');
  expect(items).toHaveLength(2);
  expect(skipped).toEqual([{ analyte: 'captan', food: 'apple', limit: 'ten', unit: 'mg/kg' }]);

  // With no unit, no row is left, and skipping them all would empty the table.
  expect((await program.send('PUT', '/limits?onError=skip', table)).status).toBe(422);
  expect((await program.get('/limits')).items).toEqual(items);
});

test('names that no sample has are listed, with those that are like them', async () => {
  const { program } = await programWithRecords();
  await program.ok('PUT', '', { analyteAliases: { 啶酰菌胺: 'boscalid' } });
  const table = 'analyte,food,limit\n*,,1\nCpatan,Apples,1\n啶酰菌胺,QUINCE,1\nzineb,rye,1\n';
  const { unmatched, nearMatches } = await program.ok('PUT', '/limits?defaults.unit=ppm', table);
  expect(unmatched).toEqual({ analytes: ['Cpatan', 'zineb'], foods: ['Apples', 'rye'] });
  expect(nearMatches).toEqual({
    analytes: [{ name: 'Cpatan', near: ['captan'] }],
    foods: [{ name: 'Apples', near: ['apple'] }],
  });
});

test('a table that was downloaded can be sent again', async () => {
  const program = await api.newProgram();
  await program.ok('PUT', '/limits', 'analyte;limit;unit;to\n*;0,01;mg/kg;\ntin;1,500;mg/kg;2030\n');
  const { items } = await program.get('/limits');
  const { body } = await program.send('GET', '/limits', undefined, { accept: 'text/csv' });
  await program.ok('PUT', '/limits', body);
  expect((await program.get('/limits')).items).toEqual(items);
});
