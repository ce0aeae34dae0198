import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { type Generation, readGeneration } from '../../core/generations/repository.ts';
import { movementProperties } from '../../core/generations/schemas.ts';
import { requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { readableTree, treeLines } from '../../domain/risk/importance.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import {
  Closed,
  Count,
  Figure,
  InProgram,
  Nullable,
  OneOf,
  Open,
  Ordinal,
  Sentence,
  Text,
} from '../../http/schemas.ts';
import { runForCaller } from '../../http/tasks.ts';
import { say } from '../../messages/index.ts';
import { notFound } from '../../platform/problem.ts';
import type { Task } from '../../platform/threads.ts';
import { describeForecastInputs, findForecast, noForecast } from '../forecast/index.ts';
import type compare from './compare.ts';
import { exportRoutes, type Params } from './export-routes.ts';
import { describeInputs } from './inputs.ts';
import { GenerationParams } from './schemas.ts';

const COMPARE: Task<typeof compare> = { lane: 'heavy-read', module: new URL('./compare.js', import.meta.url) };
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
  weights: Type.Array(Type.Object({ name: Sentence(), before: Figure(), after: Figure() }), {
    description: 'Those that differ most.',
  }),
  ...movementProperties,
});

/** The routes that show, export and compare a generation's models. */
export function modelRoutes(api: FastifyInstance, { db, views, threads }: Services): void {
  const route = routesOf(api, 'Generations');
  const path = '/programs/:name/generations/:generation';

  async function read<Part extends keyof Generation>(params: Params, ...parts: Part[]) {
    return readGeneration(db, (await requireProgram(db, params.name)).id, params.generation, parts);
  }

  async function readForecast<Part extends 'onnx' | 'design' | 'model'>(params: Params, ...parts: Part[]) {
    const { id } = await requireProgram(db, params.name);
    await readGeneration(db, id, params.generation, []);
    const forecast = await findForecast(db, id, params.generation, parts);
    if (!forecast) throw noForecast(params.generation, 404);
    return forecast;
  }

  exportRoutes(api, {
    subject: 'risk model',
    paths: { file: 'model.onnx', inputs: 'inputs' },
    savedAs: 'generation',
    file: async (params) => (await read(params, 'onnx')).onnx,
    inputs: async (params) => describeInputs((await read(params, 'scheme')).scheme),
  });
  exportRoutes(api, {
    subject: 'forecast',
    paths: { file: 'forecast.onnx', inputs: 'forecast-inputs' },
    savedAs: 'forecast',
    file: async (params) => (await readForecast(params, 'onnx')).onnx,
    inputs: async (params) => describeForecastInputs(await readForecast(params, 'design', 'model')),
  });

  route.get(`${path}/importance`, {
    summary: 'What the trees rely on, by falling gain',
    role: 'viewer',
    params: GenerationParams,
    querystring: Closed({ ...paging, kind: Type.Optional(Kind) }),
    response: { 200: List(Importance, { generation: Count() }) },
    async handler(request, reply) {
      const { params, query } = request;
      const items = (await read(params, 'importance')).importance.filter(({ kind }) => kind === (query.kind ?? kind));
      return asAccepted(reply, { generation: params.generation, ...pageOf(request, items) });
    },
  });

  route.get(`${path}/trees/:tree`, {
    summary: 'Read one tree',
    role: 'viewer',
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
    async handler({ params }) {
      const { scheme, model } = await read(params, 'scheme', 'model');
      const tree = model.trees[params.tree];
      if (!tree) throw notFound(say('no-tree', { tree: params.tree, trees: model.trees.length }));
      const root = readableTree(scheme, tree);
      return { generation: params.generation, tree: params.tree, root, text: treeLines(root).join('\n') };
    },
  });

  route.get(`${path}/compare/:other`, {
    summary: 'Compare two generations, on today’s samples',
    role: 'viewer',
    params: InProgram({ generation: Ordinal(), other: Ordinal() }),
    response: { 200: Comparison },
    async handler({ params }, reply) {
      const { program, dataset } = await views.latest(await requireProgram(db, params.name));
      return runForCaller(threads, reply, COMPARE, { program, numbers: [params.generation, params.other], dataset });
    },
  });
}
