import { unpack } from '../../../formats/sent-file.ts';
import { cleanText } from '../../../reading/clean-text.ts';
import { readSpectra, type SpectraRead } from '../../../reading/spectra/index.ts';
import { isJson, readJsonSpectra } from '../../../reading/spectra/json-spectra.ts';
import { withProblems } from '../refusals.ts';
import type { Upload } from './upload.ts';

function readFiles({ files, options }: Upload): SpectraRead {
  if (files.length > 1) return readSpectra(files, options);
  const file = { ...files[0]!, ...unpack(files[0]!) };
  return isJson(file.bytes) ? readJsonSpectra(file.bytes) : readSpectra([file], options);
}

/** Ids are normalised as sample ids are, so that they match. */
export function openUpload(upload: Upload): SpectraRead {
  const read = withProblems(() => readFiles(upload));
  const spectra = read.spectra.map(({ id, sample, ...curve }) => ({
    ...curve,
    id: cleanText(id),
    sample: cleanText(sample ?? '') || undefined,
  }));
  return { ...read, spectra };
}
