import multipart from '@fastify/multipart';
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

async function onlyFile(request: FastifyRequest) {
  const files = [];
  try {
    for await (const part of request.parts({ limits: { fileSize: request.routeOptions.bodyLimit } })) {
      if (part.type !== 'file' || files.length > 0) {
        throw new Problem(
          400,
          'bad-request',
          `Send one file and no other field ("${part.fieldname}"). Options go in the URL.`,
        );
      }
      files.push({
        bytes: await part.toBuffer(),
        mediaType: part.mimetype,
        filename: part.filename?.replaceAll('\0', ''),
      });
    }
  } catch (error) {
    if (error instanceof Problem || 'statusCode' in (error as object)) throw error;
    throw new Problem(400, 'bad-request', `The multipart upload is damaged: ${(error as Error).message}.`);
  }
  if (!files[0]) throw new Problem(400, 'bad-request', 'The multipart upload holds no file.');
  return files[0];
}

export async function sentFile(request: FastifyRequest): Promise<SentFile> {
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (!['identity', 'gzip', 'x-gzip'].includes(encoding)) {
    throw new Problem(
      415,
      'unsupported-media-type',
      `The Content-Encoding "${encoding}" is not read. Use gzip or none.`,
    );
  }
  const limit = request.routeOptions.bodyLimit;
  if (request.isMultipart()) return { ...(await onlyFile(request)), limit };
  const type = request.headers['content-type'] ?? 'application/octet-stream';
  return {
    bytes: (request.body as Buffer | undefined) ?? Buffer.alloc(0),
    mediaType: type.split(';')[0]!.trim().toLowerCase(),
    filename: (request.query as { filename?: string }).filename,
    // Many clients say UTF-8 or Latin-1 of any text, so those two are left to detection.
    charset: /;\s*charset="?(?!utf-?8|iso-8859-1\b|us-ascii)([\w-]+)/i.exec(type)?.[1],
    limit,
  };
}
