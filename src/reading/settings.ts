import Type, { type Static } from 'typebox';
import { isKnownCharset } from '../formats/tables/decode-text.ts';
import { type Message, say } from '../messages/index.ts';
import { foldText } from '../text/fold.ts';
import { headerKey } from '../text/names.ts';
import { MEANINGS, RESULT_FIELDS } from './fields.ts';
import { LIMIT_MEANINGS } from './limits/fields.ts';
import { templateFault } from './packed/template.ts';

const closed = { additionalProperties: false };
const text = (description: string) => Type.String({ minLength: 1, maxLength: 200, description });

const columnMeaning = Type.Union([
  Type.Enum(MEANINGS, {
    description: 'A field, `results` for cells that pack results in a built-in form, `attribute` or `ignore`.',
  }),
  Type.Object({ attribute: text('The name to store it under.') }, { ...closed, description: 'A renamed attribute.' }),
  Type.Object(
    {
      analyte: text('The analyte that the column is about.'),
      unit: Type.Optional(text('The unit, where the cells carry none.')),
      limit: Type.Optional(Type.Union([text('The legal limit, such as `≤0.2`.'), Type.Number()])),
      holds: Type.Optional(
        Type.Enum([...RESULT_FIELDS.filter((field) => field !== 'analyte'), 'qualifier' as const], {
          description: 'What the column says of the analyte: its `value`, unless given.',
        }),
      ),
    },
    { ...closed, description: 'A column about one analyte.' },
  ),
  Type.Object(
    {
      template: Type.Union([
        text('Literal text around the fields of a result, such as {analyte}, {value} and {limit}, and {ignore}.'),
        Type.Array(text('Tried in order.'), { minItems: 1, maxItems: 10 }),
      ]),
      separator: Type.Optional(text('What stands between two results in a cell, besides a line break.')),
      unit: Type.Optional(text('The unit, where the cells carry none.')),
      none: Type.Optional(Type.Array(text('A whole cell that means that nothing was detected.'), { maxItems: 20 })),
    },
    { ...closed, description: 'Cells that pack results, such as `{analyte}: {value} (max {limit})`.' },
  ),
]);

const limitColumnMeaning = Type.Union([
  Type.Enum(LIMIT_MEANINGS, { description: 'A field of a limit, or `ignore`.' }),
  Type.Object(
    {
      analyte: Type.Optional(text('The analyte that the limits are for.')),
      food: Type.Optional(text('The food that the limits are for.')),
      unit: Type.Optional(text('The unit, where the cells carry none.')),
    },
    { ...closed, minProperties: 1, description: 'A column of limits, with what its header says of them all.' },
  ),
]);

export const readingSettingsProperties = {
  columns: Type.Optional(
    Type.Record(Type.String(), columnMeaning, {
      maxProperties: 2000,
      description: 'What a header means, where its name does not say. Letter case and spacing are ignored.',
      examples: [{ 'Lab ref': 'sample_id', Cd: { analyte: 'cadmium', unit: 'mg/kg', limit: '≤0.4' } }],
    }),
  ),
  limitColumns: Type.Optional(
    Type.Record(Type.String(), limitColumnMeaning, {
      maxProperties: 2000,
      description: 'As `columns`, for tables of limits.',
      examples: [{ 'Index Pesticide': 'analyte' }],
    }),
  ),
  verdictWords: Type.Optional(
    Type.Record(Type.String(), Type.Enum(['pass', 'fail', 'unjudged', 'problem']), {
      maxProperties: 500,
      description: 'More words for verdicts. `problem` is not judged, and is never shown as safe.',
      examples: [{ beanstandet: 'fail' }],
    }),
  ),
  dateOrder: Type.Optional(
    Type.Enum(['dmy', 'mdy'], { description: 'Day first or month first, for dates such as 01/02/2024.' }),
  ),
  decimalMark: Type.Optional(Type.Enum(['.', ','], { description: 'The decimal mark, for numbers such as 1,234.' })),
  calendar: Type.Optional(
    Type.Enum(['gregorian', 'roc'], { description: '`roc` reads Republic of China years: 113 is 2024.' }),
  ),
  sheetAttribute: Type.Optional(
    Type.Union([text('An attribute.'), Type.Literal(false)], {
      description:
        "The attribute that a sheet's name fills, or false for none. Unless set, it is `food` in a workbook that " +
        'has records on several named sheets and no food column.',
    }),
  ),
  charset: Type.Optional(text('The encoding of text files that are not Unicode, such as `windows-1250`.')),
  skipRows: Type.Optional(
    Type.Record(Type.String(), Type.Array(text('A cell.'), { maxItems: 200 }), {
      maxProperties: 100,
      description: 'By header, the cells that mark a row as not to be read. Letter case and spacing are ignored.',
      examples: [{ Status: ['draft'] }],
    }),
  ),
  skipSheets: Type.Optional(
    Type.Array(text("A sheet's name."), { maxItems: 500, description: 'Sheets that are never read.' }),
  ),
};

const readingSettings = Type.Object(readingSettingsProperties);

export type ReadingSettings = Static<typeof readingSettings>;
export type ColumnMeaning = Static<typeof columnMeaning>;
export type LimitColumnMeaning = Static<typeof limitColumnMeaning>;

/** What the schema can't check, as sentences for the person who wrote the settings. */
export function checkReadingSettings(settings: ReadingSettings): Message[] {
  const faults: Message[] = [];
  const headers = new Map<string, [string, string]>();
  for (const [header, meaning] of Object.entries(settings.columns ?? {})) {
    const [twin, twinMeaning] = headers.get(headerKey(header)) ?? [];
    if (header.trim() === '') faults.push(say('setting-empty-header'));
    else if (twin !== undefined && twinMeaning !== JSON.stringify(meaning)) {
      faults.push(say('setting-header-twice', { twin, header }));
    }
    headers.set(headerKey(header), [header, JSON.stringify(meaning)]);
    if (typeof meaning !== 'object' || !('template' in meaning)) continue;
    for (const template of [meaning.template].flat()) {
      const fault = templateFault(template);
      if (fault) faults.push(say('setting-template', { header, fault }));
    }
  }
  if (Object.keys(settings.verdictWords ?? {}).some((word) => foldText(word) === '')) {
    faults.push(say('setting-empty-word'));
  }
  if (settings.charset !== undefined && !isKnownCharset(settings.charset)) {
    faults.push(say('setting-charset', { charset: settings.charset }));
  }
  return faults;
}
