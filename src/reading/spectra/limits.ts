import { tooLarge } from '../../formats/tables/bounds.ts';

export const MAX_BANDS = 200_000;
export const MAX_SPECTRA = 100_000;
export const MAX_VALUES = 50_000_000;
export const MAX_FILES = 20_000;
export const MAX_CUBES = 2000;
/** Of all archives and gzipped files together, cubes included. */
export const MAX_UNPACKED_BYTES = 2 ** 30;
/** Of one text file: a string can't be much longer. */
export const MAX_TEXT_BYTES = 400 * 2 ** 20;
export const MAX_LINES = 3_000_000;
export const MAX_TARGET_TABLES = 100;
/** Beside the spectrum, in all tables together. */
export const MAX_TARGETS = 500;
export const MAX_WIDTH = MAX_BANDS + MAX_TARGETS;

/** Counts the spectra of one upload. A reader reserves room before it allocates any. */
export class Allowance {
  #spectra = 0;
  #values = 0;

  reserve(spectra: number, bands: number): void {
    if (bands > MAX_BANDS) throw tooLarge('A spectrum', MAX_BANDS, 'points');
    this.#spectra += spectra;
    this.#values += spectra * bands;
    if (this.#spectra > MAX_SPECTRA) throw tooLarge('The upload', MAX_SPECTRA, 'spectra');
    if (this.#values > MAX_VALUES) throw tooLarge('The upload', MAX_VALUES, 'spectral values');
  }
}
