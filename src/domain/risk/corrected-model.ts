// Step 8 of docs/method.md. Trees that were trained anew would all differ a little, and move unrelated samples across
// the thresholds. So the data's own trees, spreads and thresholds stay, and each corrected value adds trees of its own.
import { fit, freezeModel, joinOn, type Model, predictRows, type Tree } from '../../numeric/boosting/index.ts';
import { denseRows, spreadIndices } from '../../numeric/matrices.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { FAIL } from '../columnar/sample-table.ts';
import { applyChanges, findValue } from './corrections.ts';
import { monotoneConstraints } from './features.ts';
import { columnOf, formulaOf } from './formula.ts';
import { type Examples, examplesOf, type ScoringModel, scoresOf } from './model.ts';
import type { Change, Feature, RiskScheme } from './scheme.ts';

const PARAMS = { trees: 40, learningRate: 0.3, leaves: 21, maxDepth: 12, maxBins: 255, minLeafRows: 1, minBinRows: 1 };
/** In each band, a value's trees learn from this many of its samples at most. */
const MOST_ROWS = 5000;
/** A rarer value borrows this many other samples, so that its trees also suit samples that it has yet to have. */
const BORROWED_ROWS = 200;

/** One change to an attribute's value, with the columns that carry it. */
interface Step {
  attribute: number;
  value: number;
  weight: number;
  weightColumn: number;
  indicator: number;
}

/** Indicators go after the data's own features, whose trees then read the same columns as before. */
function stepsOf(scheme: RiskScheme, changes: readonly Change[]) {
  const features = [...scheme.features];
  const steps = changes.flatMap((change): Step[] => {
    const found = 'attribute' in change && findValue(scheme, change.attribute, change.value);
    if (!found) return [];
    const attribute = scheme.attributes.findIndex(({ key }) => key === change.attribute);
    const value = scheme.attributes[attribute]!.values.indexOf(found);
    const isIndicator = (one: Feature) =>
      one.kind === 'indicator' && one.attribute === attribute && one.value === value;
    if (!features.some(isIndicator)) features.push({ kind: 'indicator', attribute, value });
    const weightColumn = features.findIndex((one) => one.kind === 'weight' && one.attribute === attribute);
    return [{ attribute, value, weight: change.weight, weightColumn, indicator: features.findIndex(isIndicator) }];
  });
  return { features, steps };
}

const spread = (rows: number[], most: number) => spreadIndices(rows.length, most).map((index) => rows[index]!);

/** Trees that make up what `model` lacks of the labels after the last of `steps`. They add 0 to samples of other values. */
function treesFor(
  scheme: RiskScheme,
  model: Model,
  { matrix, assessment }: Examples,
  bands: number[][],
  steps: Step[],
) {
  const { features } = scheme;
  const step = steps.at(-1)!;
  const has = ({ attribute, value }: Step, row: number) => assessment.values[attribute]![row] === value;
  const label = formulaOf(scheme);

  function fitBand(band: number[]) {
    const all = band.filter((row) => has(step, row));
    const own = spread(all, MOST_ROWS);
    const rows = own.length < BORROWED_ROWS ? [...own, ...spread(band, BORROWED_ROWS)] : own;
    const input = denseRows({ ...matrix, columns: features.length }, rows);
    const labels = Float64Array.from(rows, (row, at) => {
      const cells = (input.values as Float32Array).subarray(at * features.length, (at + 1) * features.length);
      // A borrowed sample keeps its learned weights, so that corrections with no sample in common stay independent.
      for (const { weightColumn, weight, indicator } of at < own.length
        ? steps.filter((one) => has(one, row))
        : [step]) {
        cells[weightColumn] = weight;
        cells[indicator] = 1;
      }
      return label(cells);
    });
    const residuals = predictRows(model, input).map((predicted, at) => labels[at]! - predicted);
    const weights = Float64Array.from(rows, (_, at) => (at < own.length ? Math.max(1, BORROWED_ROWS / own.length) : 1));
    const options = { ...PARAMS, weights, monotone: monotoneConstraints(features) };
    return { model: fit(input, residuals, options), cover: Math.max(1, all.length) };
  }

  const [first, second] = bands.map(fitBand);
  const joined = second ? joinOn(columnOf(features, 'verdict'), first!, second) : first!.model;
  const cover = first!.cover + (second?.cover ?? 0);
  const nothing = { model: { ...model, baseline: 0, trees: [] }, cover: Math.max(1, matrix.rows - cover) };
  return joinOn(step.indicator, nothing, { model: joined, cover }).trees;
}

/** The model of the data alone, with what it gives for the samples that it was trained on. */
export interface Uncorrected extends ScoringModel {
  examples: Examples;
  output: Float64Array;
}

/** The generation under these changes, and its scores. A corrected analyte acts through the contributions, which are features. */
export function correctModel(base: Uncorrected, dataset: Dataset, changes: readonly Change[]) {
  if (changes.length === 0) return { ...base, scores: scoresOf(base.scheme, base.examples, base.output) };
  const { features, steps } = stepsOf(base.scheme, changes);
  const scheme: RiskScheme = { ...base.scheme, ...applyChanges(base.scheme, changes), features };
  const { count, samples } = dataset.table;
  const bands = [false, true]
    .map((fails) => spreadIndices(count).filter((row) => (samples.verdict[row] === FAIL) === fails))
    .filter((rows) => rows.length > 0);

  const trees: Tree[] = [...base.model.trees];
  const modelSoFar = () => freezeModel({ ...base.model, columns: features.length, trees: [...trees] });
  for (const index of steps.keys())
    trees.push(...treesFor(scheme, modelSoFar(), base.examples, bands, steps.slice(0, index + 1)));

  const [model, examples] = [modelSoFar(), examplesOf(scheme, dataset)];
  const output = predictRows(model, examples.matrix);
  return { scheme, model, examples, output, scores: scoresOf(scheme, examples, output) };
}
