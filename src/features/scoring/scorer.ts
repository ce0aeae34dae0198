import { LRUCache } from 'lru-cache';
import { type Examples, examplesOf, scoresOf } from '../../domain/risk/model.ts';
import { reasonsFor } from '../../domain/risk/reasons.ts';
import { createRules, type JudgedSample } from '../../domain/samples/rules.ts';
import { describe } from '../../domain/table/dataset.ts';
import { tabulate } from '../../domain/table/sample-table.ts';
import { type Model, predictRows } from '../../numeric/boosting/index.ts';
import { denseRows, spreadIndices } from '../../numeric/matrices.ts';
import type { Database } from '../../platform/database.ts';
import { type OnnxSession, openOnnxSession } from '../../platform/onnx-runtime.ts';
import { inPieces } from '../dataset/repository.ts';
import { type Generation, noGeneration, readGeneration } from '../generations/repository.ts';
import { type Program, readLimits, readSettings } from '../programs/repository.ts';

type Loaded = Pick<Generation, 'scheme' | 'model'> & { session: OnnxSession | null };

// These live in one thread, which serves one database.
const generations = new LRUCache<string, Loaded>({ max: 16, dispose: ({ session }) => void session?.release() });
const knowledge = new LRUCache<string, Awaited<ReturnType<typeof readKnowledge>>>({ max: 16 });

async function cached<Value extends object>(cache: LRUCache<string, Value>, key: string, read: () => Promise<Value>) {
  const value = cache.get(key) ?? (await read());
  cache.set(key, value);
  return value;
}

async function readKnowledge(db: Database, program: Program) {
  const settings = await readSettings(db, program);
  return { settings, rules: createRules(settings, await readLimits(db, program)) };
}

async function load(db: Database, programId: number, generation: number): Promise<Loaded> {
  const { scheme, model, onnx } = await readGeneration(db, programId, generation, ['scheme', 'model', 'onnx']);
  return { scheme, model, session: await openOnnxSession(onnx) };
}

async function run(model: Model, session: OnnxSession | null, { matrix }: Examples): Promise<Float64Array> {
  if (!session) return predictRows(model, matrix);
  const output = new Float64Array(matrix.rows);
  for (const rows of inPieces(spreadIndices(matrix.rows)))
    output.set(await session.run(denseRows(matrix, rows)), rows[0]);
  return output;
}

/** Scores samples by the stored ONNX file of the program's active generation. */
export async function openScorer(db: Database, program: Program) {
  const { id, version, generation } = program;
  if (generation === null) throw noGeneration();
  const { settings, rules } = await cached(knowledge, `${id} ${version}`, () => readKnowledge(db, program));
  const loaded = await cached(generations, `${id} ${generation}`, () => load(db, id, generation));
  const { scheme, model, session } = loaded;

  async function score(samples: JudgedSample[]) {
    const dataset = describe(tabulate(samples, rules), scheme.attributes, rules);
    const examples = examplesOf(scheme, dataset);
    const scores = scoresOf(scheme, examples, await run(model, session, examples));
    return {
      ...scores,
      reasonsAt: (row: number) => reasonsFor(loaded, dataset, examples, row, scores.risk[row]!),
      featuresAt: (row: number) => [...denseRows(examples.matrix, [row]).values],
    };
  }

  return { generation, settings, rules, attributes: scheme.attributes, score };
}
