import { unpack } from '../../../formats/sent-file.ts';
import { readSpectra, type SpectraRead } from '../../../formats/spectra/index.ts';
import { Problem } from '../../../platform/problem.ts';
import { cleanText } from '../../ingest/reading/clean-text.ts';
import { refusing } from '../refusals.ts';
import { isJson, readJsonSpectra } from './json-spectra.ts';
import type { Upload } from './upload.ts';

/** Ids are tidied as the ids of samples are, so that the two meet. */
export function openUpload({ files, options }: Upload): SpectraRead {
  let size = 0;
  const unpacked = files.map((file) => {
    const opened = unpack(file);
    size += opened.bytes.length;
    if (size <= file.limit) return { ...opened, field: file.field };
    throw new Problem(413, 'too-large', `Unpacked, the files are over the limit of ${file.limit / 2 ** 20} MB.`);
  });
  const { bytes } = unpacked[0]!;
  const read = refusing(() =>
    unpacked.length === 1 && isJson(bytes) ? readJsonSpectra(bytes) : readSpectra(unpacked, options),
  );
  return { ...read, spectra: read.spectra.map((spectrum) => ({ ...spectrum, id: cleanText(spectrum.id) })) };
}
