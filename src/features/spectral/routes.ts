import type { FastifyInstance } from 'fastify';
import type { Services } from '../../core/services.ts';
import { datasetRoutes } from './datasets/routes.ts';
import { modelFileRoutes } from './models/file-routes.ts';
import { spectralModelRoutes } from './models/routes.ts';
import { readingRoutes } from './reading/routes.ts';
import { screeningRoutes } from './screenings/routes.ts';
import { selectionRoutes } from './selections/routes.ts';

/** Each in a scope of its own, since some take their bodies as bytes and some as JSON. */
export async function routes(api: FastifyInstance, services: Services): Promise<void> {
  for (const part of [
    readingRoutes,
    datasetRoutes,
    spectralModelRoutes,
    modelFileRoutes,
    selectionRoutes,
    screeningRoutes,
  ]) {
    await api.register(async (scope) => part(scope, services));
  }
}
