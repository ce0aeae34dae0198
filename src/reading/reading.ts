import type { AttributeType, SampleEntry } from '../domain/records.ts';
import type { createAnalyteNamer } from '../domain/results/analytes.ts';
import type { createJudge } from '../domain/results/judge.ts';
import type { ByteSource } from '../formats/byte-source.ts';
import type { FindingCode, Message, Reader } from '../messages/index.ts';
import type { Kind } from './header/sheet.ts';
import type { ColumnMeaning, ReadingSettings } from './settings.ts';

export interface Upload {
  /** Already decompressed. */
  bytes: ByteSource;
  /** The media type without parameters, in lower case. */
  mediaType: string;
  filename?: string;
}

export interface ReadOptions {
  settings: ReadingSettings;
  charset?: string;
  /** Values that the file lacks, by a table's field such as `sampled_on`, or else by attribute. */
  defaults: Record<string, string>;
  /** The attributes that the program already holds, by `foldText(name)`. */
  attributeTypes: ReadonlyMap<string, AttributeType>;
  judge: ReturnType<typeof createJudge>;
  nameAnalyte: ReturnType<typeof createAnalyteNamer>;
  /** Given for records that won't be stored. They need no results, this is their date, and a position is their id. */
  today?: string;
  /** Only what is known before the laboratory is read, so no result or verdict can be at fault. */
  ignoresResults?: boolean;
  /** The member of a JSON object that lists the records, if it is not `samples`. */
  list?: string;
}

/** Where something stands in the upload: a table's own row number and header, or a JSON pointer. */
export interface Place {
  sheet?: string;
  row?: number;
  column?: string;
  pointer?: string;
}

/** An error or a warning. One kind is listed a few times at most; `count` says how often it occurred. */
export interface Finding extends Place {
  code: FindingCode;
  value?: string;
  message: Message;
  count?: number;
}

export interface ColumnReading<Meaning = Kind> {
  sheet?: string;
  header: string;
  meaning: Meaning;
}

export interface SheetExcerpt {
  sheet?: string;
  columns: { header: string; examples: string[] }[];
  rows: { row: number; cells: string[] }[];
}

export interface Reading {
  /** One for each sample with no error in any of its rows, in the upload's order. */
  entries: SampleEntry[];
  /** Those of the entries whose ids were made here. */
  withoutIds: SampleEntry[];
  /** The attributes that the upload has a place for, filled or not, by `foldText(name)`. */
  attributeKeys: ReadonlySet<string>;
  errors: Finding[];
  warnings: Finding[];
  /** The file as a whole was refused, so there are no good rows to keep. */
  unreadable: boolean;
  /** With a `needs-mapping` error: a likely value for the `columns` setting. */
  suggestedColumns?: Record<string, ColumnMeaning>;
  format: 'csv' | 'json' | 'ndjson' | 'workbook';
  charset: string | null;
  columns: ColumnReading[];
  skippedSheets: string[];
  /** For each attribute that has a value here: the type that the program holds, or else the one it shows. */
  attributeTypes: Record<string, AttributeType>;
  /** A look into each sheet that was read, with the rows at `places`. JSON has none. */
  excerpt(places: readonly Place[]): SheetExcerpt[];
  /** Where a sample's date stands, for errors that only stored samples reveal. */
  placeOfDate(sampleId: string): Place;
  /**
   * Every row of each sample that had an error, and of those in `alsoRejected` (id to reason), with the reasons.
   * Null if there are none. Mended, the file can be sent again as it is.
   */
  rejected(
    alsoRejected: ReadonlyMap<string, Message>,
    reader?: Reader,
  ): { rows: number; mediaType: string; bytes: Uint8Array } | null;
}
