import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { say } from '../../messages/index.ts';
import { notFound } from '../../platform/problem.ts';

const PAGE = new URL('../../console/index.html', import.meta.url);
const ASSETS = new URL('../../console/assets', import.meta.url);

/** The nonce is for the style elements that the component library writes. No script gets one. */
function securityPolicy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

async function sendPage(reply: FastifyReply): Promise<FastifyReply> {
  if (!existsSync(PAGE)) throw notFound(say('console-not-built'));
  const nonce = randomBytes(16).toString('base64');
  const page = await readFile(PAGE, 'utf8');
  return reply
    .type('text/html; charset=utf-8')
    .headers({
      'content-security-policy': securityPolicy(nonce),
      'cache-control': 'no-store',
      'referrer-policy': 'no-referrer',
    })
    .send(page.replace('STYLE_NONCE', nonce));
}

export async function consoleRoutes(app: FastifyInstance): Promise<void> {
  // An asset's name holds the hash of its content.
  await app.register(fastifyStatic, {
    root: fileURLToPath(ASSETS),
    prefix: '/assets/',
    index: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    suppressWarning: true,
  });
  const hidden = { schema: { hide: true } };
  app.get('/', hidden, (_request, reply) => sendPage(reply));
  // The console routes in the browser, so a reload may ask for any of its addresses.
  app.get('/*', hidden, ({ url, headers }, reply) =>
    /^\/v1\b/.test(url) || !headers.accept?.includes('text/html') ? reply.callNotFound() : sendPage(reply),
  );
}
