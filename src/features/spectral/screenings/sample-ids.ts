import { withoutScanNumber } from '../../../domain/spectral/sample-ids.ts';
import { type Message, say, together } from '../../../messages/index.ts';
import { Problem } from '../../../platform/problem.ts';
import { cleanText } from '../../../reading/clean-text.ts';
import { namesSample, type SpectraRead } from '../../../reading/spectra/index.ts';

const LONGEST_ID = 200;

function refuse(cause: Message): never {
  throw new Problem(422, 'invalid-spectra', together(cause, say('name-the-sample')));
}

/** Spectra without ids are numbered, or named after their file. Such a name must not be used as a sample's id. */
function ownIds({ spectra }: SpectraRead): string[] {
  // An OPUS file's id keeps its number, since `M-5.1` may be a sample of its own.
  const ids = spectra.map(({ id, sample }) => (sample && withoutScanNumber(id) !== sample ? sample : id));
  if (ids.every((id, row) => id === `${row + 1}`)) refuse(say('spectra-without-ids'));
  if (ids.some((id) => /^spectrum(?:#|$)/.test(id))) refuse(say('file-without-name'));
  return ids;
}

/** The sample that each spectrum is of: the one `given` for all, or that of a `sample` column, or its own id. */
export function sampleIdsOf(read: SpectraRead, given?: string): string[] {
  const column = [...read.columns].find(([name]) => namesSample(name))?.[1];
  const written = given === undefined ? (column ?? ownIds(read)) : read.spectra.map(() => given);
  return written.map((cell, row) => {
    const sample = cleanText(cell ?? '');
    if (sample !== '' && sample.length <= LONGEST_ID) return sample;
    return refuse(say('bad-sample-id', { id: read.spectra[row]!.id, most: LONGEST_ID }));
  });
}
