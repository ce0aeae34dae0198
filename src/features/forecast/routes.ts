import Type from 'typebox';
import { answerRecords, recordsSchema, takesRecords } from '../../core/records/records-route.ts';
import type { Services } from '../../core/services.ts';
import type { Api } from '../../http/api.ts';
import { Findings } from '../../http/record-schemas.ts';
import { Count } from '../../http/schemas.ts';
import { acceptUploads } from '../../http/uploads.ts';
import type forecastRecords from './forecast-records.ts';
import { SampleForecast } from './schemas.ts';

const FORECAST = new URL('./forecast-records.js', import.meta.url);

export async function routes(api: Api, services: Services): Promise<void> {
  await acceptUploads(api);
  api.post(
    '/programs/:name/forecast',
    {
      ...takesRecords,
      schema: {
        ...recordsSchema,
        tags: ['Forecast'],
        summary: 'The probability that samples will fail',
        description: 'The records are not stored, and results and verdicts in them are ignored.',
        response: {
          200: Type.Object({ generation: Count(), forecasts: Type.Array(SampleForecast), warnings: Findings }),
        },
      },
    },
    (request, reply) => answerRecords<typeof forecastRecords>(services, FORECAST, request, reply),
  );
}
