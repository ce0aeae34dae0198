import { dateOrderEvidence } from '../../domain/dates.ts';
import type { Cell } from '../../formats/tables/table.ts';
import { spellOut } from '../../text/numbers.ts';
import { placedResult, type Rejection, type SampleDraft } from '../draft.ts';
import { DATE_FIELDS, NUMBER_FIELDS } from '../fields.ts';
import type { Place } from '../reading.ts';
import type { AttributeColumns } from './attribute-columns.ts';
import type { CheckContext } from './context.ts';

/** Rejected rows come back without the rows that showed what 02/03/2024 and 1.234 meant, so these are spelt out. */
export function respellingsOf(
  draft: SampleDraft,
  columns: AttributeColumns,
  { dates, marks }: CheckContext,
): Rejection['respellings'] {
  const { source, row } = draft;
  const respellings: Rejection['respellings'] = [];
  for (const field of DATE_FIELDS) {
    const from = draft.fields[field];
    const reading = from && dateOrderEvidence(from) === 'ambiguous' && dates.read(source, field, from);
    if (reading && 'date' in reading) respellings.push({ place: source.placeOf(row, field), from, to: reading.date });
  }

  const respellNumber = (table: object, field: string, from: Cell | undefined, place: () => Place) => {
    const reading = marks.read(table, field, from, source.pointIsDecimal);
    if (typeof from !== 'string' || !reading || 'error' in reading) return;
    respellings.push({ place: place(), from, to: spellOut(from, reading.mark) });
  };
  for (const [index, result] of source.resultsOf(draft).entries()) {
    for (const field of NUMBER_FIELDS)
      respellNumber(result.origin, field, result[field], () =>
        result.origin.placeOf(placedResult(draft, index), field),
      );
  }
  for (const [index, { type, key }] of columns.of(source).entries()) {
    if (type === 'number')
      respellNumber(source, `attribute ${key}`, draft.attributes[index], () => source.placeOf(row, index));
  }
  return respellings;
}
