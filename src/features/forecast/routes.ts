import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { answerRecords, recordsSchema, takesRecords } from '../../core/records/records-route.ts';
import type { Services } from '../../core/services.ts';
import { Findings } from '../../http/record-schemas.ts';
import { routesOf } from '../../http/routes.ts';
import { Count } from '../../http/schemas.ts';
import { acceptUploads } from '../../http/uploads.ts';
import { currentHistory } from './current-history.ts';
import type forecastRecords from './forecast-records.ts';
import { SampleForecast } from './schemas.ts';

const FORECAST = new URL('./forecast-records.js', import.meta.url);

export async function routes(api: FastifyInstance, services: Services): Promise<void> {
  const route = routesOf(api, 'Forecast');
  await acceptUploads(api);
  route.post('/programs/:name/forecast', {
    ...recordsSchema,
    ...takesRecords,
    summary: 'The probability that samples will fail',
    description: 'The records are not stored, and results and verdicts in them are ignored.',
    response: {
      200: Type.Object({ generation: Count(), forecasts: Type.Array(SampleForecast), warnings: Findings }),
    },
    handler: (request, reply) =>
      answerRecords<typeof forecastRecords>(services, FORECAST, request, reply, async (program) =>
        currentHistory(services.threads, await services.views.latest(program)),
      ),
  });
}
