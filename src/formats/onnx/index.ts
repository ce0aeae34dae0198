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

const CAST = { ...step('Cast', ['features'], 'doubles'), attribute: [intAttribute('to', ELEMENT.double)] };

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

/** `constant` plus each column times its factor. */
interface Affine {
  constant: number;
  factors: number[];
}

/** A file with no trees, which gives start + width / (1 + exp((mean − ln max(score, least)) / deviation)). */
export function logLogisticToOnnx(
  terms: Record<'score' | 'mean' | 'deviation' | 'start' | 'width', Affine>,
  least: number,
  options: OnnxOptions = {},
): Uint8Array {
  const named = Object.entries(terms);
  const node = [
    ...named.flatMap(([name]) => [
      step('MatMul', ['doubles', `${name}_factors`], `${name}_sum`),
      step('Add', [`${name}_sum`, `${name}_constant`], name),
    ]),
    step('Max', ['score', 'least'], 'positive'),
    step('Log', ['positive'], 'logarithm'),
    step('Sub', ['mean', 'logarithm'], 'shortfall'),
    step('Div', ['shortfall', 'deviation'], 'negated'),
    step('Exp', ['negated'], 'odds_against'),
    step('Add', ['one', 'odds_against'], 'denominator'),
    step('Div', ['width', 'denominator'], 'rise'),
    step('Add', ['start', 'rise'], 'prediction'),
  ];
  const initializer = [
    { name: 'one', ...doubles([1]) },
    { name: 'least', ...doubles([least]) },
    ...named.flatMap(([name, { constant, factors }]) => [
      { name: `${name}_constant`, ...doubles([constant]) },
      { name: `${name}_factors`, ...doubles(factors), dims: [factors.length, 1] },
    ]),
  ];
  const input = [table('features', ELEMENT.float, terms.score.factors.length, 'One row for each example')];
  const output = [table('prediction', ELEMENT.double, 1, 'The predicted value')];
  return encodeGraph({ name: 'formula', node: [CAST, ...node], initializer, input, output }, options);
}

function encodeGraph(graph: object, { description = '', metadata = {} }: OnnxOptions) {
  for (const [name, text] of [['description', description], ...Object.entries(metadata)]) {
    if (typeof text !== 'string') throw new TypeError(`"${name}" must be a string to be stored in an ONNX file`);
  }
  return encodeModel({
    irVersion: 10,
    producerName: 'tierwatch',
    docString: description,
    opsetImport: [
      { domain: '', version: 21 },
      { domain: 'ai.onnx.ml', version: 5 },
    ],
    metadataProps: Object.entries(metadata).map(([key, value]) => ({ key, value })),
    graph,
  });
}

function encode(model: Model, linear: BoundedLinear | null, options: OnnxOptions) {
  checkModel(model);
  const isBinary = model.objective === 'binary';
  const score = linear ? 'tree_score' : 'score';
  const ensemble = {
    ...step('TreeEnsemble', ['doubles'], isBinary ? score : 'prediction'),
    domain: 'ai.onnx.ml',
    attribute: ensembleAttributes(model),
  };
  const graph = {
    name: 'boosted_trees',
    node: [CAST, ensemble, ...(linear ? ADD_LINEAR : []), ...(isBinary ? LOGISTIC : [])],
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
  };
  return encodeGraph(graph, options);
}
