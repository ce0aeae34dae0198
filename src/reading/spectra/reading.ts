import { FileError } from '../../formats/tables/file-error.ts';
import { type Message, say } from '../../messages/index.ts';
import type { Allowance } from './limits.ts';
import type { ReadOptions, SpectralFile, Spectrum } from './spectrum.ts';

/** What the readers of one upload share. */
export interface Reading extends ReadOptions {
  allowance: Allowance;
  warnings: Message[];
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

export function damaged(cause: Message, place?: FileError['place']): FileError {
  return new FileError('damaged-file', cause, place);
}

export function listed(all: readonly string[]): Message {
  const names = all.slice(0, 10);
  return all.length > 10 ? say('first-names', { names, more: all.length - 10 }) : say('quoted', { text: names });
}

export function titleOf({ filename }: SpectralFile): Message {
  return filename ? say('file-named', { filename }) : say('unnamed-file');
}

/** Makes a refusal begin with its file and its place there. */
export function within<Result>(file: SpectralFile, read: () => Result, inSheet?: string): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const place = inSheet === undefined ? error.place : { sheet: inSheet, ...error.place };
    const { sheet, row, column } = place;
    const where = [
      titleOf(file),
      sheet && say('in-sheet', { sheet }),
      row && say('in-row', { row }),
      column && say('in-column', { column }),
    ];
    throw new FileError(
      error.code,
      say('in-file', { where: where.filter((part) => !!part), cause: error.sentence }),
      place,
    );
  }
}
