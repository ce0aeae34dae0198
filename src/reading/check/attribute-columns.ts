import type { AttributeType } from '../../domain/records.ts';
import { findRole } from '../../domain/samples/roles.ts';
import { type Cell, codeOf } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import { readPlainNumber } from '../../text/numbers.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import type { DraftSource, SampleDraft } from '../draft.ts';
import { CODE_HEADER, headerWords, PER_RESULT_HEADER } from '../header/header-names.ts';
import type { CheckContext } from './context.ts';

/** One attribute over the whole upload, however each sheet spells it. */
export interface AttributeColumn {
  name: string;
  key: string;
  type: AttributeType;
  /** It describes results, so it is no attribute of a sample. */
  isPerResult: boolean;
  fallback?: string;
  /** By each different text that it holds. */
  texts: Map<string, { cleaned: string; count: number }>;
}

export interface AttributeColumns {
  all: AttributeColumn[];
  /** In the order of the source's `attributeNames`. */
  of(source: DraftSource): AttributeColumn[];
}

/** "Nearly all": a stray word doesn't make a column of numbers a category. */
const NUMERIC_SHARE = 0.9;
const SPREADSHEET_ERROR = /^(?:#[A-Z/0]+[!?]|[+-]?inf(?:inity)?)$/i;

export function surveyAttributes(samples: SampleDraft[][], context: CheckContext): AttributeColumns {
  const byKey = new Map<string, AttributeColumn>();
  const columnNamed = (written: string) => {
    const key = foldText(cleanText(written));
    if (!byKey.has(key))
      byKey.set(key, { name: cleanText(written), key, type: 'category', isPerResult: false, texts: new Map() });
    return byKey.get(key)!;
  };
  const bySource = new Map<DraftSource, AttributeColumn[]>();
  const of = (source: DraftSource) => {
    if (!bySource.has(source)) bySource.set(source, source.attributeNames.map(columnNamed));
    return bySource.get(source)!;
  };

  for (const drafts of samples) {
    for (const draft of drafts) {
      const columns = of(draft.source);
      for (let index = 0; index < draft.attributes.length; index++) {
        const cell = draft.attributes[index];
        if (cell) tallyOf(columns[index]!, codeOf(cell)).count++;
      }
    }
  }
  for (const [name, value] of context.defaults.attributes) {
    const column = columnNamed(name);
    column.fallback = value;
    tallyOf(column, value).count = 1;
  }

  for (const column of byKey.values()) {
    if (column.texts.size > 0) column.type = context.options.attributeTypes.get(column.key) ?? typeShownBy(column);
  }
  if ([...byKey.values()].some(({ type }) => type === 'number')) observeNumbers(samples, of, context);
  markPerResultColumns(samples, of, context);
  return { all: [...byKey.values()], of };
}

function tallyOf({ texts }: AttributeColumn, text: string) {
  return texts.get(text) ?? texts.set(text, { cleaned: cleanText(text), count: 0 }).get(text)!;
}

function typeShownBy({ name, texts }: AttributeColumn): AttributeType {
  if (CODE_HEADER.test(headerWords(name))) return 'category';
  let numbers = 0;
  let words = 0;
  for (const [text, { count }] of texts) {
    if (saysNothing(text) || SPREADSHEET_ERROR.test(text)) continue;
    // Leading zeros, or more digits than a quantity has, mark a code.
    if (/^0\d+$|^\d{13,}$/.test(text)) return 'category';
    if (readPlainNumber(text, '.') === null) words += count;
    else numbers += count;
  }
  const isNumeric = numbers > 0 && (numbers >= (numbers + words) * NUMERIC_SHARE || (words === 1 && numbers >= 4));
  return isNumeric ? 'number' : 'category';
}

function observeNumbers(samples: SampleDraft[][], of: AttributeColumns['of'], context: CheckContext): void {
  for (const drafts of samples) {
    for (const { source, attributes } of drafts) {
      const columns = of(source);
      for (let index = 0; index < attributes.length; index++) {
        const { type, key } = columns[index]!;
        if (type === 'number') context.marks.observe(source, `attribute ${key}`, attributes[index], true);
      }
    }
  }
}

/**
 * By name, a column that differs within any sample; otherwise one that differs within most that have several rows.
 * Rows that differ in their date, food or firm are different samples under one id, and show nothing about the columns.
 */
function markPerResultColumns(samples: SampleDraft[][], of: AttributeColumns['of'], context: CheckContext): void {
  const differing = new Map<AttributeColumn, { samples: number; draft: SampleDraft; index: number }>();
  let withSeveralRows = 0;
  for (const drafts of samples) {
    const { source, row, lastRow } = drafts[0]!;
    // The rows of one draft differ in nothing.
    if (drafts.length === 1 && lastRow > row && source.listsResults) withSeveralRows++;
    if (drafts.length === 1 || !drafts.some(({ source }) => source.listsResults)) continue;
    const differences = differencesWithin(drafts, of);
    const dates = new Set(drafts.map(({ fields }) => fields.sampled_on).filter(Boolean));
    if (dates.size > 1 || [...differences].some(([{ name }]) => findRole(name))) continue;
    withSeveralRows++;
    for (const [column, place] of differences) {
      differing.set(column, { ...place, ...differing.get(column), samples: (differing.get(column)?.samples ?? 0) + 1 });
    }
  }

  for (const [column, { samples: count, draft, index }] of differing) {
    const isUsual = count >= 3 && count > withSeveralRows / 2;
    if (!isUsual && !PER_RESULT_HEADER.test(headerWords(column.name))) continue;
    column.isPerResult = true;
    const message = say('per-result-column', { name: column.name });
    context.warn({ code: 'per-result-column', ...draft.source.placeOf(draft.row, index), message });
  }
}

/** The columns in which a sample's rows disagree, each with the first cell that does. */
function differencesWithin(drafts: SampleDraft[], of: AttributeColumns['of']) {
  const first = new Map<AttributeColumn, Cell>();
  const differences = new Map<AttributeColumn, { draft: SampleDraft; index: number }>();
  for (const draft of drafts) {
    for (const [index, column] of of(draft.source).entries()) {
      const [cell, earlier] = [draft.attributes[index], first.get(column)];
      if (!cell || earlier === cell || differences.has(column)) continue;
      if (earlier === undefined) first.set(column, cell);
      else if (foldText(codeOf(earlier)) !== foldText(codeOf(cell))) differences.set(column, { draft, index });
    }
  }
  return differences;
}
