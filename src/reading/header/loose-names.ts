import { readLimit } from '../../domain/results/limit.ts';
import { indexNames } from '../../text/names.ts';
import type { Field } from '../fields.ts';
import { readYesOrNo } from '../marks.ts';
import { isMeasurement, mostly, saysOnlyReceived } from './column-content.ts';
import { agreementOnFailures, likenessToLimit } from './evidence.ts';
import { asksIfPassed } from './header-names.ts';
import { isUnit, splitHeader } from './header-unit.ts';
import { ANALYTE_FIELDS, type CellReaders, type Column, hasField, type Sheet, VERDICT_FIELDS } from './sheet.ts';

/** Names that mean other things too: a "Standard" may be a document, and a "Sample" a food. */
const findLooseName = indexNames({
  sample_id: ['sample'],
  analyte: ['analysis'],
  value: ['amount|level|found'],
  limit: [
    'ml|max|maximum|standard|spec|specification|threshold|action level|guideline|guideline value|criterion|criteria',
  ],
  lower_limit: ['min|minimum'],
  verdict: ['outcome|decision|evaluation|interpretation|compliance status|status'],
});

const PACK_SIZE = /^[\d.]+ ?(?:k?g|[mc]?l|oz|lb)\b(?!\/\d*(?:k?g|m?l))/i;

/** The field of a loosely named column, where its cells bear the name out and no other column has that field. */
export function fieldByLooseName(column: Column, sheet: Sheet): Field | undefined {
  const { header, examples } = column;
  const split = splitHeader(header);
  const field = findLooseName(split && isUnit(split.note) ? split.name : header)?.name;
  if (!field || field === 'verdict' || hasField(sheet, field)) return undefined;
  const holdsLimits = () =>
    hasField(sheet, 'value') && mostly(examples, isLimit) && likenessToLimit(column, sheet) !== 'copies-result';
  const fits = {
    sample_id: () => mostly(examples, (text) => /^\S*\d\S*$/.test(text.slice(0, 60)), 1),
    analyte: () => hasField(sheet, 'value') && !hasField(sheet, ...ANALYTE_FIELDS) && !examples.some(isMeasurement),
    value: () => hasField(sheet, 'analyte') && hasField(sheet, 'unit') && mostly(examples, isMeasurement),
    limit: holdsLimits,
    lower_limit: holdsLimits,
  };
  return fits[field]() ? field : undefined;
}

export function isLooseVerdict(column: Column, sheet: Sheet, readers: CellReaders): boolean {
  const { header, examples } = column;
  if (hasField(sheet, ...VERDICT_FIELDS)) return false;
  if (asksIfPassed(header)) return mostly(examples, (text) => readYesOrNo(text) || readers.readVerdict(text));
  return (
    findLooseName(header)?.name === 'verdict' &&
    mostly(examples, (text) => readers.readVerdict(text) && !saysOnlyReceived(text)) &&
    agreementOnFailures(column, sheet, readers) >= 0
  );
}

function isLimit(text: string): boolean {
  if (PACK_SIZE.test(text)) return false;
  return readLimit(text, '.')?.kind !== 'unreadable' || isMeasurement(text);
}
