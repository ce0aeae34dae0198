import { tooLarge } from '../../../formats/tables/bounds.ts';
import { FileError } from '../../../formats/tables/file-error.ts';
import { say } from '../../../messages/index.ts';
import { comparable, withoutExtension } from '../filenames.ts';
import { MAX_CUBES } from '../limits.ts';
import { type Reading, type Source, within } from '../reading.ts';
import type { SpectralFile } from '../spectrum.ts';
import { linesOf, textOfFile } from '../text.ts';
import { openCube } from './cube.ts';
import { isEnviHeader, readHeader } from './header.ts';
import { roleOfField, sortCubes } from './references.ts';
import { readRegion } from './region.ts';

export const CUBE_DATA = /\.(?:raw|img|dat|bil|bip|bsq|bin|cube|envi|float)$/i;

/** Reads the cubes among `files`, and gives back the files that belong to none. */
export function readCubes(files: SpectralFile[], reading: Reading): { sources: Source[]; others: SpectralFile[] } {
  const headers = files.filter(({ bytes }) => isEnviHeader(bytes));
  if (headers.length > MAX_CUBES) throw tooLarge('The upload', MAX_CUBES, 'cubes');
  const unclaimed = new Map(files.map((file) => [file, comparable(file.filename ?? '')]));
  for (const header of headers) unclaimed.delete(header);

  const cubes = headers.map((file) =>
    within(file, () => {
      const header = readHeader(linesOf(textOfFile(file, reading)));
      const data = dataOf(file, headers, unclaimed);
      unclaimed.delete(data);
      return openCube(file, header, data, reading.warnings);
    }),
  );
  const { scans, referencesOf } = sortCubes(cubes, reading.warnings);
  const sources = scans.map((scan) => ({
    // The header of `leaf.raw` may be `leaf.raw.hdr`, and the spectrum is `leaf` all the same.
    file: {
      ...scan.file,
      filename: scan.file.filename?.replace(/\.[a-z]{3}(?=\.hdr$)/i, (end) => end.replace(CUBE_DATA, '')),
    },
    curves: within(scan.file, () => readRegion(scan, referencesOf(scan), reading)),
  }));
  return { sources, others: [...unclaimed.keys()] };
}

/** By name; failing that, a lone header takes the lone data file. References keep to their own fields. */
function dataOf(header: SpectralFile, headers: SpectralFile[], unclaimed: Map<SpectralFile, string>): SpectralFile {
  const isAlike = ({ field }: SpectralFile) => roleOfField(field) === roleOfField(header.field);
  const stem = withoutExtension(comparable(header.filename ?? ''));
  const candidates = [...unclaimed].filter(([file]) => isAlike(file));
  const likeData = candidates.filter(([, path]) => CUBE_DATA.test(path) || path === withoutExtension(path));
  const found =
    candidates.find(([, path]) => path === stem) ??
    likeData.find(([, path]) => withoutExtension(path) === stem) ??
    (likeData.length === 1 && headers.filter(isAlike).length === 1 ? likeData[0] : undefined);
  if (found) return found[0];
  throw new FileError('missing-file', say('envi-data-missing'));
}
