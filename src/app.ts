import cookie from '@fastify/cookie';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { callerOf } from './core/programs/polled.ts';
import type { Services } from './core/services.ts';
import * as alerts from './features/alerts/index.ts';
import * as audit from './features/audit/index.ts';
import * as backup from './features/backup/index.ts';
import * as cases from './features/cases/index.ts';
import * as comparison from './features/comparison/index.ts';
import * as webConsole from './features/console/index.ts';
import * as corrections from './features/corrections/index.ts';
import * as forecast from './features/forecast/index.ts';
import * as generations from './features/generations/index.ts';
import * as harm from './features/harm/index.ts';
import * as health from './features/health/index.ts';
import * as ingest from './features/ingest/index.ts';
import * as jobs from './features/jobs/index.ts';
import * as keys from './features/keys/index.ts';
import * as knowledge from './features/knowledge/index.ts';
import * as limits from './features/limits/index.ts';
import * as mail from './features/mail/index.ts';
import * as metrics from './features/metrics/index.ts';
import * as plans from './features/plans/index.ts';
import * as programs from './features/programs/index.ts';
import * as reference from './features/reference/index.ts';
import * as report from './features/report/index.ts';
import * as risk from './features/risk/index.ts';
import * as samples from './features/samples/index.ts';
import * as scoring from './features/scoring/index.ts';
import * as signIn from './features/sign-in/index.ts';
import * as spectral from './features/spectral/index.ts';
import * as suppliers from './features/suppliers/index.ts';
import * as webhooks from './features/webhooks/index.ts';
import * as weights from './features/weights/index.ts';
import { guardRoutes } from './http/access.ts';
import { offerDownloads } from './http/downloads.ts';
import { wordAnswers } from './http/language.ts';
import { documentRoutes } from './http/openapi.ts';
import { sendProblem } from './http/problems.ts';
import { createRateLimits } from './http/rate-limit.ts';
import { carryRequestIds, requestIdOf } from './http/request-ids.ts';
import { signInTokenOf } from './http/sign-in-cookie.ts';
import { validateRequests } from './http/validation.ts';
import { say } from './messages/index.ts';
import { notFound } from './platform/problem.ts';

const GUARDED_FEATURES = [
  programs,
  ingest,
  knowledge,
  limits,
  reference,
  samples,
  risk,
  comparison,
  suppliers,
  harm,
  scoring,
  weights,
  corrections,
  generations,
  forecast,
  plans,
  alerts,
  cases,
  report,
  webhooks,
  mail,
  spectral,
  jobs,
  audit,
  keys,
  backup,
];

export async function buildApp(services: Services): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: services.log as FastifyBaseLogger,
    // Dashboards poll, and a line for each poll would bury the rest.
    logController: new LogController({ disableRequestLogging: !services.log.isLevelEnabled('debug') }),
    genReqId: requestIdOf,
    requestTimeout: 600_000,
    // A request that has reached a stopping server is answered like any other.
    return503OnClosing: false,
    routerOptions: { maxParamLength: 2000 },
    frameworkErrors: sendProblem,
  });
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler((request, reply) => sendProblem(notFound(say('no-route')), request, reply));
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('x-content-type-options', 'nosniff');
    done();
  });
  carryRequestIds(app);
  const registry = metrics.measureRequests(app, services.db);
  const limits = await createRateLimits(app, services.config.requestsPerMinute);
  // A kept-alive connection would hold a stopping server open long after its last answer.
  app.addHook('onSend', (_request, reply, payload, done) => {
    if (!app.server.listening) reply.header('connection', 'close');
    done(null, payload);
  });
  validateRequests(app);
  wordAnswers(app);
  await documentRoutes(app, services.config.publicUrl);

  await app.register(webConsole.consoleRoutes);
  if (services.config.signIn) await app.register(cookie);
  await app.register((scope) => signIn.signInRoutes(scope, services, limits));
  health.healthRoutes(app, services);
  await app.register(mail.unsubscribeRoutes, { db: services.db });
  await app.register(async (guarded) => {
    guarded.decorateRequest('programOnArrival');
    guardRoutes(
      guarded,
      (request, key) => callerOf(services, request, key),
      limits,
      (request) => signInTokenOf(request, services.config),
    );
    offerDownloads(guarded, services.threads);
    metrics.metricRoutes(guarded, registry);
    for (const feature of GUARDED_FEATURES) {
      const { routes } = await feature.loadRoutes();
      await guarded.register(async (scope) => routes(scope, services), { prefix: '/v1' });
    }
  });
  return app;
}
