import type { Static } from 'typebox';
import type { Api } from '../../http/api.ts';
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
export function exportRoutes(api: Api, { subject, paths, savedAs, file, inputs }: Export): void {
  const path = '/programs/:name/generations/:generation';
  const shared = { tags: ['Generations'], 'x-role': 'viewer', params: GenerationParams } as const;

  api.get(
    `${path}/${paths.file}`,
    {
      schema: {
        ...shared,
        summary: `Download the ${subject}`,
        description: `The description of its inputs is in the file’s metadata, and at \`${paths.inputs}\` beside it.`,
        response: {
          200: { description: 'An ONNX file.', content: { 'application/octet-stream': { schema: Binary } } },
        },
      },
    },
    async ({ params }, reply) => {
      const onnx = await file(params);
      reply.type('application/octet-stream').headers({
        'content-disposition': `attachment; filename="${savedAs}-${params.generation}.onnx"`,
        link: `</v1/programs/${encodeURIComponent(params.name)}/generations/${params.generation}/${paths.inputs}>; rel="describedby"`,
      });
      return Buffer.from(onnx);
    },
  );

  api.get(
    `${path}/${paths.inputs}`,
    {
      schema: {
        ...shared,
        summary: `How to build the ${subject}’s input`,
        response: { 200: Open('The `columns` in order, and the rules and formulas behind them.') },
      },
    },
    ({ params }) => inputs(params),
  );
}
