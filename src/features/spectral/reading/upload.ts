import type { FastifyRequest } from 'fastify';
import { type SentForm, sentForm } from '../../../http/uploads.ts';
import { invalidAt } from '../../../http/validation.ts';
import { say } from '../../../messages/index.ts';
import { Problem } from '../../../platform/problem.ts';
import type { ReadOptions, Region } from '../../../reading/spectra/index.ts';
import { type ReadingQuery, SpectraUpload } from './schemas.ts';

/** Files of spectra, not yet opened, and how to read them. */
export interface Upload {
  files: SentForm['files'];
  options: ReadOptions;
}

/** The options of a route that takes spectra. */
export const TAKES_SPECTRA = { bodyLimit: 200 * 2 ** 20, upload: SpectraUpload };

function readRegion(written: string): Region {
  const [x, y, width, height] = /^ *(\d+) *, *(\d+) *, *(\d+) *, *(\d+) *$/.exec(written)?.slice(1).map(Number) ?? [];
  if (width && height) return { x: x!, y: y!, width, height };
  throw invalidAt('/region', say('bad-region', { region: written }));
}

export async function sentSpectra(request: FastifyRequest): Promise<Upload> {
  const { files, fields } = await sentForm(request);
  let { charset = files[0]!.charset, region, pixels, allBlocks } = request.query as ReadingQuery;
  for (const [field, value] of fields) {
    if (field === 'region') region = value;
    // A table that was sent as text, with no file name.
    else if (value.includes('\n'))
      files.push({ ...files[0]!, field, bytes: Buffer.from(value), mediaType: 'text/csv', filename: field });
    else throw new Problem(400, 'bad-request', say('field-not-file', { field }));
  }
  return { files, options: { charset, region: region ? readRegion(region) : undefined, pixels, allBlocks } };
}
