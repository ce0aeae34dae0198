import type { Cell, Table } from '../formats/tables/table.ts';
import type { Reader } from '../messages/index.ts';
import type { Defaults } from './check/defaults.ts';
import type { CheckedResult } from './check/result-entry.ts';
import type { ResultField, SampleField } from './fields.ts';
import type { ColumnReading, Finding, Place, Reading } from './reading.ts';

// The form that tables and JSON share: what was written and where, with nothing yet checked.

/** A sheet, a CSV file or a JSON document. */
export interface DraftSource {
  attributeNames: readonly string[];
  /** A sample may have several rows, one for each result. */
  listsResults?: boolean;
  /** What `1.234` means when no other number tells. Semicolons usually come with decimal commas. */
  pointIsDecimal: 'certainly' | 'probably' | 'unknown';
  /** `part` is a field, or the index of an attribute. */
  placeOf(row: number, part: SampleField | number): Place;
  /** In rising order. */
  rowsOf(draft: SampleDraft): number[];
  /** Each different result, once. */
  allResults: readonly ResultDraft[];
  /** They are looked up when asked for, since a list for every sample would take as much memory as the file. */
  resultsOf(draft: SampleDraft): readonly ResultDraft[];
  /** The row of one of those. */
  rowOfResult(draft: SampleDraft, index: number): number;
  /** Set where its columns are SSD2's. */
  ssd2?: { names: string[]; cellAt(row: number, name: string): string };
}

export function pointIsDecimalIn({ delimiter }: Table): DraftSource['pointIsDecimal'] {
  if (delimiter === ',') return 'certainly';
  return delimiter === ';' ? 'unknown' : 'probably';
}

/** The columns that a result came from. Their decimal mark is decided together. */
export interface ResultOrigin {
  placeOf(result: ResultDraft, field: ResultField): Place;
}

export type ResultCells = { [Field in ResultField]?: Cell };

/** Rows that say the same share one, so that it is read and judged once. */
export interface ResultDraft extends ResultCells {
  origin: ResultOrigin;
  /** The first row that has it. `placedResult` gives a sample's own. */
  row: number;
  /** Its position among the results of a JSON sample. */
  index?: number;
  /** It stands under a header such as 不合格项目, which lists only what failed. */
  listedAsFailing?: boolean;
  /** It only names a failed item, which may have a result of its own in another row. */
  isMention?: boolean;
  /** A packed cell that fits no known form. `analyte` holds its text. */
  isUnsplit?: boolean;
  /** What checking it gave. */
  checked?: CheckedResult;
}

/** One of a sample's results, with the row that it has in that sample. */
export function placedResult(draft: SampleDraft, index: number): ResultDraft {
  return { ...draft.source.resultsOf(draft)[index]!, row: draft.source.rowOfResult(draft, index) };
}

/** What a row says of every result in it, where it has several. */
export function sharedByResults({ row, subsample, retest, expressed_as }: ResultDraft) {
  return { row, subsample, retest, expressed_as };
}

/** One JSON sample, or a row and the later ones that say nothing new of its sample. */
export interface SampleDraft {
  source: DraftSource;
  /** Indexes into the source's rows or samples. */
  row: number;
  lastRow: number;
  /** Drafts with one key are one sample. It is the id, or a serial number where there is none. */
  key: string | number;
  fields: { [Field in SampleField]?: string };
  /** In the order of the source's `attributeNames`. */
  attributes: (Cell | undefined)[];
  /** Its row was void, and is here only for what it says of the sample. */
  isVoid?: boolean;
  /** A packed cell said so, which is a pass. */
  nothingDetected?: boolean;
  /** Errors in the shape of the rows, which reject the sample. */
  faults?: Finding[];
}

export interface Rejection {
  /** Why the draft's sample was rejected. Shared by all of its drafts. */
  findings: readonly Finding[];
  /** Dates and numbers that only the rest of their column explained, each with a spelling that stands alone. */
  respellings: { place: Place; from: string; to: string }[];
}

export type Rejections = ReadonlyMap<SampleDraft, Rejection>;

export interface Drafted {
  drafts: SampleDraft[];
  defaults: Defaults;
  columns: ColumnReading[];
  skippedSheets: string[];
  excerpt?: Reading['excerpt'];
  /** Set where the columns are not understood well enough to read any row. */
  refusal?: { errors: Finding[]; suggestedColumns: Reading['suggestedColumns'] };
  writeRejected(rejections: Rejections, reader: Reader): NonNullable<ReturnType<Reading['rejected']>>;
}
