import { FileError } from '../../formats/tables/file-error.ts';
import type { Allowance } from './limits.ts';
import type { ReadOptions, SpectralFile, Spectrum } from './spectrum.ts';

/** What the readers of one upload share. */
export interface Reading extends ReadOptions {
  allowance: Allowance;
  warnings: string[];
}

export type Columns = Map<string, (string | null)[]>;

export interface Curve extends Omit<Spectrum, 'id'> {
  /** Where a table gives one. Otherwise the spectrum is named after its file. */
  id?: string;
  /** Tells it from the others of its file, where counting would not. */
  part?: string;
}

/** The spectra of one file or sheet. */
export interface Source {
  file: SpectralFile;
  curves: Curve[];
  columns?: Columns;
  /** Its spectra are a table's rows, which go by their numbers if they have no ids. */
  byRow?: boolean;
}

/** A table that says something of spectra found elsewhere. */
export interface Targets {
  file: SpectralFile;
  /** Set if the workbook has other sheets, so that this one may be mere notes. */
  sheet?: string;
  ids: string[];
  columns: Columns;
}

export function damaged(cause: string, place?: FileError['place']): FileError {
  return new FileError('damaged-file', cause, place);
}

export function quoted(text: string): string {
  return `"${text.length > 120 ? `${text.slice(0, 120)}…` : text}"`;
}

export function listed(names: readonly string[]): string {
  const more = names.length > 10 ? ` and ${names.length - 10} more` : '';
  return names.slice(0, 10).map(quoted).join(', ') + more;
}

export function titleOf({ filename }: SpectralFile): string {
  return filename ? quoted(filename) : 'the file';
}

/** Makes a refusal begin with its file and its place there. */
export function within<Result>(file: SpectralFile, read: () => Result, inSheet?: string): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const place = inSheet === undefined ? error.place : { sheet: inSheet, ...error.place };
    const { sheet, row, column } = place;
    const where = [titleOf(file), sheet && `sheet ${quoted(sheet)}`, row && `row ${row}`, column && `column ${column}`];
    throw new FileError(error.code, `In ${where.filter(Boolean).join(', ')}: ${error.message}`, place);
  }
}
