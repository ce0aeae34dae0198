import { type PresentedSample, presentSamples } from '../../core/views/present.ts';
import { receiveView, type SentView } from '../../core/views/sent-view.ts';
import { knownPart } from '../../domain/dates.ts';
import type { Harm } from '../../domain/harm/working.ts';
import type { ResultEntry, SampleEntry } from '../../domain/records.ts';
import { type WrittenCell, writeCsv, writeXlsx } from '../../formats/tables/write.ts';
import { refuseLargeWorkbook } from '../../http/spreadsheet.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { FIELDS, RESULT_FIELDS, type ResultField, SAMPLE_FIELDS, type SampleField } from '../../reading/fields.ts';
import { spellOut } from '../../text/numbers.ts';
import { PAGE, withinBudget } from './budget.ts';

export interface Form {
  format: 'csv' | 'xlsx';
  layout: 'samples' | 'results';
}

interface Input extends Form {
  view: SentView;
  rows: number[];
  /** Whether this is a later piece of a CSV file, which has no header. */
  continued: boolean;
}

interface Line {
  sample: PresentedSample;
  result?: PresentedSample['results'][number];
  /** The same sample and result, as the file stated them. */
  entry: SampleEntry;
  written?: ResultEntry;
}

type Column = [header: string, read: (line: Line) => WrittenCell | undefined];

const SCORES = ['risk', 'prior', 'level', 'review', 'generation'] as const;

const ofFinding = (harm?: Harm) => (harm?.gap === 'not-found' ? undefined : harm);
const HARM_FIGURES = ['gramsToArfd', 'percentOfArfd'] as const;

const SAMPLE_COLUMNS: Column[] = [
  ...(['id', 'sampledOn', 'verdict', ...SCORES, 'strategy'] as const).map(
    (name): Column => [name, ({ sample }) => sample[name]],
  ),
  [
    'failingAnalytes',
    ({ sample }) =>
      [...new Set(sample.results.flatMap(({ analyte, verdict }) => (verdict === 'fail' ? [analyte] : [])))].join('; '),
  ],
  ['harm', ({ sample }) => ofFinding(sample.harm)?.status],
  ['harmAnalyte', ({ sample }) => ofFinding(sample.harm)?.analyte],
  ...HARM_FIGURES.map((name): Column => [name, ({ sample }) => sample.harm[name]]),
];

function resultColumn(field: ResultField): Column {
  const { member, kind } = FIELDS[field];
  return [
    field,
    ({ written }) => {
      const text = field === 'verdict' ? (written?.verdictText ?? written?.verdict) : written?.[member];
      if (text === true) return 'yes';
      return text && kind === 'number' && written?.decimalMark ? spellOut(text, written.decimalMark) : text;
    },
  ];
}

function sampleColumn(field: SampleField): Column {
  const { member } = FIELDS[field];
  function stated(entry: SampleEntry) {
    if (member === 'sampledOn')
      return entry.dateIsDefault ? null : knownPart(entry.sampledOn, entry.sampledOnPrecision);
    if (member === 'producedOn') return entry.producedOn && knownPart(entry.producedOn, entry.producedOnPrecision);
    return entry[member] as string | undefined;
  }
  return [field, ({ entry }) => stated(entry)];
}

/** The product's own columns hold only what was stated, so that the file can be posted again. */
const RESULT_COLUMNS: Column[] = [
  ...SAMPLE_FIELDS.map(sampleColumn),
  ...RESULT_FIELDS.map(resultColumn),
  ['tierwatch_sampled_on', ({ sample }) => sample.sampledOn],
  ...(['analyte', 'limit', 'limitUnit', 'tier', 'ratio'] as const).map(
    (name): Column => [`tierwatch_${name}`, ({ result }) => result?.[name]],
  ),
  ['tierwatch_result_verdict', ({ result }) => result?.verdict],
  ['tierwatch_harm', ({ result }) => ofFinding(result?.harm)?.status],
  ...HARM_FIGURES.map((name): Column => [`tierwatch_${name}`, ({ result }) => result?.harm[name]]),
  ...(['verdict', ...SCORES] as const).map((name): Column => [`tierwatch_${name}`, ({ sample }) => sample[name]]),
];

function columnsOf({ view, layout }: Input): Column[] {
  const own = layout === 'samples' ? SAMPLE_COLUMNS : RESULT_COLUMNS;
  const attributes = view.dataset.attributes
    .filter(({ derived }) => !derived)
    .map(
      ({ name }): Column => [
        own.some(([header]) => header === name) ? `attributes.${name}` : name,
        ({ sample }) => (Object.hasOwn(sample.attributes, name) ? sample.attributes[name] : null),
      ],
    );
  return [...own, ...attributes];
}

function countLines({ view, rows, layout }: Input): number {
  const { resultCount } = view.dataset.table.samples;
  return layout === 'samples' ? rows.length : rows.reduce((sum, row) => sum + Math.max(1, resultCount[row]!), 0);
}

export default async function exportSamples({ db }: TaskContext, input: Input): Promise<Uint8Array> {
  const columns = columnsOf(input);
  if (input.format === 'xlsx') refuseLargeWorkbook(countLines(input), columns.length);
  const view = await receiveView(db, input.view);
  const header = columns.map(([name]) => name);
  const workbookRows: WrittenCell[][] = [header];
  const csvPieces = input.continued ? [] : [writeCsv([header])];
  for (const rows of withinBudget(view.dataset.table, input.rows, PAGE)) {
    const lines = (await presentSamples(db, view, rows)).flatMap(({ sample, entry }) => {
      const length = input.layout === 'results' ? Math.max(1, entry.results.length) : 1;
      return Array.from({ length }, (_, index) => {
        const line = { sample, entry, result: sample.results[index], written: entry.results[index] };
        return columns.map(([, read]) => read(line) ?? null);
      });
    });
    if (input.format === 'csv') csvPieces.push(writeCsv(lines, { continued: true }));
    else for (const line of lines) workbookRows.push(line);
  }
  return input.format === 'csv' ? Buffer.concat(csvPieces) : writeXlsx(workbookRows, input.layout);
}
