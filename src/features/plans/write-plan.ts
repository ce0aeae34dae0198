import type { Plan, Prospect } from '../../domain/plans/plan.ts';
import type { Values } from '../../domain/plans/segment-index.ts';
import { type WrittenCell, writeCsv, writeXlsxSheets } from '../../formats/tables/write.ts';
import { refuseLargeWorkbook } from '../../http/spreadsheet.ts';
import { type Reader, word, wordAll } from '../../messages/index.ts';
import { OWN_PREFIX } from '../../reading/fields.ts';

export interface Form {
  format: 'json' | 'csv' | 'xlsx';
  reader: Reader;
}

type Item = Plan['items'][number];
type Columns<Row> = [header: string, cell: (row: Row) => WrittenCell][];

const rounded = (figure: number) => Number(figure.toPrecision(3));
const tableOf = <Row>(rows: Row[], columns: Columns<Row>) => [
  columns.map(([header]) => header),
  ...rows.map((row) => columns.map(([, cell]) => cell(row))),
];

function valueColumns<Row>(rows: Row[], valuesOf: (row: Row) => Values): Columns<Row> {
  const names = new Set(rows.flatMap((row) => Object.keys(valuesOf(row))));
  return [...names].map((name) => [name, (row) => (Object.hasOwn(valuesOf(row), name) ? valuesOf(row)[name]! : null)]);
}

function linesTable({ items, cost }: Plan, reader: Reader): WrittenCell[][] {
  const values = valueColumns(items, ({ attributes, segment }) => attributes ?? segment);
  const strategy: Columns<Item> = [['strategy', (item) => item.strategy]];
  const advice: Columns<Item> = [
    ['random', (item) => item.random],
    ['probability', (item) => rounded(item.probability)],
    ['analytes', (item) => item.analytes.join('; ')],
  ];
  const more: Columns<Item> = [
    ['months', (item) => item.months.map(({ month, samples }) => `${month}: ${samples}`).join('; ')],
    ['last_sampled', (item) => item.lastSampled],
    ['reason', (item) => word(item.reason, reader)],
  ];
  if (cost !== null) more.push(['cost', (item) => item.samples * item.unitCost!]);
  if (items.some(({ taken }) => taken)) more.push(['taken', (item) => item.taken]);
  if (items.every(({ id }) => id === null)) {
    const counts: Columns<Item> = [
      ['samples', (item) => item.samples],
      ['expected_failures', (item) => rounded(item.expectedFailures)],
      ['detection_chance', (item) => rounded(item.detectionChance)],
      ['detectable_rate', (item) => rounded(item.detectableRate)],
    ];
    return tableOf(items, [...values, ...strategy, ...advice, ...counts, ...more]);
  }
  // This sheet may be imported later with its results. The forecast must not then learn from its own predictions.
  const own: Columns<Item> = [...advice, ['suspect', (item) => item.suspect], ...more];
  const ignored = own.map(([header, cell]): Columns<Item>[number] => [OWN_PREFIX + header, cell]);
  return tableOf(items, [['sample_id', (item) => item.id], ...values, ...strategy, ...ignored]);
}

function leftOutTable(leftOut: Prospect[], reader: Reader): WrittenCell[][] {
  return tableOf(leftOut, [
    ...valueColumns(leftOut, ({ segment }) => segment),
    ['probability', (row) => rounded(row.probability)],
    ['last_sampled', (row) => row.lastSampled],
    ['reason', (row) => word(row.reason, reader)],
  ]);
}

function summaryTable(plan: Plan, reader: Reader): WrittenCell[][] {
  const [low, high] = plan.expectedFailuresInterval;
  const figures = Object.entries<unknown>(plan).flatMap(([name, value]): WrittenCell[][] => {
    if (name === 'expectedFailuresInterval')
      return [
        [`${name}.low`, low],
        [`${name}.high`, high],
      ];
    if (value instanceof Date) return [[name, value.toISOString()]];
    return typeof value === 'object' ? [] : [[name, value as WrittenCell]];
  });
  return [...figures, ...plan.notes.map((note) => ['note', word(note, reader)])];
}

/** The answer's bytes. `plan` may have more members than `Plan`, and all of them must be declared in the route's schema. */
export function writePlan<Shown extends Plan>(plan: Shown, { format, reader }: Form): Uint8Array {
  if (format === 'json') return Buffer.from(JSON.stringify(wordAll(plan, reader)));
  const rows = linesTable(plan, reader);
  if (format === 'csv') return writeCsv(rows);
  refuseLargeWorkbook(rows.length - 1, rows[0]!.length);
  return writeXlsxSheets([
    { name: 'Plan', rows },
    { name: 'Left out', rows: leftOutTable(plan.leftOut, reader) },
    { name: 'Summary', rows: summaryTable(plan, reader) },
  ]);
}
