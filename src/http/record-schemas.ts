import Type from 'typebox';
import { STRATEGIES } from '../domain/records.ts';
import { Count, OneOf, Open, Sentence, Text } from './schemas.ts';
import { UploadBody } from './uploads.ts';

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

export const Findings = Type.Array(
  Type.Object({
    code: Text('The same for all of one kind.'),
    sheet: optional(),
    row: Type.Optional(Count('The spreadsheet’s own number.')),
    column: optional(),
    pointer: optional('For JSON.'),
    value: optional(),
    message: Sentence(),
    count: Type.Optional(Count('How often this kind occurred, where not all are listed.')),
  }),
);
