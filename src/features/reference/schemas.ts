import Type from 'typebox';
import { VerdictChanges } from '../../core/programs/verdict-changes.ts';
import { REFERENCE_KINDS } from '../../domain/reference/tables.ts';
import { XLSX } from '../../http/downloads.ts';
import { Findings } from '../../http/record-schemas.ts';
import { Binary, Count, Flag, Moment, Nullable, OneOf, Text } from '../../http/schemas.ts';

export const Kind = OneOf(REFERENCE_KINDS);

const load = {
  loaded: Flag('False before the first load, and after a removal.'),
  version: Count('Counts this table’s loads and removals.'),
  rows: Count(),
  filename: Nullable(Text()),
  edition: Nullable(Text('The publisher’s version, where the file gives one.')),
  loadedBy: Nullable(Text()),
  loadedAt: Nullable(Moment()),
};

export const ReferenceTable = Type.Object({
  kind: Kind,
  ...load,
  history: Type.Array(Type.Object(load), { description: 'Newest first.' }),
});

export const Replaced = Type.Object({
  ...ReferenceTable.properties,
  changed: Type.Array(Type.Object({ program: Text(), ...VerdictChanges.properties }), {
    description: 'The programs in which a catalogue changed a verdict.',
  }),
  warnings: Type.Optional(Findings),
});

export const TableUpload = {
  content: {
    'text/csv': {
      schema: { type: 'string', examples: ['substance,status,adi,arfd\nexamplamid,Approved,0.01,0.03\n'] },
    },
    [XLSX]: { schema: Binary },
    'application/zip': { schema: Binary },
    'multipart/form-data': { schema: { type: 'object', properties: { file: Binary }, required: ['file'] } },
  },
};

export const Unmatched = Type.Object({
  name: Text(),
  attribute: Nullable(Text('That names this food. Null for an analyte.')),
  count: Count('Findings of the analyte, or samples of the food.'),
});

export const Group = Type.Object({
  code: Text(),
  name: Text(),
  parent: Nullable(Text('Its code.')),
  level: Count('From 1, at the top.'),
  samples: Count('Of these foods, or in which any of these analytes was found.'),
  failures: Count('Of those samples: the failing ones, or those that fail for one of these analytes.'),
});
