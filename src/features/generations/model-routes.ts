import Type from 'typebox';
import { readableTree, treeLines } from '../../domain/risk/importance.ts';
import type { Api } from '../../http/api.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { Binary, Closed, Count, Figure, InProgram, Nullable, OneOf, Open, Ordinal, Text } from '../../http/schemas.ts';
import { notFound } from '../../platform/problem.ts';
import type { Task } from '../../platform/threads.ts';
import { requireProgram } from '../programs/repository.ts';
import type { Services } from '../services.ts';
import type compare from './compare.ts';
import { describeInputs } from './inputs.ts';
import { type Generation, readGeneration } from './repository.ts';
import { GenerationParams, movementProperties } from './schemas.ts';

const COMPARE: Task<typeof compare> = { lane: 'bulk', module: new URL('./compare.js', import.meta.url) };
const Kind = OneOf(['attribute', 'value', 'analyte', 'overall']);

const Importance = Type.Object({
  kind: Kind,
  name: Text(),
  attribute: Nullable(Text()),
  value: Nullable(Text()),
  analyte: Nullable(Text()),
  splits: Count('An attribute’s splits include those of its values.'),
  gain: Figure('The fall in squared error at those splits.'),
  sign: Count('1 where it goes with higher risk, −1 with lower.'),
});

const Comparison = Type.Object({
  before: Open('The first generation’s record.'),
  after: Open('The other’s.'),
  corrections: Open('Those `added` and `removed` between them.'),
  weights: Type.Array(Type.Object({ name: Text(), before: Figure(), after: Figure() }), {
    description: 'Those that differ most.',
  }),
  ...movementProperties,
});

/** What is inside a generation. */
export function modelRoutes(api: Api, { db, views, threads }: Services): void {
  const path = '/programs/:name/generations/:generation';
  const shared = { tags: ['Generations'], 'x-role': 'viewer', params: GenerationParams } as const;

  async function read<Part extends keyof Generation>(params: { name: string; generation: number }, ...parts: Part[]) {
    return readGeneration(db, (await requireProgram(db, params.name)).id, params.generation, parts);
  }

  api.get(
    `${path}/model.onnx`,
    {
      schema: {
        ...shared,
        summary: 'Download the risk model',
        description: 'The description of its inputs is in the file’s metadata, and at `inputs` beside it.',
        response: {
          200: { description: 'An ONNX file.', content: { 'application/octet-stream': { schema: Binary } } },
        },
      },
    },
    async ({ params }, reply) => {
      const { onnx } = await read(params, 'onnx');
      reply.type('application/octet-stream').headers({
        'content-disposition': `attachment; filename="generation-${params.generation}.onnx"`,
        link: `</v1/programs/${encodeURIComponent(params.name)}/generations/${params.generation}/inputs>; rel="describedby"`,
      });
      return Buffer.from(onnx);
    },
  );

  api.get(
    `${path}/inputs`,
    {
      schema: {
        ...shared,
        summary: 'How to build the model’s input',
        response: {
          200: Open('The `columns` in order, each with its rule, and the weights and formulas behind them.'),
        },
      },
    },
    async ({ params }) => describeInputs((await read(params, 'scheme')).scheme),
  );

  api.get(
    `${path}/importance`,
    {
      schema: {
        ...shared,
        summary: 'What the trees rely on, by falling gain',
        querystring: Closed({ ...paging, kind: Type.Optional(Kind) }),
        response: { 200: List(Importance, { generation: Count() }) },
      },
    },
    async (request, reply) => {
      const { params, query } = request;
      const items = (await read(params, 'importance')).importance.filter(({ kind }) => kind === (query.kind ?? kind));
      return asAccepted(reply, { generation: params.generation, ...pageOf(request, items) });
    },
  );

  api.get(
    `${path}/trees/:tree`,
    {
      schema: {
        ...shared,
        summary: 'Read one tree',
        params: InProgram({
          generation: Ordinal(),
          tree: Type.Integer({ minimum: 0, description: 'Counted from 0.' }),
        }),
        response: {
          200: Type.Object({
            generation: Count(),
            tree: Count(),
            root: Open('A `question` with its `yes` and `no`, or a leaf that `adds` to the score.'),
            text: Text('The same, as indented lines.'),
          }),
        },
      },
    },
    async ({ params }) => {
      const { scheme, model } = await read(params, 'scheme', 'model');
      const tree = model.trees[params.tree];
      if (!tree)
        throw notFound(`There is no tree ${params.tree}: the generation has ${model.trees.length}, counted from 0.`);
      const root = readableTree(scheme, tree);
      return { generation: params.generation, tree: params.tree, root, text: treeLines(root).join('\n') };
    },
  );

  api.get(
    `${path}/compare/:other`,
    {
      schema: {
        ...shared,
        summary: 'Compare two generations, on today’s samples',
        params: InProgram({ generation: Ordinal(), other: Ordinal() }),
        response: { 200: Comparison },
      },
    },
    async ({ params }) => {
      const { program, dataset } = await views.latest(await requireProgram(db, params.name));
      return threads.run(COMPARE, { program, numbers: [params.generation, params.other], dataset });
    },
  );
}
