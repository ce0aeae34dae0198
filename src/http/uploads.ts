import multipart, { type Multipart } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { SentFile } from '../formats/sent-file.ts';
import { Problem } from '../platform/problem.ts';
import { XLSX } from './lists.ts';
import { Binary } from './schemas.ts';

/** Routes of `scope` get their bodies as bytes, so that no file is parsed on the event loop. */
export async function acceptUploads(scope: FastifyInstance): Promise<void> {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  await scope.register(multipart);
}

/** Documents a body that its reader checks, row by row. */
export function UploadBody(json: object, csvExample: string) {
  return {
    content: {
      'application/json': { schema: json },
      'text/csv': { schema: { type: 'string', examples: [csvExample] } },
      'application/x-ndjson': { schema: { type: 'string' } },
      [XLSX]: { schema: Binary },
      'multipart/form-data': { schema: { type: 'object', properties: { file: Binary }, required: ['file'] } },
    },
  };
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The request body for OpenAPI, from `UploadBody`. */
    upload?: object;
  }
}

/** The files of a request, each with its field's name, and the other fields. A plain body is the file `file`. */
export interface SentForm {
  files: (SentFile & { field: string })[];
  fields: [name: string, value: string][];
}

const MOST_PARTS = 5000;

async function readMultipart(request: FastifyRequest, admit?: (part: Multipart, form: SentForm) => void) {
  const limit = request.routeOptions.bodyLimit;
  const form: SentForm = { files: [], fields: [] };
  let size = 0;
  try {
    for await (const part of request.parts({ limits: { fileSize: limit, fieldSize: limit + 1, parts: MOST_PARTS } })) {
      admit?.(part, form);
      if (part.type === 'file') {
        const [bytes, filename] = [await part.toBuffer(), part.filename?.replaceAll('\0', '')];
        form.files.push({ field: part.fieldname, bytes, mediaType: part.mimetype, filename, limit });
        size += bytes.length;
      } else {
        // A field that is labelled as JSON arrives parsed.
        const value = typeof part.value === 'string' ? part.value : JSON.stringify(part.value);
        form.fields.push([part.fieldname, value]);
        size += value.length;
      }
      if (size > limit) throw new Problem(413, 'too-large', `The files are over the limit of ${limit / 2 ** 20} MB.`);
    }
  } catch (error) {
    if ((error as { code?: string }).code === 'FST_PARTS_LIMIT') {
      throw new Problem(413, 'too-large', `An upload may hold ${MOST_PARTS.toLocaleString('en')} files.`);
    }
    if (error instanceof Problem || 'statusCode' in (error as object)) throw error;
    throw new Problem(400, 'bad-request', `The multipart upload is damaged: ${(error as Error).message}.`);
  }
  if (form.files.length === 0) throw new Problem(400, 'bad-request', 'The multipart upload holds no file.');
  return form;
}

function admitOneFile(part: Multipart, { files }: SentForm): void {
  if (part.type === 'file' && files.length === 0) return;
  throw new Problem(
    400,
    'bad-request',
    `Send one file and no other field ("${part.fieldname}"). Options go in the URL.`,
  );
}

function checkEncoding(request: FastifyRequest): void {
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (['identity', 'gzip', 'x-gzip'].includes(encoding)) return;
  throw new Problem(415, 'unsupported-media-type', `The Content-Encoding "${encoding}" is not read. Use gzip or none.`);
}

function bodyAsFile(request: FastifyRequest): SentFile {
  const type = request.headers['content-type'] ?? 'application/octet-stream';
  return {
    bytes: (request.body as Buffer | undefined) ?? Buffer.alloc(0),
    mediaType: type.split(';')[0]!.trim().toLowerCase(),
    filename: (request.query as { filename?: string }).filename,
    // Many clients say UTF-8 or Latin-1 of any text, so those two are left to detection.
    charset: /;\s*charset="?(?!utf-?8|iso-8859-1\b|us-ascii)([\w-]+)/i.exec(type)?.[1],
    limit: request.routeOptions.bodyLimit,
  };
}

export async function sentFile(request: FastifyRequest): Promise<SentFile> {
  checkEncoding(request);
  return request.isMultipart() ? (await readMultipart(request, admitOneFile)).files[0]! : bodyAsFile(request);
}

/** The route's body limit holds for all the files together. */
export async function sentForm(request: FastifyRequest): Promise<SentForm> {
  checkEncoding(request);
  if (request.isMultipart()) return readMultipart(request);
  return { files: [{ ...bodyAsFile(request), field: 'file' }], fields: [] };
}
