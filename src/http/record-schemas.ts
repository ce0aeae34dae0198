import Type from 'typebox';
import { FIELDS, RESULT_FIELDS, type ResultField, SAMPLE_FIELDS, type SampleField } from '../reading/fields.ts';
import { Count, Open, Sentence, Text } from './schemas.ts';
import { UploadBody } from './uploads.ts';

const optional = (description?: string) => Type.Optional(Text(description));

const JSON_TYPES = { text: 'string', date: 'string', number: ['string', 'number'], flag: 'boolean' };

function membersFor(fields: (SampleField | ResultField)[], required: string[]) {
  const members = fields.map((field) => {
    const { member, description, kind = 'text' } = FIELDS[field];
    const schema = Type.Unsafe({ type: JSON_TYPES[kind], description });
    return [member, required.includes(field) ? schema : Type.Optional(schema)];
  });
  return Object.fromEntries(members);
}

const Sample = Type.Object({
  ...membersFor(SAMPLE_FIELDS, ['sample_id', 'sampled_on']),
  attributes: Type.Optional(Open('Any descriptions, as text or numbers.')),
  results: Type.Optional(Type.Array(Type.Object(membersFor(RESULT_FIELDS, ['analyte'])))),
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
