import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { alertRoutes } from './features/alerts/routes.ts';
import { auditRoutes } from './features/audit/routes.ts';
import { backupRoutes } from './features/backup/routes.ts';
import { consoleRoutes } from './features/console/routes.ts';
import { correctionRoutes } from './features/corrections/routes.ts';
import { forecastRoutes } from './features/forecast/routes.ts';
import { modelRoutes } from './features/generations/model-routes.ts';
import { generationRoutes } from './features/generations/routes.ts';
import { healthRoutes } from './features/health/routes.ts';
import { batchRoutes } from './features/ingest/routes.ts';
import { jobRoutes } from './features/jobs/routes.ts';
import { keyRoutes } from './features/keys/routes.ts';

import { limitRoutes } from './features/limits/routes.ts';
import { measureRequests } from './features/metrics/metrics.ts';
import { metricRoutes } from './features/metrics/routes.ts';
import { planRoutes } from './features/plans/routes.ts';
import { programRoutes } from './features/programs/routes.ts';
import { riskRoutes } from './features/risk/routes.ts';
import { weightRoutes } from './features/risk/weight-routes.ts';
import { sampleRoutes } from './features/samples/routes.ts';
import { scoringRoutes } from './features/scoring/routes.ts';
import type { Services } from './features/services.ts';
import { spectralRoutes } from './features/spectral/routes.ts';
import { webhookRoutes } from './features/webhooks/routes.ts';
import { guardRoutes } from './http/access.ts';
import type { Api } from './http/api.ts';
import { wordAnswers } from './http/language.ts';
import { documentRoutes } from './http/openapi.ts';
import { sendProblem } from './http/problems.ts';
import { createRateLimits } from './http/rate-limit.ts';
import { carryRequestIds, requestIdOf } from './http/request-ids.ts';
import { validateRequests } from './http/validation.ts';
import { say } from './messages/index.ts';
import { notFound } from './platform/problem.ts';

const GUARDED_ROUTES = [
  programRoutes,
  batchRoutes,
  limitRoutes,
  sampleRoutes,
  riskRoutes,
  scoringRoutes,
  weightRoutes,
  correctionRoutes,
  generationRoutes,
  modelRoutes,
  forecastRoutes,
  planRoutes,
  alertRoutes,
  webhookRoutes,
  spectralRoutes,
  jobRoutes,
  auditRoutes,
  keyRoutes,
  backupRoutes,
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
  const metrics = measureRequests(app, services.db);
  const limits = await createRateLimits(app, services.config.requestsPerMinute);
  // A kept-alive connection would hold a stopping server open long after its last answer.
  app.addHook('onSend', (_request, reply, payload, done) => {
    if (!app.server.listening) reply.header('connection', 'close');
    done(null, payload);
  });
  validateRequests(app);
  wordAnswers(app);
  await documentRoutes(app);

  await app.register(consoleRoutes);
  healthRoutes(app as Api, services);
  await app.register(async (guarded) => {
    guardRoutes(guarded, services.identify, limits);
    metricRoutes(guarded as Api, metrics);
    for (const routes of GUARDED_ROUTES)
      await guarded.register(async (scope) => routes(scope as Api, services), { prefix: '/v1' });
  });
  return app;
}
