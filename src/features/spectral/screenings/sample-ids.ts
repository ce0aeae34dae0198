import { Problem } from '../../../platform/problem.ts';
import { cleanText } from '../../../reading/clean-text.ts';
import type { SpectraRead } from '../../../reading/spectra/index.ts';
import { quote } from '../../../text/quote.ts';

const LONGEST_ID = 200;
const SAMPLE_COLUMN = /^sample(?:[ _]?id)?$/i;

function refuse(cause: string): never {
  throw new Problem(422, 'invalid-spectra', `${cause} Name the sample with ?sample=, or each in a column "sample".`);
}

/** Spectra that come without ids are numbered, or named after their file. That must not pass for a sample's id. */
function ownIds({ spectra }: SpectraRead): string[] {
  const ids = spectra.map(({ id }) => id);
  if (ids.every((id, row) => id === `${row + 1}`)) refuse('The spectra have no ids but the numbers of their rows.');
  if (ids.some((id) => /^spectrum(?:#|$)/.test(id))) refuse('The file has no name that could be a sample’s id.');
  return ids;
}

/** The sample that each spectrum is of: the one `given` for all, or that of a `sample` column, or its own id. */
export function sampleIdsOf(read: SpectraRead, given?: string): string[] {
  const column = [...read.columns].find(([name]) => SAMPLE_COLUMN.test(name))?.[1];
  const written = given === undefined ? (column ?? ownIds(read)) : read.spectra.map(() => given);
  return written.map((cell, row) => {
    const sample = cleanText(cell ?? '');
    if (sample !== '' && sample.length <= LONGEST_ID) return sample;
    return refuse(`The sample of ${quote(read.spectra[row]!.id)} needs an id of 1 to ${LONGEST_ID} characters.`);
  });
}
