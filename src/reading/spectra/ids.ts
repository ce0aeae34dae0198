import { FileError } from '../../formats/tables/file-error.ts';
import { say } from '../../messages/index.ts';
import { baseName, withoutExtension } from './filenames.ts';
import { type Columns, type Source, titleOf } from './reading.ts';
import type { SpectralFile, Spectrum } from './spectrum.ts';
import { namesSample } from './tables/headers.ts';

export interface Named {
  spectrum: Spectrum;
  /** The file that it is named after, unless a table gave its id. */
  filename?: string;
}

/** A table's own id; else the row's number; else the file's name, with `#` and a part if the file holds several. */
export function nameSpectra(sources: Source[]): Named[] {
  const stemOf = ({ filename }: SpectralFile) => withoutExtension(baseName(filename ?? '')) || 'spectrum';
  const stems = new Map<string, number>();
  for (const file of new Set(sources.map((source) => source.file)))
    stems.set(stemOf(file), (stems.get(stemOf(file)) ?? 0) + 1);
  const totals = new Map<SpectralFile, number>();
  for (const { file, curves } of sources) totals.set(file, (totals.get(file) ?? 0) + curves.length);

  const counted = new Map<SpectralFile, number>();
  const owners = new Map<string, SpectralFile>();
  return sources.flatMap(({ file, curves, byRow }) => {
    const name = stems.get(stemOf(file)) === 1 ? stemOf(file) : (file.filename ?? stemOf(file));
    return curves.map(({ id: given, part, x, y, unit }) => {
      const number = (counted.get(file) ?? 0) + 1;
      counted.set(file, number);
      const afterFile = totals.get(file) === 1 ? name : `${name}#${part ?? number}`;
      const id = given ?? (byRow && totals.size === 1 ? `${number}` : afterFile);
      const owner = owners.get(id);
      if (owner) {
        throw new FileError(
          'duplicate-id',
          say('id-in-two-files', { id, first: titleOf(owner), second: titleOf(file) }),
        );
      }
      owners.set(id, file);
      return { spectrum: { id, x, y, ...(unit && { unit }) }, filename: given ? undefined : file.filename };
    });
  });
}

/** A `sample` column names each spectrum's sample. OPUS names the scans of `M-5` as the files `M-5.0`, `M-5.1`. */
export function withSamples(named: Named[], columns: Columns): Spectrum[] {
  const cells = [...columns].find(([name]) => namesSample(name))?.[1];
  return named.map(({ spectrum, filename }, row) => {
    const sample = cells?.[row] ?? /^(.+)\.\d+$/.exec(baseName(filename ?? ''))?.[1];
    return sample ? { ...spectrum, sample } : spectrum;
  });
}
