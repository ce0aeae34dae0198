import type { Fold } from '../../evaluation/folds.ts';
import { clamp } from '../../statistics.ts';
import type { Examples, Learner } from '../contracts.ts';
import { fromRows, rowsOf, transpose } from '../matrix.ts';
import { type Forest, type ForestShape, growForest, labelProbabilities } from './forest.ts';
import { MEASURES, type MeasureName } from './measures.ts';
import { applyReuse, type LayerOutput, meanOutput, NO_REUSE, planReuse, type Reuse } from './reuse.ts';

export interface DeepForestSettings {
  measure?: MeasureName;
  /** The most layers. */
  layers?: number;
  /** In each forest of the first layer. The paper has 5. */
  trees?: number;
}

interface Layer {
  /** For each kind of forest, one from each fold. */
  forests: Forest[][];
  reuse: Reuse;
}

export interface DeepForestModel {
  measure: MeasureName;
  labels: number;
  layers: Layer[];
  /** The out-of-fold loss of each layer grown. Those after the best were dropped. */
  losses: number[];
}

// The paper's settings.
const KINDS = ['random', 'completely-random'] as const;
const FOLDS = 5;
const DEPTH_PER_LAYER = 3;
const TREES_PER_LAYER = 5;
const PATIENCE = 3;

/** On few rows the answer of five trees depends much on the seed, and more trees cost little. */
const treesFor = (rows: number) => clamp(Math.round(8000 / rows), 5, 40);

/** A cascade of multi-label forests. Each layer sees the bands and the last layer's probabilities for every label. */
export const deepForest: Learner<DeepForestSettings, DeepForestModel> = {
  fit(examples, { measure: name = 'hamming-loss', layers: most = 10, trees = treesFor(examples.x.rows) }) {
    const { x, y } = examples;
    const measure = MEASURES[name];
    const folds = examples.folds(FOLDS);
    const probabilitiesOf = (all: LayerOutput[]) => fromRows(all.map(meanOutput));
    const [layers, losses]: [Layer[], number[]] = [[], []];
    let previous = rowsOf(x).map((): LayerOutput => []);
    let kept = 0;
    while (layers.length < Math.min(most, kept + PATIENCE)) {
      const level = layers.length + 1;
      const inputs = rowsOf(x).map((bands, row) => joined(bands, previous[row]!));
      const size = { trees: trees + TREES_PER_LAYER * (level - 1), depth: DEPTH_PER_LAYER * level };
      const { forests, outputs } = growLayer(inputs, examples, folds, size);
      const reuse = level === 1 ? NO_REUSE : planReuse(measure, probabilitiesOf(outputs), probabilitiesOf(previous), y);
      previous = outputs.map((current, row) => applyReuse(reuse, measure, current, previous[row]!));
      const loss = measure.loss(probabilitiesOf(previous), y);
      if (loss < Math.min(...losses)) kept = level;
      layers.push({ forests, reuse });
      losses.push(loss);
    }
    return { measure: name, labels: y.columns, layers: layers.slice(0, kept), losses };
  },

  predict({ measure, labels, layers }, x) {
    const probabilities = rowsOf(x).map((bands) => {
      const outputs = layers.reduce((previous: LayerOutput, { forests, reuse }) => {
        const input = joined(bands, previous);
        const current = forests.map((ofFolds) => labelProbabilities(ofFolds, input));
        return applyReuse(reuse, MEASURES[measure], current, previous);
      }, []);
      return meanOutput(outputs);
    });
    return fromRows(probabilities, labels);
  },
};

function joined(bands: Float64Array, outputs: LayerOutput): number[] {
  return [bands, ...outputs].flatMap((part) => [...part]);
}

/** A training row's outputs are out-of-fold: they come from the forests that did not see it. */
function growLayer(
  inputs: number[][],
  { y, random }: Examples,
  folds: readonly Fold[],
  size: Omit<ForestShape, 'kind'>,
) {
  const data = { features: rowsOf(transpose(fromRows(inputs))), labels: rowsOf(y), random };
  const outputs = inputs.map((): LayerOutput => []);
  const forests = KINDS.map((kind) =>
    folds.map(({ train, test }) => {
      const forest = growForest(data, train, { kind, ...size });
      for (const row of test) outputs[row]!.push(labelProbabilities([forest], inputs[row]!));
      return forest;
    }),
  );
  return { forests, outputs };
}
