import { firstDayOf, knownPart } from '../../domain/dates.ts';
import type { SampleEntry, StatedVerdict } from '../../domain/records.ts';
import { shelfLifeDays } from '../../domain/shelf-life.ts';
import { textOf } from '../../formats/tables/table.ts';
import { type Message, say, together } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import { placedResult, type SampleDraft } from '../draft.ts';
import type { Place } from '../reading.ts';
import { type CheckContext, unknownVerdict } from './context.ts';
import { readStrategy } from './strategy.ts';

type FieldName = Exclude<keyof SampleDraft['fields'], 'sample_id' | 'sample_verdict'>;

/** An entry with what the drafts of one sample agree on, and as yet nothing else. `sampledOn` is empty only if it was rejected. */
export function checkSampleFields(id: string, drafts: SampleDraft[], context: CheckContext): SampleEntry {
  const { fields: defaults } = context.defaults;
  const sampled = dateOf(drafts, 'sampled_on', context);
  const sampledOn = sampled?.date ?? defaults.sampled_on ?? context.options.today ?? '';
  const fields: SampleEntry = { id, sampledOn, attributes: {}, results: [] };
  if (sampled?.precision) fields.sampledOnPrecision = sampled.precision;
  if (!sampled && fields.sampledOn) fields.dateIsDefault = true;
  if (!fields.sampledOn && drafts.every((draft) => saysNothing(draft.fields.sampled_on ?? '') && !draft.faults)) {
    context.reject({ code: 'missing-date', ...placeOf(drafts[0]!, 'sampled_on'), message: say('missing-date') });
  }

  const reportedOn = dateOf(drafts, 'reported_on', context)?.date ?? defaults.reported_on;
  const produced = dateOf(drafts, 'produced_on', context);
  const producedOn = produced?.date ?? defaults.produced_on;
  const shelfLife = agreed(drafts, 'shelf_life', context, cleanText) ?? defaults.shelf_life;
  const strategy =
    agreed(drafts, 'strategy', context, checkStrategy) ?? (defaults.strategy && readStrategy(defaults.strategy));
  const verdict = context.options.ignoresResults ? undefined : statedVerdict(drafts, context);
  if (reportedOn) fields.reportedOn = reportedOn;
  if (producedOn) fields.producedOn = producedOn;
  if (produced?.precision) fields.producedOnPrecision = produced.precision;
  if (shelfLife) fields.shelfLife = shelfLife;
  if (strategy) fields.strategy = strategy;
  if (verdict) fields.verdict = verdict;

  if (shelfLife && fields.sampledOn && shelfLifeDays(shelfLife, fields.sampledOn) === null) {
    const message = say('unreadable-shelf-life', { text: shelfLife });
    context.warn({ code: 'unreadable-shelf-life', ...placeOf(drafts[0]!, 'shelf_life'), value: shelfLife, message });
  }
  return fields;
}

function dateOf(drafts: SampleDraft[], field: FieldName, context: CheckContext) {
  const known = agreed(drafts, field, context, readDay);
  return known === undefined ? undefined : firstDayOf(known);
}

export function disagreement(subject: Message | string, value: string, earlier: string, place: Place): Message {
  const { sheet, row, pointer = '' } = place;
  const inRow = row !== undefined && (sheet ? say('where-row-of-sheet', { row, sheet }) : say('where-row', { row }));
  return say('rows-disagree', { subject, value, earlier, where: inRow || say('where-pointer', { pointer }) });
}

function placeOf({ source, row }: SampleDraft, field: keyof SampleDraft['fields']): Place {
  return source.placeOf(row, field);
}

/** The one value that the drafts give a field. `read` reports its own faults, and then returns undefined. */
function agreed<Value extends string>(
  drafts: SampleDraft[],
  field: FieldName,
  context: CheckContext,
  read: (text: string, draft: SampleDraft, field: FieldName, context: CheckContext) => Value | undefined,
): Value | undefined {
  let first: { value: Value; draft: SampleDraft } | undefined;
  for (const draft of drafts) {
    const text = draft.fields[field];
    const value = text === undefined || saysNothing(text) ? undefined : read(text, draft, field, context);
    if (value === undefined) continue;
    if (!first) first = { value, draft };
    else if (field === 'reported_on') {
      // Results are reported one by one, and the sample is known only when the last is.
      if (value > first.value) first = { value, draft };
    } else if (value !== first.value && foldText(value) !== foldText(first.value)) {
      const message = disagreement(
        say(`field-${field}`),
        text!,
        first.draft.fields[field]!,
        placeOf(first.draft, field),
      );
      const code = field.endsWith('_on') ? 'conflicting-date' : 'conflicting-field';
      context.reject({ code, ...placeOf(draft, field), value: text, message });
    }
  }
  return first?.value;
}

function readDay(text: string, draft: SampleDraft, field: FieldName, context: CheckContext): string | undefined {
  const reading = context.dates.read(draft.source, field, text);
  if ('date' in reading) return knownPart(reading.date, reading.precision);
  const where = { ...placeOf(draft, field), value: text };
  if (field === 'sampled_on') {
    context.reject({
      code: reading.isAmbiguous ? 'ambiguous-date' : 'unreadable-date',
      ...where,
      message: reading.error,
    });
  } else context.warn({ code: 'date-left-out', ...where, message: together(reading.error, say('left-out')) });
  return undefined;
}

/** An error, though the column is optional: a targeted sample taken for routine would distort every rate. */
function checkStrategy(text: string, draft: SampleDraft, field: FieldName, context: CheckContext) {
  const strategy = readStrategy(text);
  if (strategy) return strategy;
  const message = together(say('unknown-strategy', { text }), say('or-map-to-attribute'));
  context.reject({ code: 'unknown-strategy', ...placeOf(draft, field), value: text, message });
  return undefined;
}

/** A cell that states the sample's verdict: its own, or that of its result at `index`, which has no analyte. */
interface Statement {
  text: string;
  draft: SampleDraft;
  index?: number;
}

function placeOfStatement({ draft, index }: Statement): Place {
  if (index === undefined) return placeOf(draft, 'sample_verdict');
  const result = placedResult(draft, index);
  return result.origin.placeOf(result, 'verdict');
}

function agreedVerdict(statements: Statement[], context: CheckContext): StatedVerdict | undefined {
  let first: { verdict: StatedVerdict; statement: Statement } | undefined;
  for (const statement of statements) {
    const { text } = statement;
    if (saysNothing(text)) continue;
    const verdict = context.readVerdict(text);
    if (!verdict) context.reject({ ...unknownVerdict(text), ...placeOfStatement(statement) });
    else if (!first) first = { verdict, statement };
    else if (verdict !== first.verdict) {
      const message = disagreement(say('field-verdict'), text, first.statement.text, placeOfStatement(first.statement));
      context.reject({ code: 'conflicting-verdict', ...placeOfStatement(statement), value: text, message });
    }
  }
  return first?.verdict;
}

/** From the sample's own column, from rows without an analyte, or else from the defaults. */
function statedVerdict(drafts: SampleDraft[], context: CheckContext): StatedVerdict | undefined {
  const statements: Statement[] = [];
  let hasResults = false;
  for (const draft of drafts) {
    if (draft.fields.sample_verdict) statements.push({ text: draft.fields.sample_verdict, draft });
    const results = draft.source.resultsOf(draft);
    for (let index = 0; index < results.length; index++) {
      const result = results[index]!;
      if (result.analyte || context.defaults.fields.analyte) hasResults = true;
      else statements.push({ text: textOf(result.verdict), draft, index });
    }
  }
  const stated = agreedVerdict(statements, context);
  if (stated) return stated;
  const { sample_verdict, verdict } = context.defaults.fields;
  const fallback = sample_verdict ?? (hasResults ? undefined : verdict);
  if (fallback) return context.readVerdict(fallback)!;
  return !hasResults && drafts.some((draft) => draft.nothingDetected) ? 'pass' : undefined;
}
