import type { FastifyInstance, FastifyReply } from 'fastify';
import type { SignInConfig } from '../../config.ts';
import type { Services } from '../../core/services.ts';
import type { RateLimits } from '../../http/rate-limit.ts';
import { cookieOptions, SIGN_IN_COOKIE, signInTokenOf } from '../../http/sign-in-cookie.ts';
import { createKey, revokeKey } from '../keys/index.ts';
import { accessOf } from './grants.ts';
import { type Attempt, type Claims, createProvider } from './provider.ts';

/** The console words each of these. */
type Failure = 'unreachable' | 'failed' | 'no-role';

const ATTEMPT_SECONDS = 600;
const LONGEST_NAME = 200;
/** Encoded, it may be three times as long, and a cookie holds 4,096 bytes. */
const LONGEST_ADDRESS = 1200;
/** They are a browser's pages, and no part of the API. */
const hidden = { schema: { hide: true } };

/** Each attempt has its own cookie, so that two tabs can sign in at once. */
const attemptCookie = (state: string) => `tierwatch-attempt-${state}`;

export async function signInRoutes(app: FastifyInstance, services: Services, limits: RateLimits): Promise<void> {
  const { config, db, identify } = services;
  app.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'));

  app.get('/auth/state', hidden, async (request) => {
    const token = signInTokenOf(request, config);
    return { hasProvider: config.signIn !== undefined, isSignedIn: Boolean(token && (await identify(token))) };
  });
  if (!config.signIn) return;
  await providerRoutes(app, services, config.signIn, limits);

  app.post('/auth/sign-out', hidden, async (request, reply) => {
    const token = signInTokenOf(request, config);
    const caller = token ? (await identify(token))?.caller : undefined;
    if (caller?.keyId) await db.transaction().execute((tx) => revokeKey(tx, caller.keyId!, caller));
    return reply.clearCookie(SIGN_IN_COOKIE, cookieOptions(config)).code(204).send();
  });
}

async function providerRoutes(
  app: FastifyInstance,
  { config, db }: Services,
  settings: SignInConfig,
  limits: RateLimits,
) {
  const origin = config.publicUrl!;
  const provider = await createProvider(settings, `${origin}/auth/callback`);
  const attemptOptions = { ...cookieOptions(config), path: '/auth/callback' };

  /** Only ever a page of the console, whatever was asked for. */
  function pageAt(asked: unknown): URL {
    const page = typeof asked === 'string' && URL.parse(asked, origin);
    if (!page || page.origin !== origin || page.pathname.startsWith('/auth/')) return new URL(origin);
    return page.href.length <= LONGEST_ADDRESS ? page : new URL(origin);
  }

  function fail(reply: FastifyReply, failure: Failure, details: object, page: URL) {
    reply.log.warn({ ...details, failure }, 'A sign-in failed');
    page.searchParams.set('signIn', failure);
    return reply.redirect(page.href);
  }

  app.get<{ Querystring: { next?: unknown } }>('/auth/sign-in', hidden, async (request, reply) => {
    await limits.countUnauthenticated(reply);
    const page = pageAt(request.query.next);
    page.searchParams.delete('signIn');
    try {
      const { address, state, attempt } = await provider.begin();
      const kept = JSON.stringify({ ...attempt, next: page.href });
      return reply
        .setCookie(attemptCookie(state), kept, { ...attemptOptions, maxAge: ATTEMPT_SECONDS })
        .redirect(address);
    } catch (error) {
      return fail(reply, 'unreachable', { cause: String(error) }, page);
    }
  });

  app.get<{ Querystring: { state?: unknown } }>('/auth/callback', hidden, async (request, reply) => {
    await limits.countUnauthenticated(reply);
    const state = String(request.query.state);
    const kept = /^[\w-]+$/.test(state) && request.cookies[attemptCookie(state)];
    if (!kept) return fail(reply, 'failed', { cause: 'This browser began no such attempt lately' }, pageAt(null));
    reply.clearCookie(attemptCookie(state), attemptOptions);

    let page = pageAt(null);
    let claims: Claims;
    try {
      const attempt: Attempt & { next: string } = JSON.parse(kept);
      page = pageAt(attempt.next);
      claims = await provider.finish(new URL(request.url, origin).search, state, attempt);
    } catch (error) {
      // Not the error itself, which may hold the provider's tokens.
      return fail(reply, 'failed', { cause: String(error), code: Object(error).error }, page);
    }

    const written = [claims.preferred_username, claims.email].find(
      (name) => typeof name === 'string' && /\S/.test(name),
    );
    const name = String(written ?? claims.sub)
      .replaceAll('\0', '')
      .slice(0, LONGEST_NAME);
    const access = accessOf(claims, settings);
    if (!access) return fail(reply, 'no-role', { person: name }, page);
    const maxAge = settings.minutes * 60;
    const signIn = {
      name,
      role: access.role,
      programs: access.programs ?? undefined,
      subject: claims.sub,
      expiresAt: new Date(Date.now() + 1000 * maxAge),
    };
    const { key } = await db.transaction().execute((tx) => createKey(tx, signIn, { name, keyId: null }));
    return reply.setCookie(SIGN_IN_COOKIE, key, { ...cookieOptions(config), maxAge }).redirect(page.href);
  });
}
