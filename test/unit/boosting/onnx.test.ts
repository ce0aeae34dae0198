import { InferenceSession, Tensor } from 'onnxruntime-node';
import { expect, it } from 'vitest';
import { toOnnx } from '../../../src/formats/onnx/index.ts';
import { fit, type Model, predictRows } from '../../../src/numeric/boosting/index.ts';
import { ALL_KINDS, edgeRows, examples, ONE_LEAF } from './examples.ts';

const { matrix, target, labels } = examples(ALL_KINDS, 1000);
const regression = fit(matrix, target, { trees: 30 });
const classifier = fit(matrix, labels, { objective: 'binary', trees: 30 });

it.each<[string, Model]>([
  ['squared loss', regression],
  ['logistic loss', classifier],
  ['tiny probabilities', { ...classifier, baseline: -60 }],
  ['no trees', { ...regression, trees: [] }],
  ['a tree of one leaf', { ...classifier, trees: [ONE_LEAF, classifier.trees[0]!, ONE_LEAF] }],
])('agrees with predictRows in ONNX Runtime for %s', async (_, model) => {
  const session = await InferenceSession.create(toOnnx(model));
  for (const rows of [matrix, edgeRows(regression, 2000), edgeRows(classifier, 1)]) {
    const { prediction } = await session.run({ features: new Tensor(rows.values, [rows.rows, rows.columns]) });
    expect([prediction!.type, prediction!.dims]).toEqual(['float64', [rows.rows, 1]]);
    const scale = (value: number) => (model.objective === 'binary' ? value : 1);
    const errors = predictRows(model, rows).map((p, row) => Math.abs(Number(prediction!.data[row]) - p) / scale(p));
    expect(Math.max(...errors)).toBeLessThan(1e-12);
  }
});

it('stores the description and metadata', async () => {
  const bytes = toOnnx(regression, { description: '铅 in cured meat', metadata: { columns: 'food,origin' } });
  await InferenceSession.create(bytes);
  expect(Buffer.from(bytes).toString()).toMatch(/铅 in cured meat.*columns.*food,origin/s);
  expect(() => toOnnx(regression, { metadata: { generation: 3 as never } })).toThrow('"generation" must be a string');
});
