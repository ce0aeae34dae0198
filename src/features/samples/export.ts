import { type WrittenCell, writeCsv, writeXlsx } from '../../formats/tables/write.ts';
import { Problem } from '../../platform/problem.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { inPieces } from '../dataset/repository.ts';
import type { View } from '../dataset/views.ts';
import { readRules } from '../programs/repository.ts';
import { type PresentedSample, presentSamples } from './present.ts';

interface Order {
  view: Omit<View, 'rules' | 'byRisk'>;
  rows: number[];
  format: 'csv' | 'xlsx';
  layout: 'samples' | 'results';
}

type Result = PresentedSample['results'][number];
type Columns = [header: string, read: (sample: PresentedSample, result?: Result) => WrittenCell | undefined][];

/** A workbook is built whole in memory. */
const MOST_WORKBOOK_CELLS = 4_000_000;
const MOST_WORKBOOK_ROWS = 1_048_575;

const SCORES = ['risk', 'prior', 'level', 'review', 'generation'] as const;

const SAMPLE_COLUMNS: Columns = [
  ...(['id', 'sampledOn', 'verdict', ...SCORES, 'strategy'] as const).map((name): Columns[0] => [
    name,
    (sample) => sample[name],
  ]),
  [
    'failingAnalytes',
    ({ results }) => results.flatMap(({ analyte, verdict }) => (verdict === 'fail' ? [analyte] : [])).join('; '),
  ],
];

/** The product's own columns hold only what was stated, so that the file can be posted again. */
const RESULT_COLUMNS: Columns = [
  ['sample_id', (sample) => sample.id],
  ['sampled_on', (sample) => sample.sampledOn],
  ['reported_on', (sample) => sample.reportedOn],
  ['produced_on', (sample) => sample.producedOn],
  ['shelf_life', (sample) => sample.shelfLife],
  ['strategy', (sample) => sample.strategy],
  ['sample_verdict', (sample) => sample.verdictAsWritten],
  ['analyte', (_, result) => result?.analyteAsWritten],
  ['value', (_, result) => result?.value],
  ['unit', (_, result) => result?.unit],
  ['lod', (_, result) => result?.lod],
  ['lod_unit', (_, result) => result?.lodUnit],
  ['limit', (_, result) => result?.limit],
  ['limit_unit', (_, result) => result?.limitUnit],
  ['uncertainty', (_, result) => result?.uncertainty],
  ['verdict', (_, result) => result?.verdictAsWritten],
  ['tierwatch_result_verdict', (_, result) => result?.verdict],
  ['tierwatch_tier', (_, result) => result?.tier],
  ['tierwatch_ratio', (_, result) => result?.ratio],
  ['tierwatch_sample_verdict', (sample) => sample.verdict],
  ...SCORES.map((name): Columns[0] => [`tierwatch_${name}`, (sample) => sample[name]]),
];

function columnsOf({ view, layout }: Order): Columns {
  const own = layout === 'samples' ? SAMPLE_COLUMNS : RESULT_COLUMNS;
  const attributes = view.dataset.attributes
    .filter(({ derived }) => !derived)
    .map(({ name }): Columns[0] => [
      own.some(([header]) => header === name) ? `attributes.${name}` : name,
      (sample) => (Object.hasOwn(sample.attributes, name) ? sample.attributes[name] : null),
    ]);
  return [...own, ...attributes];
}

function refuseLargeWorkbook({ view, rows, layout }: Order, columns: number): void {
  const starts = view.dataset.table.resultStarts;
  const lines =
    layout === 'samples'
      ? rows.length
      : rows.reduce((sum, row) => sum + Math.max(1, starts[row + 1]! - starts[row]!), 0);
  const most = Math.min(MOST_WORKBOOK_ROWS, Math.floor(MOST_WORKBOOK_CELLS / columns));
  if (lines <= most) return;
  throw new Problem(
    413,
    'too-large',
    `The workbook would have ${lines} rows, and ${most} is the limit. Filter, or ask for CSV.`,
  );
}

export default async function exportSamples({ db }: TaskContext, order: Order): Promise<Uint8Array> {
  const columns = columnsOf(order);
  if (order.format === 'xlsx') refuseLargeWorkbook(order, columns.length);
  const view = { ...order.view, rules: await readRules(db, order.view.program) };
  const header = columns.map(([name]) => name);
  const workbookRows: WrittenCell[][] = [header];
  const csvPieces = [writeCsv([header])];
  for (const rows of inPieces(order.rows)) {
    const lines = (await presentSamples(db, view, rows)).flatMap(({ sample }) => {
      const results = order.layout === 'results' && sample.results.length > 0 ? sample.results : [undefined];
      return results.map((result) => columns.map(([, read]) => read(sample, result) ?? null));
    });
    if (order.format === 'csv') csvPieces.push(writeCsv(lines, { continued: true }));
    else for (const line of lines) workbookRows.push(line);
  }
  return order.format === 'csv' ? Buffer.concat(csvPieces) : writeXlsx(workbookRows, order.layout);
}
