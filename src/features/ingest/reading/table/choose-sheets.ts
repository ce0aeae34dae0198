import { foldText } from '../../../../domain/text/fold.ts';
import { findFoodHeader } from '../header/header-names.ts';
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
  if (sure.length > 0) return sure;
  const likely = filled.filter(givesResults);
  return likely.length > 0 ? likely : filled.toSorted((a, b) => b.table.rows.length - a.table.rows.length).slice(0, 1);
}

/** The attribute that the name of this sheet fills, if any. A column of the same name comes first. */
export function sheetAttributeOf(sheet: Sheet, chosen: Sheet[], settings: ReadingSettings): string | undefined {
  const { sheetAttribute } = settings;
  if (sheetAttribute === false || sheet.table.name === undefined) return undefined;
  if (sheetAttribute)
    return attributeNames(sheet).some((name) => foldText(name) === foldText(sheetAttribute))
      ? undefined
      : sheetAttribute;
  const isSheetPerFood =
    chosen.length > 1 &&
    chosen.every(
      (each) =>
        givesResults(each) && !NAMES_NO_FOOD.test(each.table.name!) && !attributeNames(each).some(findFoodHeader),
    );
  return isSheetPerFood ? 'food' : undefined;
}

function attributeNames(sheet: Sheet): string[] {
  return sheet.columns.flatMap(({ meaning, header }) => {
    if (typeof meaning === 'object') return 'attribute' in meaning ? [meaning.attribute] : [];
    return meaning === 'attribute' ? [header] : [];
  });
}
