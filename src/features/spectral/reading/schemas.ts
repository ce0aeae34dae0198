import Type, { type Static, type TObject } from 'typebox';
import { XLSX } from '../../../http/lists.ts';
import { fileQuery } from '../../../http/record-schemas.ts';
import { Binary, Figure, Flag, Sentence, Text } from '../../../http/schemas.ts';

export const Warnings = Type.Array(Sentence());

export const Spectrum = Type.Object({
  id: Text(),
  sample: Type.Optional(Text('The sample that it is a scan of, where a column or an OPUS file’s name tells.')),
  x: Type.Array(Figure(), { description: 'The axis, in the file’s order.' }),
  y: Type.Array(Figure()),
  unit: Type.Optional(Text('Of `x`, where the file tells.')),
});

const Region = Type.String({
  maxLength: 200,
  description: 'The part of an ENVI cube that is read, in pixels from 0: `x,y,width,height`.',
});

export const readingQuery = {
  ...fileQuery,
  region: Type.Optional(Region),
  pixels: Type.Optional(Flag('A spectrum for each pixel of a cube, in place of their mean.')),
};
export type ReadingQuery = Static<TObject<typeof readingQuery>> & { allBlocks?: boolean };

const Files = (description: string) => Type.Optional(Type.Array(Binary, { description }));

export const SpectraUpload = {
  content: {
    'text/csv': { schema: { type: 'string', examples: ['id,900,908,916\nSC24-0012,0.512,0.518,0.531\n'] } },
    'application/json': { schema: Type.Object({ spectra: Type.Array(Spectrum) }) },
    [XLSX]: { schema: Binary },
    'application/octet-stream': { schema: Binary },
    'multipart/form-data': {
      schema: Type.Object({
        file: Files('Tables, instrument files, ZIP archives, and the headers and data of cubes.'),
        targets: Files('A table of targets, whose `id` column names the instrument files.'),
        white: Files('The header and data of a cube’s white reference.'),
        dark: Files('The header and data of a cube’s dark reference.'),
        region: Type.Optional(Region),
      }),
    },
  },
};
