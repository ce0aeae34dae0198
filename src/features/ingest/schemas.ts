import Type, { type Static } from 'typebox';
import { STRATEGIES } from '../../domain/records.ts';
import { Closed, Count, Flag, Id, Moment, Nullable, OneOf, Open, Reason, Text } from '../../http/schemas.ts';
import { UploadBody } from '../../http/uploads.ts';

const optional = (description?: string) => Type.Optional(Text(description));
const written = (description?: string) => Type.Optional(Type.Unsafe({ type: ['string', 'number'], description }));

const Result = Type.Object({
  analyte: Text(),
  value: written('A number, or the text that the laboratory wrote, such as `<0.005` or `ND`.'),
  unit: optional(),
  limit: written('A maximum, or text such as `≥3.5` or `0.43~0.96`.'),
  lod: written('The limit of detection.'),
  uncertainty: written('An amount, or a percentage such as `50%`.'),
  verdict: optional('The legal verdict. Without it, the value is judged against the limit.'),
});

const Sample = Type.Object({
  id: Text(),
  sampledOn: Text('A date.'),
  reportedOn: optional(),
  producedOn: optional(),
  shelfLife: optional(),
  strategy: Type.Optional(OneOf(STRATEGIES)),
  attributes: Type.Optional(Open('Any descriptions, as text or numbers.')),
  results: Type.Optional(Type.Array(Result)),
  verdict: optional(),
});

const EXAMPLE = {
  id: 'SC24-0012',
  sampledOn: '2024-03-14',
  attributes: { food: 'cured meat', origin: 'Sichuan', annualSales: 1_200_000 },
  results: [{ analyte: 'lead', value: '<0.005', unit: 'mg/kg', limit: '≤0.5' }],
};

export const RecordsUpload = UploadBody(
  Type.Object({ samples: Type.Array(Sample) }, { examples: [{ samples: [EXAMPLE] }] }),
  'sample_id,sampled_on,food,analyte,value,unit,limit\nSC24-0012,2024-03-14,cured meat,lead,<0.005,mg/kg,0.5\n',
);

export const fileQuery = {
  charset: Type.Optional(Type.String({ maxLength: 40, description: 'Such as `gbk`. Unless given, it is detected.' })),
  filename: Type.Optional(Type.String({ maxLength: 255, description: 'For a body that is not a multipart upload.' })),
};

export const takesDefaults = { patternProperties: { '^defaults\\..': Type.String({ maxLength: 1000 }) } };

export const BatchQuery = Closed(
  {
    ...fileQuery,
    reason: Type.Optional(Reason),
    dryRun: Type.Optional(Flag('Show how the file would be read, and store nothing.')),
    onError: Type.Optional(OneOf(['refuse', 'skip'], '`skip` stores the samples that have no error.')),
    mode: Type.Optional(OneOf(['merge', 'replace'], '`replace` drops what earlier batches said of these samples.')),
  },
  takesDefaults,
);
export type BatchQuery = Static<typeof BatchQuery>;

export const BatchHeaders = Type.Object({
  'idempotency-key': Type.Optional(
    Type.String({ maxLength: 255, description: 'A repeat gets the first answer again.' }),
  ),
  prefer: optional('`respond-async` answers 202 at once, with a job.'),
});

export const Findings = Type.Array(
  Type.Object({
    code: Text('The same for all of one kind.'),
    sheet: optional(),
    row: Type.Optional(Count('The spreadsheet’s own number.')),
    column: optional(),
    pointer: optional('For JSON.'),
    value: optional(),
    message: Text(),
    count: Type.Optional(Count('How often this kind occurred, where not all are listed.')),
  }),
);

export const BatchAnswer = Type.Object({
  id: Nullable(Id('Null in a dry run.')),
  duplicate: Flag('The same records are in the live batch `id`, so nothing changed.'),
  samples: Type.Object({ added: Count(), revised: Count(), unchanged: Count() }),
  results: Count(),
  failing: Count('Samples that fail by what this batch says.'),
  noLongerFailing: Type.Array(
    Type.Object({ id: Text(), analyte: optional('Set where one result changed.'), verdict: Text() }),
    {
      description: 'Every sample and result that failed before this batch, and now does not.',
    },
  ),
  newValues: Type.Array(
    Type.Object({
      attribute: Text(),
      count: Count(),
      values: Type.Array(Type.Object({ value: Text(), near: Type.Array(Text()) })),
    }),
    { description: 'Attribute values that the program had not seen, those with near matches first.' },
  ),
  errors: Findings,
  warnings: Findings,
  rejected: Nullable(
    Type.Object({ rows: Count(), href: Text('The rows left out by `onError=skip`, with their reasons.') }),
  ),
  format: Text(),
  charset: Nullable(Text()),
  columns: Type.Array(Type.Object({ sheet: optional(), header: Text(), meaning: Text() })),
  skippedSheets: Type.Array(Text()),
  suggestedColumns: Type.Optional(Open('In a dry run that needs a mapping: a likely `columns` setting.')),
  preview: Type.Optional(Type.Array(Open('In a dry run: one of the first samples, as read and judged.'))),
  job: Nullable(Id('The training that will take this batch in, if one is due.')),
});
export type BatchAnswer = Static<typeof BatchAnswer>;

export const Batch = Type.Object({
  id: Id(),
  state: OneOf(['live', 'withdrawn']),
  mode: Text(),
  filename: Nullable(Text()),
  samples: Count(),
  results: Count(),
  added: Count(),
  revised: Count(),
  createdBy: Text(),
  createdAt: Moment(),
  withdrawnAt: Nullable(Moment()),
});
