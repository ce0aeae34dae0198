import { addAbortSignal, type Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import multipart, { type Multipart } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { SentFile } from '../formats/sent-file.ts';
import { say } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';
import type { Spool } from '../platform/spool.ts';
import { XLSX } from './lists.ts';
import { Binary } from './schemas.ts';
import { metered, releaseUploadsWhenAnswered } from './upload-meter.ts';

/** Routes of `scope` read their own bodies, as bytes, so that no file is parsed on the event loop. */
export async function acceptUploads(scope: FastifyInstance): Promise<void> {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _body, done) => done(null));
  releaseUploadsWhenAnswered(scope);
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
export interface SentForm<Bytes = Uint8Array> {
  files: (SentFile<Bytes> & { field: string })[];
  fields: [name: string, value: string][];
}

const MOST_PARTS = 5000;

/** Where a file's bytes go as they arrive. `receive` must start listening to the stream at once. */
interface Destination<Bytes> {
  inMemory: boolean;
  receive(stream: Readable, refused: AbortSignal): Promise<Bytes>;
}

function ended(stream: Readable, refused: AbortSignal): Promise<void> {
  return finished(stream, { signal: refused, cleanup: true, writable: false }).catch(() => {
    throw new Problem(400, 'bad-request', say('upload-cut-short'));
  });
}

const MEMORY: Destination<Uint8Array> = {
  inMemory: true,
  async receive(stream, refused) {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) => chunks.push(chunk));
    await ended(stream, refused);
    return Buffer.concat(chunks.splice(0));
  },
};

const into = (spool: Spool): Destination<Spool> => ({
  inMemory: false,
  async receive(stream, refused) {
    await Promise.all([finished(stream.pipe(spool)), ended(stream, refused)]);
    return spool;
  },
});

async function readMultipart<Bytes>(
  request: FastifyRequest,
  refused: AbortSignal,
  { receive, inMemory }: Destination<Bytes>,
  admit?: (part: Multipart, form: SentForm<Bytes>) => void,
) {
  const limit = request.routeOptions.bodyLimit;
  const longestField = inMemory ? limit : 2 ** 20;
  const form: SentForm<Bytes> = { files: [], fields: [] };
  try {
    for await (const part of request.parts({
      limits: { fileSize: limit, fieldSize: longestField, parts: MOST_PARTS },
    })) {
      admit?.(part, form);
      if (part.type === 'file') {
        addAbortSignal(refused, part.file);
        const [bytes, filename] = [await receive(part.file, refused), part.filename?.replaceAll('\0', '')];
        form.files.push({ field: part.fieldname, bytes, mediaType: part.mimetype, filename, limit });
      } else {
        // A field that is labelled as JSON arrives parsed.
        const value = typeof part.value === 'string' ? part.value : JSON.stringify(part.value);
        form.fields.push([part.fieldname, value]);
      }
    }
  } catch (error) {
    if ((error as { code?: string }).code === 'FST_PARTS_LIMIT') {
      throw new Problem(413, 'too-large', say('too-many-files', { most: MOST_PARTS }));
    }
    if (error instanceof Problem || 'statusCode' in (error as object)) throw error;
    throw new Problem(400, 'bad-request', say('damaged-upload', { cause: (error as Error).message }));
  }
  if (form.files.length === 0) throw new Problem(400, 'bad-request', say('upload-without-file'));
  return form;
}

function admitOneFile(part: Multipart, { files }: SentForm<unknown>): void {
  if (part.type === 'file' && files.length === 0) return;
  throw new Problem(400, 'bad-request', say('one-file-only', { field: part.fieldname }));
}

function checkEncoding(request: FastifyRequest): void {
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (['identity', 'gzip', 'x-gzip'].includes(encoding)) return;
  throw new Problem(415, 'unsupported-media-type', say('unknown-content-encoding', { encoding }));
}

async function bodyAsFile<Bytes>(request: FastifyRequest, destination: Destination<Bytes>): Promise<SentFile<Bytes>> {
  const type = request.headers['content-type'] ?? 'application/octet-stream';
  return {
    bytes: await metered(request, (refused) => destination.receive(request.raw, refused), destination),
    mediaType: type.split(';')[0]!.trim().toLowerCase(),
    filename: (request.query as { filename?: string }).filename,
    // Many clients say UTF-8 or Latin-1 of any text, so those two are left to detection.
    charset: /;\s*charset="?(?!utf-?8|iso-8859-1\b|us-ascii)([\w-]+)/i.exec(type)?.[1],
    limit: request.routeOptions.bodyLimit,
  };
}

async function receiveFile<Bytes>(request: FastifyRequest, destination: Destination<Bytes>): Promise<SentFile<Bytes>> {
  checkEncoding(request);
  if (!request.isMultipart()) return bodyAsFile(request, destination);
  const read = (refused: AbortSignal) => readMultipart(request, refused, destination, admitOneFile);
  return (await metered(request, read, destination)).files[0]!;
}

export const sentFile = (request: FastifyRequest) => receiveFile(request, MEMORY);

/** For a file that may be too large for memory. */
export const spooledFile = (request: FastifyRequest, spool: Spool) => receiveFile(request, into(spool));

/** The route's body limit holds for all the files together. */
export async function sentForm(request: FastifyRequest): Promise<SentForm> {
  checkEncoding(request);
  if (request.isMultipart()) return metered(request, (refused) => readMultipart(request, refused, MEMORY), MEMORY);
  return { files: [{ ...(await bodyAsFile(request, MEMORY)), field: 'file' }], fields: [] };
}
