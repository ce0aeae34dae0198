import { tooLarge } from '../../formats/tables/bounds.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { type Message, say } from '../../messages/index.ts';
import { readCubes } from './envi/index.ts';
import { nameSpectra, withSamples } from './ids.ts';
import { Allowance, MAX_TARGET_TABLES } from './limits.ts';
import { readFile } from './read-file.ts';
import { type Columns, listed, type Source, within } from './reading.ts';
import type { ReadOptions, SpectralFile, SpectraRead } from './spectrum.ts';
import { columnOf, joinTargets } from './targets.ts';
import { unknownFormat } from './text.ts';
import { unpackFiles } from './unpack-files.ts';

export type { ReadOptions, Region, SpectralFile, SpectraRead, Spectrum } from './spectrum.ts';
export { namesSample } from './tables/headers.ts';

/** Reads any mix of tables, instrument files, cubes and ZIP archives, gzipped or not. Every refusal is a `FileError`. */
export function readSpectra(sent: readonly SpectralFile[], options: ReadOptions = {}): SpectraRead {
  if (sent.length === 0) throw new FileError('empty-file', say('no-file'));
  const warnings: Message[] = [];
  const reading = { ...options, allowance: new Allowance(), warnings };
  const files = unpackFiles(sent, warnings);
  const cubes = readCubes(files, reading);
  if (cubes.sources.length === 0 && (options.region || options.pixels)) {
    warnings.push(say('region-without-cube'));
  }
  const found = cubes.others.flatMap((file) => readFile(file, reading, files.length === 1));
  const sources = [...cubes.sources, ...found.filter((item) => 'curves' in item)];
  const tables = found.filter((item) => 'ids' in item);
  if (tables.length > MAX_TARGET_TABLES) throw tooLarge('The upload', MAX_TARGET_TABLES, 'tables of targets');
  if (sources.length === 0) throw unknownFormat(say('tables-without-spectra'));

  const named = nameSpectra(sources);
  const columns = ownColumns(sources, named.length);
  const described = new Set(
    tables.flatMap((table) => within(table.file, () => joinTargets(table, named, columns, warnings))),
  );
  const spectra = withSamples(named, columns);
  const left = spectra.filter((_, at) => !described.has(at)).map(({ id }) => id);
  if (described.size > 0 && left.length > 0) warnings.push(say('spectra-without-targets', { ids: listed(left) }));
  return { spectra, columns, warnings };
}

/** The columns that came in the same tables as the spectra. */
function ownColumns(sources: Source[], spectra: number): Columns {
  const columns: Columns = new Map();
  let first = 0;
  for (const source of sources) {
    for (const [name, cells] of source.columns ?? []) {
      const column = columnOf(columns, name, spectra);
      for (const [at, cell] of cells.entries()) column[first + at] = cell;
    }
    first += source.curves.length;
  }
  return columns;
}
