import { findRole } from '../../domain/samples/roles.ts';
import { foldText } from '../../text/fold.ts';
import type { Sheet } from '../header/sheet.ts';
import type { ReadingSettings } from '../settings.ts';
import { givesResults } from './choose-sheets.ts';

/** Names that a spreadsheet gave, or that name a period or a part of a list. */
const NAMES_NO_FOOD =
  /^(?:sheet|tabelle|feuil|hoja|table|page|part|batch|week|quarter|q|工作表|表|附件|第)?[\d\s._\-/()年月日季度批一二三四q]*$|^(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:uary|ruary|ch|il|ust|ember|ober)?(?![a-z])|^(?:data|samples?|results?|records?|pass(?:ed|es)?|fail(?:ed|ures)?|(?:non-?)?compliant|other|late|previous|additional|addendum|corrections?)(?![a-z])|follow.?up|re-?(?:test|sampl)|suspect|合格|[结結]果|[样樣]品|数据|复检|跟踪/i;
/** Words that say which list a sheet is, and not which food: `GB`, `Q2`, `2024`, `results`. */
const LIST_WORD =
  /^\(?(?:[A-Z]{2,3}|[QH]?[\d./-]+|[-–]|[Qq]uarter|[Tt]able|[Dd]ata|[Rr]es(?:ults|idues)|[Ss]amples?|[Dd]etails?)\)?$/;

const CHINESE_LIST_WORD = /\d+年度?|第.季度|[抽送][检檢验驗]|[检檢监監][测測验驗]/g;

export interface SheetAttribute {
  name: string;
  value: string;
}

/** For each sheet, the attribute that its name fills, if any. A column of the same name comes first. */
export function sheetAttributesOf(
  sheets: Sheet[],
  { sheetAttribute }: ReadingSettings,
): (SheetAttribute | undefined)[] {
  if (sheetAttribute === undefined)
    return foodsOf(sheets).map((value) => (value ? { name: 'food', value } : undefined));
  return sheets.map((sheet) => {
    const value = sheet.table.name;
    if (sheetAttribute === false || value === undefined) return undefined;
    const hasColumn = attributeNames(sheet).some((name) => foldText(name) === foldText(sheetAttribute));
    return hasColumn ? undefined : { name: sheetAttribute, value };
  });
}

/** Sheets name their foods if most of them, and at least two, could. `Apples_NI_Q2_BNA` is then "Apples". */
function foodsOf(sheets: Sheet[]): (string | undefined)[] {
  const named = sheets.filter(
    (sheet) =>
      givesResults(sheet) &&
      !NAMES_NO_FOOD.test(sheet.table.name ?? '') &&
      !attributeNames(sheet).some((name) => findRole(name)?.name === 'food'),
  );
  if (named.length < 2 || named.length <= sheets.length / 2) return sheets.map(() => undefined);

  // Only a part that is set off can be shared: the juice of "Apple juice" and "Orange juice" belongs to the foods.
  const partsOf = ({ table }: Sheet) =>
    table
      .name!.replace(CHINESE_LIST_WORD, '')
      .split(/_+|\s[-–]\s|-(?=[A-Z\d])/)
      .filter(Boolean);
  const shared = partsOf(named[0]!).filter((part) => named.every((sheet) => partsOf(sheet).includes(part)));
  return sheets.map((sheet) => {
    if (!named.includes(sheet)) return undefined;
    const wordsOf = (parts: string[]) => parts.flatMap((part) => part.trim().split(/\s+/));
    const isAllCapitals = !/[a-z]/.test(sheet.table.name!);
    const isOfFood = (word: string, at: number) => !LIST_WORD.test(word) || (isAllCapitals && at === 0);
    const own = wordsOf(partsOf(sheet).filter((part) => !shared.includes(part))).filter(isOfFood);
    return (own.length > 0 ? own : wordsOf(partsOf(sheet)).filter(isOfFood)).join(' ') || sheet.table.name;
  });
}

function attributeNames(sheet: Sheet): string[] {
  return sheet.columns.flatMap(({ meaning, header }) => {
    if (typeof meaning === 'object') return 'attribute' in meaning ? [meaning.attribute] : [];
    return meaning === 'attribute' ? [header] : [];
  });
}
