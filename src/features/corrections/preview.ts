import { isDeepStrictEqual } from 'node:util';
import { type Correction, changesIn } from '../../core/corrections.ts';
import { completeFit, paramsOf } from '../../core/generations/learn.ts';
import type { Report } from '../../core/generations/schemas.ts';
import { movement } from '../../domain/analysis/movement.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { correctModel } from '../../domain/risk/corrected-model.ts';
import type { Scores } from '../../domain/risk/labels.ts';
import { fitTrees, PRESETS, trainingSetOf } from '../../domain/risk/model.ts';
import type { Change } from '../../domain/risk/scheme.ts';
import type { TaskContext } from '../../platform/threads.ts';

interface Input {
  dataset: Dataset;
  active: Pick<Report, 'preset' | 'params'> & { scores: Scores; corrections: Correction[] };
  inForce: Correction[];
  proposed: Change[];
}

/** Trains the generation that would follow, and those on the way to it, which tell the causes apart. */
export default async function preview(_context: TaskContext, { dataset, active, inForce, proposed }: Input) {
  const set = trainingSetOf(dataset, PRESETS[active.preset]);
  const uncorrected = completeFit(set, fitTrees(set, paramsOf(active)));
  const under = (changes: Change[]) => correctModel(uncorrected, dataset, changes).scores;
  const [earlier, standing] = [changesIn(active.corrections), changesIn(inForce)];
  const retrained = under(earlier);
  const withOthers = isDeepStrictEqual(earlier, standing) ? retrained : under(standing);
  const next = under([...standing, ...proposed]);

  const between = (before: Scores, after: Scores) =>
    movement(dataset.table, { score: before.risk, level: before.level }, { score: after.risk, level: after.level });
  return {
    ...between(active.scores, next),
    causes: {
      newData: between(active.scores, retrained),
      otherCorrections: between(retrained, withOthers),
      correction: between(withOthers, next),
    },
  };
}
