import Type, { type Static } from 'typebox';
import { Findings, fileQuery, takesDefaults } from '../../http/record-schemas.ts';
import { Closed, Count, Flag, Id, Moment, Nullable, OneOf, Open, PlanName, Reason, Text } from '../../http/schemas.ts';
import { MEANINGS } from '../../reading/fields.ts';

const optional = (description?: string) => Type.Optional(Text(description));

export const BatchQuery = Closed(
  {
    ...fileQuery,
    reason: Type.Optional(Reason),
    dryRun: Type.Optional(Flag('Show how the file would be read, and store nothing.')),
    history: Type.Optional(Flag('`true`: the batch opens no alert. `false`: its alerts open, however old they are.')),
    onError: Type.Optional(OneOf(['refuse', 'skip'], '`skip` stores the samples that have no error.')),
    plan: Type.Optional(PlanName('The stored plan that these samples were taken for.')),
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

const NoLongerFailing = Type.Array(
  Type.Object({
    id: Text(),
    analyte: optional('Set where the sample still fails on something else.'),
    verdict: Text('What it is now, or `dropped`.'),
  }),
  { description: 'Every sample and result that failed, before this change or before its retest, and now does not.' },
);

const SheetExcerpt = Type.Object({
  sheet: optional(),
  columns: Type.Array(
    Type.Object({ header: Text(), examples: Type.Array(Text('One of up to five different cells.')) }),
  ),
  rows: Type.Array(Type.Object({ row: Count(), cells: Type.Array(Text(), { description: 'One for each column.' }) }), {
    description: 'The rows that `errors` names.',
  }),
});

export const Withdrawal = Type.Object({
  id: Id(),
  noLongerFailing: NoLongerFailing,
  job: Nullable(Id('The training that follows, if one is due.')),
});

export const BatchAnswer = Type.Object({
  id: Nullable(Id('Null in a dry run.')),
  duplicate: Flag('The same records are in the live batch `id`, and would change nothing, so nothing was stored.'),
  samples: Type.Object({ added: Count(), revised: Count(), unchanged: Count() }),
  results: Count(),
  failing: Count('Samples that fail by what this batch says.'),
  noLongerFailing: NoLongerFailing,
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
  columns: Type.Array(
    Type.Object({ sheet: optional(), header: Text(), meaning: OneOf([...MEANINGS, 'result' as const]) }),
  ),
  skippedSheets: Type.Array(Text()),
  suggestedColumns: Type.Optional(Open('In a dry run that needs a mapping: a likely `columns` setting.')),
  preview: Type.Optional(Type.Array(Open('In a dry run: one of the first samples, as read and judged.'))),
  excerpt: Type.Optional(Type.Array(SheetExcerpt, { description: 'In a dry run of a table: a look into each sheet.' })),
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
  rejected: Nullable(
    Type.Object({
      rows: Count('How many `onError=skip` left out.'),
      href: Nullable(Text('Those rows, with their reasons. Null once they have expired.')),
    }),
  ),
  createdBy: Text(),
  createdAt: Moment(),
  withdrawnAt: Nullable(Moment()),
});
