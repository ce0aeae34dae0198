import { inPieces } from '../../core/batches/entries.ts';
import { cacheActiveModel } from '../../core/generations/model-cache.ts';
import { readGeneration, readModel } from '../../core/generations/repository.ts';
import { type Program, readRules } from '../../core/programs/repository.ts';
import { buildDataset } from '../../domain/columnar/dataset.ts';
import { buildTable } from '../../domain/columnar/sample-table.ts';
import { type Examples, examplesOf, scoresOf } from '../../domain/risk/model.ts';
import { reasonsFor } from '../../domain/risk/reasons.ts';
import type { JudgedSample } from '../../domain/samples/rules.ts';
import { type Model, predictRows } from '../../numeric/boosting/index.ts';
import { denseRows, spreadIndices } from '../../numeric/matrices.ts';
import type { Database } from '../../platform/database.ts';
import { type OnnxSession, openOnnxSession } from '../../platform/onnx-runtime.ts';

const loadModel = cacheActiveModel(async (db, program, generation) => {
  const rules = await readRules(db, program);
  const { onnx } = await readGeneration(db, program.id, generation, ['onnx']);
  return { rules, ...(await readModel(db, program.id, generation, rules)), session: await openOnnxSession(onnx) };
});

async function run(model: Model, session: OnnxSession | null, { matrix }: Examples): Promise<Float64Array> {
  if (!session) return predictRows(model, matrix);
  const output = new Float64Array(matrix.rows);
  for (const rows of inPieces(spreadIndices(matrix.rows)))
    output.set(await session.run(denseRows(matrix, rows)), rows[0]);
  return output;
}

/** Scores samples by the stored ONNX file of the program's active generation. */
export async function openScorer(db: Database, program: Program) {
  const { generation, rules, scheme, model, session } = await loadModel(db, program);

  async function score(samples: JudgedSample[]) {
    const dataset = buildDataset(buildTable(samples, rules), scheme.attributes, rules);
    const examples = examplesOf(scheme, dataset);
    const scores = scoresOf(scheme, examples, await run(model, session, examples));
    return {
      ...scores,
      reasonsAt: (row: number) => reasonsFor({ scheme, model }, dataset, examples, row, scores.risk[row]!),
      featuresAt: (row: number) => [...denseRows(examples.matrix, [row]).values],
    };
  }

  return { generation, rules, attributes: scheme.attributes, score };
}
