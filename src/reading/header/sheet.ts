import type { StatedVerdict } from '../../domain/records.ts';
import type { Table } from '../../formats/tables/table.ts';
import type { Meaning } from '../fields.ts';
import type { ReadOptions } from '../reading.ts';
import type { Header } from './find-header.ts';
import type { Recognised } from './recognise.ts';

export interface Column extends Recognised {
  index: number;
  header: string;
  /** Some of its filled cells. */
  examples: string[];
  /** Every different text in it, if there are only a few. Otherwise none. */
  words: string[];
  /** For a limit or a detection limit with a unit column of its own. */
  unitColumn?: Column;
  /** The field that its name claims, where another column has a better claim. */
  displacedFrom?: Meaning;
}

/** A table whose header was found, and what each of its columns means. */
export interface Sheet {
  table: Table;
  header: Header;
  columns: Column[];
}

/** How the program reads cells. */
export interface CellReaders extends Pick<ReadOptions, 'judge'> {
  readVerdict(text: string): StatedVerdict | null;
}

export const UNRECOGNISED = Number.POSITIVE_INFINITY;
export const ANALYTE_FIELDS = ['analyte', 'analyte_code', 'analyte_text', 'failed_analyte'] as const;
export const VERDICT_FIELDS = ['verdict', 'sample_verdict', 'assessment'] as const;

export function columnsOf(sheet: Sheet, meaning: Meaning): Column[] {
  return sheet.columns.filter((column) => column.meaning === meaning).sort((a, b) => a.rank - b.rank);
}

/** A meaning in one word: `result` for a column about one analyte, `results` for packed cells. */
export type Kind = Meaning | 'result';

export function kindOf({ meaning }: Pick<Column, 'meaning'>): Kind {
  if (typeof meaning === 'string') return meaning;
  if ('attribute' in meaning) return 'attribute';
  return 'analyte' in meaning ? 'result' : 'results';
}

export function hasField(sheet: Sheet, ...kinds: Kind[]): boolean {
  return sheet.columns.some((column) => kinds.includes(kindOf(column)));
}

/** Whether a sample has a row for each of its results, and not one row for all. */
export function listsResults(sheet: Sheet): boolean {
  return hasField(sheet, ...ANALYTE_FIELDS, 'results');
}

/** The columns that hold values: the one for all analytes, or one for each. */
export function valueColumns(sheet: Sheet): Column[] {
  return sheet.columns.filter(({ meaning }) =>
    typeof meaning === 'string' ? meaning === 'value' : 'analyte' in meaning && (meaning.holds ?? 'value') === 'value',
  );
}

export function isUnrecognised(column: Column): boolean {
  return column.rank === UNRECOGNISED && (column.meaning === 'attribute' || column.meaning === 'ignore');
}
