import type { FastifyInstance } from 'fastify';
import type { Services } from '../../core/services.ts';
import { checkRoutes } from './checks/routes.ts';
import { datasetRoutes } from './datasets/routes.ts';
import { spectralJobRoutes } from './job-routes.ts';
import { modelFileRoutes } from './models/file-routes.ts';
import { spectralModelRoutes } from './models/routes.ts';
import { readingRoutes } from './reading/routes.ts';
import { screeningRoutes } from './screenings/routes.ts';
import { selectionRoutes } from './selections/routes.ts';
import { transferRoutes } from './transfers/routes.ts';

/** Each in a scope of its own, since some take their bodies as bytes and some as JSON. */
export async function routes(api: FastifyInstance, services: Services): Promise<void> {
  for (const part of [
    readingRoutes,
    datasetRoutes,
    spectralModelRoutes,
    modelFileRoutes,
    transferRoutes,
    selectionRoutes,
    spectralJobRoutes,
    screeningRoutes,
    checkRoutes,
  ]) {
    await api.register(async (scope) => part(scope, services));
  }
}
