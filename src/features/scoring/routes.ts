import Type from 'typebox';
import type { Api } from '../../http/api.ts';
import { Closed, Count, Figure, Flag, ProgramParams, Text } from '../../http/schemas.ts';
import { acceptUploads, sentFile } from '../../http/uploads.ts';
import type { Task } from '../../platform/threads.ts';
import { Findings, fileQuery, RecordsUpload, takesDefaults } from '../ingest/schemas.ts';
import { readSettings, requireProgram } from '../programs/repository.ts';
import { Level, Reasons, Review, Verdict } from '../samples/schemas.ts';
import type { Services } from '../services.ts';
import type scoreRecords from './score-records.ts';

const SCORE: Task<typeof scoreRecords> = { lane: 'query', module: new URL('./score-records.js', import.meta.url) };
const LARGEST_UPLOAD = 50 * 2 ** 20;
/** Larger bodies go to the threads for bulk work, where they hold up no dashboard. */
const LARGEST_QUICK_UPLOAD = 2 ** 16;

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

export async function scoringRoutes(api: Api, { db, threads }: Services): Promise<void> {
  await acceptUploads(api);
  api.post(
    '/programs/:name/score',
    {
      bodyLimit: LARGEST_UPLOAD,
      config: { upload: RecordsUpload },
      schema: {
        tags: ['Risk'],
        summary: 'Score records without storing them',
        'x-role': 'viewer',
        params: ProgramParams,
        querystring: Closed(
          {
            ...fileQuery,
            explain: Type.Optional(Flag('Add `reasons`.')),
            features: Type.Optional(Flag('Add each sample’s row of input to the ONNX model.')),
          },
          takesDefaults,
        ),
        response: { 200: Type.Object({ generation: Count(), scores: Type.Array(Score), warnings: Findings }) },
      },
    },
    async (request) => {
      const [program, file] = [await requireProgram(db, request.params.name), await sentFile(request)];
      const task = file.bytes.length > LARGEST_QUICK_UPLOAD ? { ...SCORE, lane: 'bulk' as const } : SCORE;
      return threads.run(task, {
        program,
        settings: await readSettings(db, program),
        file,
        query: { ...request.query },
      });
    },
  );
}
