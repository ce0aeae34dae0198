import { movement } from '../../domain/analysis/movement.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { learnLabelling, learnThresholds, levelsOf, priorsOf } from '../../domain/risk/labels.ts';
import type { Change } from '../../domain/risk/scheme.ts';
import type { TaskContext } from '../../platform/threads.ts';

/** Relabels today's samples with and without the proposed changes. No trees are trained, so the scores are priors. */
export default async function preview(
  _context: TaskContext,
  { dataset, inForce, proposed }: { dataset: Dataset; inForce: Change[]; proposed: Change[] },
) {
  const { table } = dataset;
  function standingUnder(changes: Change[]) {
    const { labelling, assessment } = learnLabelling(dataset, changes);
    const score = priorsOf(labelling, table, assessment);
    return { score, level: levelsOf(learnThresholds(table, score), table, score) };
  }
  return movement(table, standingUnder(inForce), standingUnder([...inForce, ...proposed]));
}
