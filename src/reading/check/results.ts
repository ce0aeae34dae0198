import type { ResultEntry, StatedVerdict } from '../../domain/records.ts';
import { unitInName } from '../../domain/results/analytes.ts';
import type { Judgement } from '../../domain/results/judgement.ts';
import { type Cell, textOf } from '../../formats/tables/table.ts';
import { decimalMarkEvidence } from '../../text/numbers.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import type { DraftSource, ResultDraft, SampleDraft } from '../draft.ts';
import type { ResultField } from '../fields.ts';
import type { Finding } from '../reading.ts';
import { type CheckContext, unknownVerdict } from './context.ts';

export const NUMBER_FIELDS = ['value', 'limit', 'lod', 'uncertainty'] as const;

const LONGEST_ANALYTE = 300;
const HAS_UNIT = /(?:\p{L} ?\/ ?\d*\p{L}|pp[mbt]|%)/iu;

export function checkResults(
  drafts: SampleDraft[],
  sampleVerdict: StatedVerdict | undefined,
  context: CheckContext,
): ResultEntry[] {
  const entries: ResultEntry[] = [];
  const analytes = new Set<string>();
  for (const { results, source } of drafts) {
    for (const draft of results) {
      const entry = entryOf(draft, source, sampleVerdict, context);
      if (!entry) continue;
      const { key } = context.options.nameAnalyte(entry.analyte);
      const judgement = judged(entry, draft, sampleVerdict, context);
      for (const { field, severity, code, message } of judgement.faults) {
        const finding = { code, ...at(draft, field), message };
        if (severity === 'error') context.reject(finding);
        else context.warn(finding);
      }
      if (analytes.has(key) && !draft.isRetest) {
        const message = `This sample has an earlier result for "${entry.analyte}". The later one stands, unless the earlier fails under another name.`;
        context.warn({ code: 'repeated-analyte', ...at(draft, 'analyte'), message });
      }
      // The judge warns of a computed failure in a passing sample; this is the stated one.
      if (sampleVerdict === 'pass' && entry.verdict === 'fail') {
        const message = `The sample is stated to pass, but its result for "${entry.analyte}" fails, so the sample fails.`;
        context.warn({ code: 'pass-with-failing-result', ...at(draft, 'value'), message });
      }
      analytes.add(key);
      entries.push(entry);
    }
  }
  return entries;
}

function at(draft: ResultDraft, field: ResultField): Omit<Finding, 'code' | 'message'> {
  return { ...draft.origin.placeOf(draft, field), value: textOf(draft[field]) };
}

function entryOf(
  draft: ResultDraft,
  source: DraftSource,
  sampleVerdict: StatedVerdict | undefined,
  context: CheckContext,
): ResultEntry | null {
  const defaults = context.defaults.fields;
  const analyte = textIn(draft.analyte) ?? defaults.analyte;
  if (analyte === undefined) {
    if (saysNothing(textOf(draft.value))) return null;
    const message = `This row has the value "${textOf(draft.value)}", but no analyte.`;
    context.reject({ code: 'missing-analyte', ...at(draft, 'analyte'), value: textOf(draft.value), message });
    return null;
  }
  if (draft.isUnsplit) {
    const message =
      'This cell fits no known way of packing results. Correct it, or give the column a template in the columns setting.';
    const isCovered = sampleVerdict === 'pass' || sampleVerdict === 'fail' || draft.listedAsFailing;
    (isCovered ? context.warn : context.reject)({ code: 'unreadable-packed-cell', ...at(draft, 'analyte'), message });
    // Its words before any number are the best name that it has; the whole text is kept as the value.
    const name = /^[^║‖∥|\d]{1,100}/.exec(analyte)?.[0].trim() || analyte.slice(0, 100);
    return isCovered ? { analyte: cleanText(name), ...(name !== analyte && { value: analyte }) } : null;
  }
  if (analyte.length > LONGEST_ANALYTE) {
    context.reject({
      code: 'analyte-too-long',
      ...at(draft, 'analyte'),
      message: `An analyte's name has at most ${LONGEST_ANALYTE} characters.`,
    });
    return null;
  }

  const entry: ResultEntry = { analyte };
  const value = draft.value ? cleanText(textOf(draft.value)) : defaults.value;
  const ownUnit = textIn(draft.unit) ?? unitInName(analyte);
  // A default is for what the file lacks, so it yields to a unit in the value's cell, and then serves a bare limit.
  const isOverruled = defaults.unit !== undefined && !ownUnit && HAS_UNIT.test(value ?? '');
  const unit = ownUnit ?? (isOverruled ? undefined : defaults.unit);
  const lod = textIn(draft.lod) ?? defaults.lod;
  const limit = textIn(draft.limit) ?? defaults.limit;
  const limitUnit =
    textIn(draft.limit_unit) ??
    defaults.limit_unit ??
    (isOverruled && !HAS_UNIT.test(limit ?? '') ? defaults.unit : undefined);
  const lodUnit = textIn(draft.lod_unit) ?? defaults.lod_unit;
  const uncertainty = textIn(draft.uncertainty) ?? defaults.uncertainty;
  if (value) entry.value = value;
  if (unit) entry.unit = unit;
  if (lod) entry.lod = lod;
  if (limit) entry.limit = limit;
  if (limit && limitUnit) entry.limitUnit = limitUnit;
  if (lod && lodUnit) entry.lodUnit = lodUnit;
  if (uncertainty) entry.uncertainty = uncertainty;

  const word = textIn(draft.verdict) ?? defaults.verdict;
  if (word !== undefined) {
    const verdict = context.readVerdict(word);
    if (!verdict) {
      context.reject({ ...at(draft, 'verdict'), ...unknownVerdict(word) });
      return null;
    }
    entry.verdict = verdict;
    if (word !== verdict) entry.verdictText = word;
  }
  const isStated = entry.verdict !== undefined || sampleVerdict === 'pass' || sampleVerdict === 'fail';
  return settleDecimalMark(entry, draft, source, isStated, context) ? entry : null;
}

function textIn(cell: Cell | undefined): string | undefined {
  const text = textOf(cell);
  return saysNothing(text) ? undefined : cleanText(text);
}

/** False if a number that the verdict rests on can't be read for want of a decimal mark. */
function settleDecimalMark(
  entry: ResultEntry,
  draft: ResultDraft,
  source: DraftSource,
  isStated: boolean,
  context: CheckContext,
): boolean {
  for (const field of NUMBER_FIELDS) {
    const reading = context.marks.read(draft.origin, field, draft[field], source.pointIsDecimal);
    if (!reading) continue;
    if ('error' in reading) {
      (isStated ? context.warn : context.reject)({
        code: 'ambiguous-number',
        ...at(draft, field),
        message: reading.error,
      });
      if (isStated) continue;
      return false;
    }
    if (reading.assumed) {
      const message = `The point in "${entry[field]}" was read as a decimal point. If it groups thousands, set the program's decimalMark to ",".`;
      context.warn({ code: 'decimal-point-assumed', ...at(draft, field), message });
    }
    entry.decimalMark ??= reading.mark;
    if (reading.mark !== entry.decimalMark) entry[field] = swapMarks(entry[field]!);
  }
  if (entry.decimalMark !== ',') return true;
  // A result has one mark, so true numbers beside text with decimal commas are written the same way.
  for (const field of NUMBER_FIELDS) {
    const cell = draft[field];
    if (typeof cell === 'object' && decimalMarkEvidence(cell.text) === 'ambiguous') entry[field] = swapMarks(cell.text);
  }
  return true;
}

function swapMarks(text: string): string {
  return text.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '.'));
}

/** A result listed under "failed items" fails, even where its numbers don't show it. A passing retest clears it. */
function judged(
  entry: ResultEntry,
  draft: ResultDraft,
  sampleVerdict: StatedVerdict | undefined,
  context: CheckContext,
): Judgement {
  const judgement = context.options.judge(entry, sampleVerdict);
  if (!draft.listedAsFailing || entry.verdict || judgement.verdict === 'fail' || sampleVerdict === 'pass')
    return judgement;
  if (judgement.verdict === 'pass' && (draft.isRetest || sampleVerdict)) return judgement;
  entry.verdict = 'fail';
  return context.options.judge(entry, sampleVerdict);
}
