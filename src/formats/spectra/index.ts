import { FileError } from '../tables/file-error.ts';
import type { ReadOptions, SpectralFile, SpectraRead } from './spectrum.ts';

export type { ReadOptions, Region, SpectralFile, SpectraRead, Spectrum } from './spectrum.ts';

/** Reads any mix of tables, instrument files, cubes and ZIP archives, gzipped or not. Every refusal is a `FileError`. */
export function readSpectra(_files: readonly SpectralFile[], _options: ReadOptions = {}): SpectraRead {
  throw new FileError('unsupported-media-type', 'No format of spectra is read yet.');
}
