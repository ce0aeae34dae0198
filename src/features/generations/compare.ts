import { readGeneration, readModel } from '../../core/generations/repository.ts';
import { type Program, readRules } from '../../core/programs/repository.ts';
import { movedWeights, movement } from '../../domain/analysis/movement.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { scoreDataset } from '../../domain/risk/model.ts';
import type { TaskContext } from '../../platform/threads.ts';

/** Two generations side by side, with each one's scores for today's samples. */
export default async function compare(
  { db }: TaskContext,
  { program, numbers, dataset }: { program: Program; numbers: [number, number]; dataset: Dataset },
) {
  const rules = await readRules(db, program);
  async function side(generation: number) {
    const { report } = await readGeneration(db, program.id, generation, ['report']);
    const trained = await readModel(db, program.id, generation, rules);
    const { risk, level } = scoreDataset(trained, dataset);
    return { report: { generation, ...report }, scheme: trained.scheme, standing: { score: risk, level } };
  }
  const [before, after] = [await side(numbers[0]), await side(numbers[1])];
  const onlyIn = (a: typeof before, b: typeof before) =>
    a.report.corrections.filter(({ id }) => !b.report.corrections.some((other) => other.id === id));
  return {
    before: before.report,
    after: after.report,
    corrections: { added: onlyIn(after, before), removed: onlyIn(before, after) },
    weights: movedWeights(before.scheme, after.scheme),
    ...movement(dataset.table, before.standing, after.standing),
  };
}
