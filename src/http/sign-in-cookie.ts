import type {} from '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import { say } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';

interface Settings {
  publicUrl?: string;
  signIn?: object;
}

export const SIGN_IN_COOKIE = 'tierwatch-sign-in';

/** Lax, since the browser comes back from the provider's site. */
export function cookieOptions({ publicUrl }: Settings) {
  return { path: '/', httpOnly: true, sameSite: 'lax', secure: publicUrl?.startsWith('https:') } as const;
}

/** A browser says where a request comes from. An older one names only the origin, and only of what may change data. */
function isOwnRequest({ method, headers }: FastifyRequest, origin: string | undefined): boolean {
  const [site, isRead] = [headers['sec-fetch-site'], method === 'GET' || method === 'HEAD'];
  if (site !== undefined) return site === 'same-origin' || (site === 'none' && isRead);
  return headers.origin === undefined ? isRead : headers.origin === origin;
}

/** The token of the request's sign-in, if it has one. A browser sends it unasked, so another site's request is refused. */
export function signInTokenOf(request: FastifyRequest, { publicUrl, signIn }: Settings): string | undefined {
  const token = signIn && request.cookies[SIGN_IN_COOKIE];
  if (!token) return undefined;
  if (isOwnRequest(request, publicUrl)) return token;
  throw new Problem(403, 'forbidden', say('cross-site-request'));
}
