import { fromRows, rowOf } from '../../../numeric/chemometrics/matrix.ts';
import { confusionCounts, lastCalledFirst, scoreClasses } from '../../../numeric/evaluation/classes.ts';
import { hammingLoss, macroAuc, oneError, rankingLoss } from '../../../numeric/evaluation/labels.ts';
import { scoreNumbers } from '../../../numeric/evaluation/numbers.ts';
import { mean } from '../../../numeric/statistics.ts';
import { blocksOf, gradesIn } from '../outputs.ts';
import type { RowPrediction } from '../predict.ts';
import type { ReferenceSplit } from '../training/references.ts';
import type { Indicator, Report, Task } from '../types.ts';

/** A prediction for a row that its model had not seen. */
export interface HeldOutPrediction extends RowPrediction {
  row: number;
}

type Measured = Omit<ReferenceSplit, 'train' | 'test'>;
type Scores = Pick<Report, 'metrics' | 'confusion' | 'classes' | 'indicators' | 'points'>;

export function scoreHeldOut(
  task: Task,
  references: Measured,
  judged: HeldOutPrediction[],
  ids: readonly string[],
): Scores {
  if (task.kind === 'number') return ofNumbers(references, judged, ids);
  if (task.kind === 'grades') return ofGrades(task.indicators, references, judged);
  const { classes, strata } = references;
  const measured = judged.map(({ row }) => strata[row]!);
  const predicted = judged.map(({ prediction }) => classes.indexOf(prediction.class!));
  return ofClasses(classes, confusionCounts(measured, predicted, classes.length), judged);
}

function ofNumbers({ y }: Measured, judged: HeldOutPrediction[], ids: readonly string[]): Scores {
  const points = judged.map(({ row, prediction: { value, outlier } }) => ({
    id: ids[row]!,
    measured: y.values[row]!,
    predicted: value!,
    outlier,
  }));
  const covered = judged.flatMap(({ row, prediction: { interval } }) =>
    interval ? Number(interval[0] <= y.values[row]! && y.values[row]! <= interval[1]) : [],
  );
  const intervalCoverage = covered.length > 0 ? mean(covered) : null;
  const side = (name: 'measured' | 'predicted') => Float64Array.from(points, (point) => point[name]);
  return { metrics: { ...scoreNumbers(side('measured'), side('predicted')), intervalCoverage }, points };
}

function ofClasses(labels: string[], counts: number[][], judged: HeldOutPrediction[]): Scores {
  const { classes, ...overall } = scoreClasses(counts);
  return {
    metrics: {
      ...overall,
      balancedAccuracy: mean(classes.flatMap(({ sensitivity }) => sensitivity ?? [])),
      meanConfidence: mean(judged.map(({ prediction }) => prediction.confidence!)),
    },
    confusion: { labels, counts },
    classes: classes.map((scores, own) => ({ label: labels[own]!, ...scores })),
  };
}

function ofGrades(indicators: Indicator[], { goal, labels }: Measured, judged: HeldOutPrediction[]): Scores {
  const blocks = blocksOf(goal);
  const measured = judged.map(({ row }) => gradesIn(rowOf(labels, row), blocks));
  const predicted = judged.map(({ output }) => gradesIn(output, blocks));
  const confusionOf = (width: number, pick: (grades: number[]) => number) => ({
    labels: Array.from({ length: width }, (_, grade) => String(grade)),
    counts: confusionCounts(measured.map(pick), predicted.map(pick), width),
  });
  const each = indicators.map(({ column }, index) => {
    const confusion = confusionOf(blocks[index]!, (grades) => grades[index]!);
    const { accuracy } = scoreClasses(confusion.counts);
    return { column, accuracy, spoiledCalledFresh: lastCalledFirst(confusion.counts), confusion };
  });
  const worst = confusionOf(Math.max(...blocks), (grades) => Math.max(...grades));
  const overall = ofClasses(worst.labels, worst.counts, judged);
  const truth = fromRows(judged.map(({ row }) => rowOf(labels, row)));
  const probabilities = fromRows(judged.map(({ output }) => output));
  const metrics = {
    ...overall.metrics,
    wrongGrades: 1 - mean(each.map(({ accuracy }) => accuracy)),
    hammingLoss: hammingLoss(probabilities, truth),
    oneError: oneError(probabilities, truth),
    rankingLoss: rankingLoss(probabilities, truth),
    macroAuc: macroAuc(probabilities, truth),
    spoiledCalledFresh: lastCalledFirst(worst.counts),
  };
  return { ...overall, metrics, indicators: each };
}
