import type { ResultEntry, StatedVerdict } from '../../domain/records.ts';
import { unitInName } from '../../domain/results/analytes.ts';
import { joinPlanUnits } from '../../domain/samples/plan-rows.ts';
import { shareLimits } from '../../domain/samples/shared-limits.ts';
import { type Cell, textOf } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { decimalMarkEvidence, swapMarks } from '../../text/numbers.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import type { DraftSource, ResultDraft, SampleDraft } from '../draft.ts';
import { FIELDS, NUMBER_FIELDS, type ResultField, WRITTEN_FIELDS } from '../fields.ts';
import { type Flag, readFlag } from '../marks.ts';
import type { Finding } from '../reading.ts';
import { type CheckContext, unknownVerdict } from './context.ts';

const LONGEST_ANALYTE = 300;
const HAS_UNIT = /(?:\p{L} ?\/ ?\d*\p{L}|pp[mbt]|%)/iu;
const PLAIN_FIELDS = WRITTEN_FIELDS.filter((field) => field !== 'value' && field !== 'unit');

interface ReadResult {
  entry: ResultEntry;
  draft: ResultDraft;
}

/** The members of an entry that hold text. */
const textsOf = (entry: ResultEntry) => entry as unknown as Record<string, string | undefined>;

export function checkResults(
  drafts: SampleDraft[],
  sampleVerdict: StatedVerdict | undefined,
  context: CheckContext,
): ResultEntry[] {
  const { judge, nameAnalyte } = context.options;
  const all: ReadResult[] = [];
  for (const { results, source } of drafts) {
    for (const draft of results) {
      const entry = entryOf(draft, source, sampleVerdict, context);
      if (entry) all.push({ entry, draft });
    }
  }
  const results = all.some(({ draft }) => draft.listedAsFailing) ? withNamedFailures(all, context) : all;
  const entries = results.map(({ entry }) => entry);
  // With no sum beside them, the parts are all that there is to judge.
  if (entries.every(({ partOfSum }) => partOfSum)) for (const entry of entries) delete entry.partOfSum;
  const limited = shareLimits(entries, entries, nameAnalyte);
  // A plan's first tests are its units; a retest is judged with them once it has replaced one.
  const firstTests = limited.filter(({ retest }) => !retest);
  const joined = new Map(joinPlanUnits(firstTests, nameAnalyte).map((whole, index) => [firstTests[index]!, whole]));

  const tests = new Set<string>();
  for (const [index, { entry, draft }] of results.entries()) {
    const judged = joined.get(limited[index]!) ?? limited[index]!;
    for (const { field, severity, code, message } of judge(judged, sampleVerdict).faults) {
      (severity === 'error' ? context.reject : context.warn)({ code, ...at(draft, field), message });
    }
    const { key } = nameAnalyte(entry.analyte);
    const isExplained = entry.retest || entry.subsample !== undefined || judged !== limited[index];
    if (!isExplained && tests.size === tests.add(key).size) {
      const message = say('repeated-analyte', { analyte: entry.analyte });
      context.warn({ code: 'repeated-analyte', ...at(draft, 'analyte'), message });
    }
    // The judge warns of a computed failure in a passing sample; this is the stated one.
    if (sampleVerdict === 'pass' && entry.verdict === 'fail' && !entries.some(({ retest }) => retest)) {
      const message = say('pass-with-failing-result', { analyte: entry.analyte });
      context.warn({ code: 'pass-with-failing-result', ...at(draft, 'value'), message });
    }
  }
  return entries;
}

/** An item under a header such as 不合格项目 fails, whatever its numbers. Only a retest that passes clears it. */
function withNamedFailures(all: ReadResult[], { options: { judge, nameAnalyte } }: CheckContext): ReadResult[] {
  const keyOf = ({ entry }: ReadResult) => nameAnalyte(entry.analyte).key;
  const results = all.filter(({ draft }) => !draft.isMention);
  const failing = new Set(results.filter(({ entry }) => judge(entry).verdict === 'fail').map(keyOf));
  const tested = new Set(results.map(keyOf));
  const mentioned = new Set<string>();
  for (const mention of all.filter((result) => result.draft.isMention && !failing.has(keyOf(result)))) {
    mentioned.add(keyOf(mention));
    if (tested.size < tested.add(keyOf(mention)).size) results.push(mention);
  }
  for (const result of results) {
    const { entry, draft } = result;
    const passedRetest = (entry.retest || /[复複]/.test(entry.verdictText ?? '')) && judge(entry).verdict === 'pass';
    if (passedRetest || entry.verdict === 'fail' || !(draft.listedAsFailing || mentioned.has(keyOf(result)))) continue;
    entry.verdict = 'fail';
    delete entry.verdictText;
  }
  return results;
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
    const message = say('value-without-analyte', { value: textOf(draft.value) });
    context.reject({ code: 'missing-analyte', ...at(draft, 'analyte'), value: textOf(draft.value), message });
    return null;
  }
  if (draft.isUnsplit) {
    const message = say('unreadable-packed-cell');
    const isCovered = sampleVerdict === 'pass' || sampleVerdict === 'fail' || draft.listedAsFailing;
    (isCovered ? context.warn : context.reject)({ code: 'unreadable-packed-cell', ...at(draft, 'analyte'), message });
    // Its words before any number are the best name that it has; the whole text is kept as the value.
    const name = /^[^║‖∥|\d]{1,100}/.exec(analyte)?.[0].trim() || analyte.slice(0, 100);
    return isCovered ? { analyte: cleanText(name), ...(name !== analyte && { value: analyte }) } : null;
  }
  if (analyte.length > LONGEST_ANALYTE) {
    const message = say('analyte-too-long', { most: LONGEST_ANALYTE });
    context.reject({ code: 'analyte-too-long', ...at(draft, 'analyte'), message });
    return null;
  }

  const entry: ResultEntry = { analyte };
  if (draft.isMention) return entry;
  const value = draft.value ? cleanText(textOf(draft.value)) : defaults.value;
  const ownUnit = textIn(draft.unit) ?? unitInName(analyte);
  // A default is for what the file lacks, so it yields to a unit in the value's cell, and then serves a bare limit.
  const isOverruled = defaults.unit !== undefined && !ownUnit && HAS_UNIT.test(value ?? '');
  const unit = ownUnit ?? (isOverruled ? undefined : defaults.unit);
  if (value) entry.value = value;
  if (unit) entry.unit = unit;
  for (const field of PLAIN_FIELDS) {
    const text = textIn(draft[field]) ?? defaults[field];
    if (!text) continue;
    const { member, kind, unitOf } = FIELDS[field];
    if (kind !== 'flag') {
      if (!unitOf || entry[unitOf]) textsOf(entry)[member] = text;
    } else if (readFlag(field as Flag, text) === 'yes') Object.assign(entry, { [member]: true });
    else if (readFlag(field as Flag, text) === null) {
      context.reject({ code: 'unknown-flag', ...at(draft, field), message: say('unknown-flag', { text }) });
    }
  }
  if (isOverruled && entry.limit && !HAS_UNIT.test(entry.limit)) entry.limitUnit ??= defaults.unit;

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
      const message = say('decimal-point-assumed', { cell: textOf(draft[field]) });
      context.warn({ code: 'decimal-point-assumed', ...at(draft, field), message });
    }
    entry.decimalMark ??= reading.mark;
    if (reading.mark !== entry.decimalMark) swapMarksIn(entry, field);
  }
  if (entry.decimalMark !== ',') return true;
  // A result has one mark, so true numbers beside text with decimal commas are written the same way.
  for (const field of NUMBER_FIELDS) {
    const cell = draft[field];
    if (typeof cell === 'object' && decimalMarkEvidence(cell.text) === 'ambiguous') swapMarksIn(entry, field);
  }
  return true;
}

function swapMarksIn(entry: ResultEntry, field: ResultField): void {
  const [texts, { member }] = [textsOf(entry), FIELDS[field]];
  texts[member] = swapMarks(texts[member]!);
}
