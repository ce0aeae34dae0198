import { expect, test } from 'vitest';
import { describeError } from '../../src/bin/import-report.ts';
import { useService } from '../support/service.ts';
import { workbookOf } from '../unit/reading/uploads.ts';

const api = useService();
const HEADER = ['sample_id', 'sampled_on', 'analyte', 'value', 'limit'];
const csv = (...rows) => rows.map((row) => row.join()).join('\n');
const send = (program, query, body, headers = {}) =>
  api.send('POST', `/v1/programs/${program.name}/batches?${query}`, body, {
    'content-type': 'application/octet-stream',
    ...headers,
  });

test('a dry run shows examples, and each row with an error on its own sheet', async () => {
  const program = await api.newProgram();
  await send(program, '', csv(HEADER, ['B1', '2023-01-05', 'lead', 0.1, 1]));
  const workbook = workbookOf({
    rice: [['Report'], HEADER, ['A1', '2024-03-14', 'lead', 0.1, 1], ['A2', '2024-03-14', 'lead', 'x'.repeat(300), 1]],
    tea: [HEADER, ['B1', '2024-03-14', 'lead', 0.2, 1], ['B2', '2024-03-14', 'lead', 0.2, 1]],
  });
  const { excerpt } = (await send(program, 'dryRun=true', Buffer.from(workbook))).body;
  expect(excerpt).toMatchObject([
    { sheet: 'rice', rows: [{ row: 4, cells: ['A2', '2024-03-14', 'lead', `${'x'.repeat(200)}…`, '1'] }] },
    { sheet: 'tea', rows: [{ row: 2, cells: ['B1', '2024-03-14', 'lead', '0.2', '1'] }] },
  ]);
  expect(excerpt[1].columns.slice(0, 2)).toEqual([
    { header: 'sample_id', examples: ['B1', 'B2'] },
    { header: 'sampled_on', examples: ['2024-03-14'] },
  ]);
});

const DOUBTFUL = csv(
  ['sample_id', 'Entnahme', 'analyte', 'value', 'limit', 'Result'],
  ['A1', '2024-03-14', 'lead', 0.1, 1, 0.3],
  ['A2', '2024-03-15', 'lead', 2, 1, 0.4],
);

test('a file that needs a mapping has an excerpt too, and the command tells questions from suggestions', async () => {
  const program = await api.newProgram();
  const { excerpt } = (await send(program, 'dryRun=true', DOUBTFUL)).body;
  expect(excerpt[0].columns.at(-1)).toEqual({ header: 'Result', examples: ['0.3', '0.4'] });

  const printed = describeError('a.csv', 'p', (await send(program, '', DOUBTFUL)).body);
  expect(printed).toMatch(/suggestion: column "Entnahme": No sampling date/);
  expect(printed).toMatch(/question: column "Result": .* may hold measured values/);
  expect(printed).toMatch(/add your answers.*\n +{"columns":{"Entnahme":"sampled_on"}}$/);
});

test('rejected rows give their reasons in the uploader’s language', async () => {
  const program = await api.newProgram();
  const file = csv(HEADER, ['A1', '2024-03-14', 'lead', 0.1, 1], ['A2', 'soon', 'lead', 0.1, 1]);
  const { body } = await send(program, 'onError=skip', file, { 'accept-language': 'zh' });
  expect(body.errors).toMatchObject([{ code: 'unreadable-date', message: expect.stringContaining('识别为日期') }]);
  expect(await api.ok('GET', body.rejected.href)).toContain('sampled_on：无法将“soon”识别为日期');
});
