import Type, { type Static } from 'typebox';
import { VerdictChanges } from '../../core/programs/verdict-changes.ts';
import { VERDICTS } from '../../domain/records.ts';
import { Findings, fileQuery, takesDefaults } from '../../http/record-schemas.ts';
import { Closed, Count, Day, Flag, Id, Nullable, OneOf, Open, Reason, Text } from '../../http/schemas.ts';
import { UploadBody } from '../../http/uploads.ts';

export const MOST_PREVIEWED = 1000;

export const Limit = Type.Object({
  analyte: Text('`*` for the default limit.'),
  limit: Text(),
  unit: Type.Optional(Text()),
  food: Type.Optional(Text('Any food, if left out.')),
  from: Type.Optional(Day('The first day of sampling that it holds for.')),
  to: Type.Optional(Day('The last.')),
  decimalMark: Type.Optional(OneOf(['.', ','])),
});

export const LimitsUpload = UploadBody(
  Type.Object(
    { limits: Type.Array(Limit) },
    { examples: [{ limits: [{ analyte: 'lead', food: 'cured meat', limit: '0.5', unit: 'mg/kg' }] }] },
  ),
  'analyte,food,limit,unit,from\nlead,cured meat,0.5,mg/kg,2023-06-30\n',
);

export const LimitsQuery = Closed(
  {
    ...fileQuery,
    reason: Type.Optional(Reason),
    dryRun: Type.Optional(Flag('Show what the table would do with its bad rows skipped, and store nothing.')),
    onError: Type.Optional(OneOf(['refuse', 'skip'], '`skip` stores the rows that have no error.')),
  },
  takesDefaults,
);
export type LimitsQuery = Static<typeof LimitsQuery>;

export const Stored = Type.Object({
  limits: Count(),
  changed: VerdictChanges,
  job: Nullable(Id('The training that follows, if one is due.')),
});

const NearMatches = Type.Array(
  Type.Object({ name: Text(), near: Type.Array(Text(), { description: 'Nearest first.' }) }),
);

export const Replaced = Type.Object({
  ...Stored.properties,
  unmatched: Type.Object(
    { analytes: Type.Array(Text()), foods: Type.Array(Text()) },
    { description: 'The table’s names that none of the program’s samples has. Their rows judge nothing so far.' },
  ),
  nearMatches: Type.Object(
    { analytes: NearMatches, foods: NearMatches },
    { description: 'The unmatched names that are like some of the program’s.' },
  ),
  errors: Findings,
  warnings: Findings,
  columns: Type.Array(
    Type.Object({ sheet: Type.Optional(Text()), header: Text(), meaning: Text(), examples: Type.Array(Text()) }),
  ),
  suggestedColumns: Type.Optional(Open('In a dry run that needs a mapping: a likely `limitColumns` setting.')),
  preview: Type.Optional(
    Type.Array(Type.Object({ id: Text(), before: OneOf(VERDICTS), after: OneOf(VERDICTS) }), {
      description: `In a dry run: up to ${MOST_PREVIEWED} samples whose verdicts would change, failures gained or lost first.`,
    }),
  ),
});
