import { checkModel, type Model } from '../../numeric/boosting/index.ts';
import type { BoundedLinear } from '../../numeric/logistic.ts';
import { ensembleAttributes } from './ensemble.ts';
import { doubles, ELEMENT, encodeModel, intAttribute, table } from './schema.ts';

export interface OnnxOptions {
  readonly description?: string;
  readonly metadata?: Readonly<Record<string, string>>;
}

const step = (opType: string, input: string[], output: string) => ({ opType, input, output: [output] });

/** Spelled out, because runtimes approximate their own logistic function and lose small probabilities. */
const LOGISTIC = [
  step('Neg', ['score'], 'negated'),
  step('Exp', ['negated'], 'odds_against'),
  step('Add', ['one', 'odds_against'], 'denominator'),
  step('Div', ['one', 'denominator'], 'prediction'),
];

const ADD_LINEAR = [
  step('Max', ['doubles', 'low'], 'raised'),
  step('Min', ['raised', 'high'], 'bounded'),
  step('MatMul', ['bounded', 'weights'], 'linear_score'),
  step('Add', ['tree_score', 'linear_score'], 'score'),
];

function linearConstants({ weights, low, high }: BoundedLinear) {
  return [
    { name: 'low', ...doubles(low) },
    { name: 'high', ...doubles(high) },
    { name: 'weights', ...doubles(weights), dims: [weights.length, 1] },
  ];
}

/** An ONNX file from `features` (float32, N × columns) to `prediction` (double, N × 1). */
export function toOnnx(model: Model, options: OnnxOptions = {}): Uint8Array {
  return encode(model, null, options);
}

/** The same for a binary model whose log-odds have a linear part too. Its input has no missing values. */
export function blendToOnnx(model: Model, linear: BoundedLinear, options: OnnxOptions = {}): Uint8Array {
  return encode({ ...model, objective: 'binary' }, linear, options);
}

function encode(model: Model, linear: BoundedLinear | null, { description = '', metadata = {} }: OnnxOptions) {
  checkModel(model);
  for (const [name, text] of [['description', description], ...Object.entries(metadata)]) {
    if (typeof text !== 'string') throw new TypeError(`"${name}" must be a string to be stored in an ONNX file`);
  }
  const isBinary = model.objective === 'binary';
  const cast = { ...step('Cast', ['features'], 'doubles'), attribute: [intAttribute('to', ELEMENT.double)] };
  const score = linear ? 'tree_score' : 'score';
  const ensemble = {
    ...step('TreeEnsemble', ['doubles'], isBinary ? score : 'prediction'),
    domain: 'ai.onnx.ml',
    attribute: ensembleAttributes(model),
  };
  return encodeModel({
    irVersion: 10,
    producerName: 'tierwatch',
    docString: description,
    opsetImport: [
      { domain: '', version: 21 },
      { domain: 'ai.onnx.ml', version: 5 },
    ],
    metadataProps: Object.entries(metadata).map(([key, value]) => ({ key, value })),
    graph: {
      name: 'boosted_trees',
      node: [cast, ensemble, ...(linear ? ADD_LINEAR : []), ...(isBinary ? LOGISTIC : [])],
      initializer: isBinary ? [{ name: 'one', ...doubles([1]) }, ...(linear ? linearConstants(linear) : [])] : [],
      input: [
        table(
          'features',
          ELEMENT.float,
          model.columns,
          `One row for each example${linear ? '' : ', with NaN for missing'}`,
        ),
      ],
      output: [table('prediction', ELEMENT.double, 1, isBinary ? 'The probability of 1' : 'The predicted value')],
    },
  });
}
