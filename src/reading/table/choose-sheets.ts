import { findRole } from '../../domain/samples/roles.ts';
import { foldText } from '../../text/fold.ts';
import { hasField, kindOf, type Sheet } from '../header/plan-columns.ts';
import type { ReadingSettings } from '../settings.ts';

/** Names that a spreadsheet gave, or that name a period or a part of a list. */
const NAMES_NO_FOOD =
  /^(?:sheet|tabelle|feuil|hoja|table|page|part|batch|week|q|工作表|表|附件|第)?[\d\s._\-/()年月日季度批一二三四q]*$|^(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:uary|ruary|ch|il|ust|ember|ober)?(?![a-z])|^(?:data|samples?|results?|records?|pass(?:ed|es)?|fail(?:ed|ures)?|(?:non-?)?compliant)(?![a-z])|合格|[结結]果|[样樣]品|数据/i;

export function givesResults(sheet: Sheet): boolean {
  return (
    hasField(
      sheet,
      'value',
      'qualitative_value',
      'verdict',
      'sample_verdict',
      'assessment',
      'failed_analyte',
      'results',
    ) || sheet.columns.some((column) => kindOf(column) === 'result')
  );
}

export function givesDates(sheet: Sheet): boolean {
  return hasField(sheet, 'sampled_on', 'sampled_year');
}

/** The sheets that hold records, as against summaries, code lists and covers. At least one, if any has rows. */
export function chooseSheets(sheets: Sheet[]): Sheet[] {
  const filled = sheets.filter(({ columns }) => columns.some(({ examples }) => examples.length > 0));
  const sure = filled.filter(
    (sheet) =>
      (hasField(sheet, 'sample_id') && sheet.columns.length > 1) ||
      (givesResults(sheet) && givesDates(sheet)) ||
      (hasField(sheet, 'analyte', 'failed_analyte') && hasField(sheet, 'value')),
  );
  if (sure.some((sheet) => givesResults(sheet) && givesDates(sheet))) return sure.filter((sheet) => !isSummary(sheet));
  if (sure.length > 0) return sure;
  const likely = filled.filter(givesResults);
  return likely.length > 0 ? likely : filled.toSorted((a, b) => b.table.rows.length - a.table.rows.length).slice(0, 1);
}

/** A report's cross-table of samples that other sheets list in full. It has no dates, and stands below other tables. */
function isSummary(sheet: Sheet): boolean {
  if (givesDates(sheet) || hasField(sheet, 'analyte', 'failed_analyte', 'results', 'verdict', 'sample_verdict'))
    return false;
  return sheet.table.rows.slice(0, sheet.header.row).some((cells) => cells.filter(Boolean).length > 2);
}

/** For each sheet, the attribute that its name fills, if any. A column of the same name comes first. */
export function sheetAttributesOf(sheets: Sheet[], { sheetAttribute }: ReadingSettings): (string | undefined)[] {
  const namesFood = (sheet: Sheet) =>
    givesResults(sheet) &&
    !NAMES_NO_FOOD.test(sheet.table.name!) &&
    !attributeNames(sheet).some((name) => findRole(name)?.name === 'food');
  const attribute = sheetAttribute ?? (sheets.length > 1 && sheets.every(namesFood) && 'food');
  return sheets.map((sheet) => {
    if (attribute === false || sheet.table.name === undefined) return undefined;
    return attributeNames(sheet).some((name) => foldText(name) === foldText(attribute)) ? undefined : attribute;
  });
}

function attributeNames(sheet: Sheet): string[] {
  return sheet.columns.flatMap(({ meaning, header }) => {
    if (typeof meaning === 'object') return 'attribute' in meaning ? [meaning.attribute] : [];
    return meaning === 'attribute' ? [header] : [];
  });
}
