import type { FastifyInstance } from 'fastify';
import type { Static } from 'typebox';
import { routesOf } from '../../http/routes.ts';
import { Binary, Open } from '../../http/schemas.ts';
import { GenerationParams } from './schemas.ts';

export type Params = Static<typeof GenerationParams>;

interface Export {
  subject: string;
  paths: { file: string; inputs: string };
  savedAs: string;
  file(params: Params): Promise<Uint8Array>;
  inputs(params: Params): Promise<object>;
}

/** One of a generation's models as an ONNX file, and the description of its inputs. */
export function exportRoutes(api: FastifyInstance, { subject, paths, savedAs, file, inputs }: Export): void {
  const route = routesOf(api, 'Generations');
  const path = '/programs/:name/generations/:generation';

  route.get(`${path}/${paths.file}`, {
    summary: `Download the ${subject}`,
    description: `The description of its inputs is in the file’s metadata, and at \`${paths.inputs}\` beside it.`,
    role: 'viewer',
    params: GenerationParams,
    response: {
      200: { description: 'An ONNX file.', content: { 'application/octet-stream': { schema: Binary } } },
    },
    async handler({ params }, reply) {
      const onnx = await file(params);
      reply.type('application/octet-stream').headers({
        'content-disposition': `attachment; filename="${savedAs}-${params.generation}.onnx"`,
        link: `</v1/programs/${encodeURIComponent(params.name)}/generations/${params.generation}/${paths.inputs}>; rel="describedby"`,
      });
      return Buffer.from(onnx);
    },
  });

  route.get(`${path}/${paths.inputs}`, {
    summary: `How to build the ${subject}’s input`,
    role: 'viewer',
    params: GenerationParams,
    response: { 200: Open('The `columns` in order, and the rules and formulas behind them.') },
    handler: ({ params }) => inputs(params),
  });
}
