import { read, utils } from '@e965/xlsx';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { routesOf } from '../support/routes.ts';
import { useService } from '../support/service.ts';

const api = useService();

test('every list can be downloaded', async () => {
  const lists = (await routesOf(api)).filter(({ template, operation }) => {
    const members = operation.responses[200]?.content?.['application/json']?.schema.properties;
    // That one is thinned for plotting.
    return members?.items && members.next && !template.endsWith('/spectra');
  });
  const formatsOf = ({ operation }) => operation.parameters.find(({ name }) => name === 'format')?.schema.enum ?? [];
  expect(lists.length).toBeGreaterThan(15);
  expect(lists.filter((list) => !formatsOf(list).includes('xlsx')).map(({ template }) => template)).toEqual([]);
});

test('a download has the whole list, and users’ text stays text', async () => {
  const program = await api.newProgram();
  const lots = Array.from({ length: 1200 }, (_, lot) => `S${lot},2024-03-14,pass,=A${lot}_x000D_`);
  await program.post(['sample_id,sampled_on,verdict,lot', ...lots].join('\n'));

  const csv = await program.send('GET', '/risk?by=lot&sort=segment&format=csv');
  const lines = Papa.parse(csv.body, { header: true, skipEmptyLines: true }).data;
  expect([lines.length, csv.headers.get('content-disposition')]).toEqual([1200, 'attachment; filename="risk.csv"']);
  expect(lines[0]).toMatchObject({ 'segment.lot': "'=A0_x000D_", 'interval.low': '0' });

  const { bytes } = await program.send('GET', '/risk?by=lot&sort=segment&format=xlsx');
  const rows = utils.sheet_to_json(read(bytes).Sheets.risk);
  expect(rows).toHaveLength(1200);
  expect(rows[0]).toMatchObject({ 'segment.lot': '=A0_x000D_', 'interval.high': expect.closeTo(0.793, 3) });

  expect(await program.get('/audit?format=csv')).toMatch(/^\uFEFFnumber,/);
  expect((await program.send('GET', '/risk?format=pdf')).status).toBe(422);
});
