import type { FastifyInstance, FastifyReply } from 'fastify';
import Negotiator from 'negotiator';
import { type Reader, wordAll } from '../messages/index.ts';
import { VARY } from './etag.ts';
import { Open, SENTENCE } from './schemas.ts';

const Coded = Open('The `{code, params}` of the sentences in this object, under the names of their members.');

/** Whom the answer is worded for. The console marks its language with a private-use subtag, as in `zh-x-console`. */
export function negotiateReader(reply: FastifyReply): Reader {
  const language = new Negotiator(reply.request).language(['en', 'zh']) === 'zh' ? 'zh' : 'en';
  reply.headers({ vary: VARY, 'content-language': language });
  return { language, inConsole: /-x-console\b/i.test(reply.request.headers['accept-language'] ?? '') };
}

/** The answer with its messages in the caller's language. */
export const worded = <Answer>(reply: FastifyReply, answer: Answer) =>
  wordAll(answer, negotiateReader(reply)) as Answer;

/** Adds `coded` to each object of a schema that has a `Sentence`, and says whether it holds any sentences. */
function declareCodes(schema: unknown): boolean {
  if (typeof schema !== 'object' || schema === null) return false;
  const { $comment, properties } = schema as { $comment?: string; properties?: Record<string, { items?: object }> };
  const members: { $comment?: string; type?: string }[] = Object.values(properties ?? {}).map(
    (one) => one.items ?? one,
  );
  if (members.some((one) => one.$comment === SENTENCE && one.type?.includes('string')))
    properties!.coded = Coded as object;
  return Object.values(schema).map(declareCodes).includes(true) || $comment === SENTENCE;
}

/** Only the routes whose answers hold sentences pay for wording them. */
export function wordAnswers(app: FastifyInstance): void {
  app.addHook('onRoute', (route) => {
    if (!declareCodes(route.schema?.response)) return;
    route.preSerialization = (_request, reply, answer, done) => done(null, worded(reply, answer));
  });
}
