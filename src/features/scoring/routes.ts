import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { answerRecords, recordsSchema, takesRecords } from '../../core/records/records-route.ts';
import type { Services } from '../../core/services.ts';
import { Findings } from '../../http/record-schemas.ts';
import { routesOf } from '../../http/routes.ts';
import { Count, Figure, Text } from '../../http/schemas.ts';
import { acceptUploads } from '../../http/uploads.ts';
import { Level, Reasons, Review, Verdict } from './schemas.ts';
import type scoreRecords from './score-records.ts';

const SCORE = new URL('./score-records.js', import.meta.url);

const Score = Type.Object({
  id: Text(),
  risk: Figure(),
  prior: Figure(),
  level: Level,
  verdict: Verdict,
  review: Review,
  reasons: Type.Optional(Reasons),
  features: Type.Optional(Type.Array(Figure())),
});

export async function routes(api: FastifyInstance, services: Services): Promise<void> {
  const route = routesOf(api, 'Risk');
  await acceptUploads(api);
  route.post('/programs/:name/score', {
    ...recordsSchema,
    ...takesRecords,
    summary: 'Score records without storing them',
    response: { 200: Type.Object({ generation: Count(), scores: Type.Array(Score), warnings: Findings }) },
    handler: (request, reply) => answerRecords<typeof scoreRecords>(services, SCORE, request, reply),
  });
}
