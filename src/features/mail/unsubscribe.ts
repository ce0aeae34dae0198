import type { FastifyInstance } from 'fastify';
import type { Services } from '../../core/services.ts';
import { negotiateReader } from '../../http/language.ts';
import { type Message, say, word } from '../../messages/index.ts';
import { escaped, htmlDocument } from './html.ts';
import { findSubscriber, unsubscribe } from './service.ts';

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; form-action 'self'; frame-ancestors 'none'",
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
};

/** The link in each mail, which needs no key. Mail scanners follow links, so only a POST stops the mail (RFC 8058). */
export async function unsubscribeRoutes(app: FastifyInstance, { db }: Pick<Services, 'db'>): Promise<void> {
  app.addContentTypeParser('*', { parseAs: 'string', bodyLimit: 4096 }, (_request, _body, done) => done(null));
  app.route<{ Params: { token: string } }>({
    method: ['GET', 'POST'],
    url: '/unsubscribe/:token',
    schema: { hide: true },
    async handler({ method, params }, reply) {
      const subscriber = await findSubscriber(db, 'token', params.token);
      const language = subscriber?.language ?? negotiateReader(reply).language;
      const shown = (message: Message) => escaped(word(message, { language, inConsole: true }));
      const page = (message: Message, form = '') =>
        reply
          .headers(HEADERS)
          .send(htmlDocument(language, 'Tierwatch', `<h1>Tierwatch</h1><p>${shown(message)}</p>${form}`));

      if (!subscriber) {
        reply.code(404);
        return page(say('stop-link-unknown'));
      }
      const { id, programId, program, email } = subscriber;
      if (method !== 'POST') {
        const form = `<form method="post"><button>${shown(say('stop-button'))}</button></form>`;
        return page(say('stop-question', { program, email }), form);
      }
      await unsubscribe(db, programId, id, { name: email, keyId: null });
      return page(say('stop-done', { program, email }));
    },
  });
}
