import Type, { type Static, type TObjectOptions, type TProperties, type TSchema } from 'typebox';
import type { Message } from '../messages/index.ts';

/** A misspelt name must be refused: an ignored `dryrun=true` would store the batch. */
export function Closed<Properties extends TProperties>(properties: Properties, options: TObjectOptions = {}) {
  return Type.Object(properties, { additionalProperties: false, ...options });
}

/** As a list of types, which serialises far faster than a union. */
export function Nullable<Schema extends TSchema>(schema: Schema) {
  const { type, enum: choices } = schema as { type?: string | string[]; enum?: unknown[] };
  return Type.Unsafe<Static<Schema> | null>({
    ...schema,
    type: [type, 'null'].flat(),
    ...(choices && { enum: [...choices, null] }),
  });
}

export function OneOf<const Choices extends readonly string[]>(choices: Choices, description?: string) {
  return Type.Unsafe<Choices[number]>({ type: 'string', enum: choices, description });
}

/** An object whose members the schema does not fix. */
export function Open<Shape = object>(description: string) {
  return Type.Unsafe<Shape>({ type: 'object', additionalProperties: true, description });
}

export const SENTENCE = 'Worded by Accept-Language.';

/** A handler gives a message, and the caller gets a string in their language. */
export const Sentence = (description?: string) =>
  Type.Unsafe<Message | string>({ type: 'string', description, $comment: SENTENCE });

/** An `Open` object that may have messages anywhere in it. */
export const WithSentences = (description: string) => Type.Unsafe<object>({ ...Open(description), $comment: SENTENCE });

export const Count = (description?: string) => Type.Integer({ description });
export const Figure = (description?: string) => Type.Number({ description });
/** Name the member `interval` or `…Interval`, and a spreadsheet gives it two columns. */
export const Interval = (description: string) =>
  Type.Array(Figure(), { description: `${description} As [low, high].` });
export const Text = (description?: string) => Type.String({ description });
export const Flag = (description?: string) => Type.Boolean({ description });
export const Id = (description?: string) => Type.String({ format: 'uuid', description });
export const Day = (description?: string) => Type.String({ format: 'date', description });
export const Moment = (description?: string) => Type.Unsafe<Date>({ type: 'string', format: 'date-time', description });
export const Ordinal = (description?: string) => Type.Integer({ minimum: 1, maximum: 2 ** 31 - 1, description });
export const Reason = Type.String({ pattern: '\\S', maxLength: 2000, description: 'Why, for the audit trail.' });
export const ReasonQuery = Closed({ reason: Type.Optional(Reason) });

// No \p{…}: Swagger UI and many generated clients read patterns without Unicode support.
export const PROGRAM_NAME = '^[A-Za-z0-9\\u00c0-\\ud7ff][A-Za-z0-9\\u00c0-\\ud7ff_. -]{0,63}$';

export const ProgramName = Type.String({
  pattern: PROGRAM_NAME,
  description: 'Up to 64 letters, digits, spaces, dots, hyphens and underscores.',
  examples: ['meat'],
});

export function InProgram<Properties extends TProperties>(properties: Properties) {
  return Type.Object({ name: ProgramName, ...properties });
}

export const ProgramParams = InProgram({});
export const Accepted = Type.Object({ job: Id() }, { description: 'Follow the work at `/v1/jobs/{job}`.' });
export const NoContent = Type.Null({ description: 'Done.' });
export const NotModified = Type.Null({ description: 'Nothing has changed since the ETag in `If-None-Match`.' });
export const Binary = Type.Unsafe<Buffer>({ type: 'string', format: 'binary' });

export const ProblemBody = Type.Object(
  {
    type: Text('Stable, for programs to act on.'),
    title: Text(),
    status: Count(),
    detail: Text('The cause, for people.'),
    coded: Type.Optional(Open('The `{code, params}` of `detail`.')),
    errors: Type.Optional(
      Type.Array(Open('Where the fault is (`row`, `column`, `sheet` or `pointer`), and a `message`.')),
    ),
  },
  {
    $id: 'Problem',
    additionalProperties: true,
    description: 'RFC 9457 problem details.',
    examples: [
      {
        type: 'urn:tierwatch:invalid-records',
        title: 'Unprocessable Entity',
        status: 422,
        detail: 'The records have 1 error. Nothing was stored.',
        errors: [{ row: 7, column: 'value', value: '-0.3', message: 'A measured amount cannot be negative.' }],
      },
    ],
  },
);

export const PlanName = (description?: string) => Type.String({ pattern: PROGRAM_NAME, description });
