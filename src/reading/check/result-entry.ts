import type { ResultEntry, StatedVerdict } from '../../domain/records.ts';
import { unitInName } from '../../domain/results/analytes.ts';
import type { AnalyteMark } from '../../domain/samples/repeated-analytes.ts';
import { type Cell, textOf } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { decimalMarkEvidence, swapMarks } from '../../text/numbers.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import type { DraftSource, ResultDraft } from '../draft.ts';
import { FIELDS, NUMBER_FIELDS, type ResultField, WRITTEN_FIELDS } from '../fields.ts';
import { type Flag, readFlag } from '../marks.ts';
import type { Finding } from '../reading.ts';
import { type CheckContext, unknownVerdict } from './context.ts';

/** A finding that has no place yet, since many rows may share it. Its value is the field's cell, unless it has its own. */
export interface Fault extends Pick<Finding, 'code' | 'message' | 'value'> {
  field: ResultField;
  severity: 'error' | 'warning';
}

/** What a result's cells say, whatever else its sample holds. It is shared, so change only a copy. */
export interface CheckedResult {
  /** In reading its cells. */
  faults: readonly Fault[];
  /** Null if the cells give no result. */
  read: ReadResult | null;
  /** What it was checked with. */
  sampleVerdict: StatedVerdict | undefined;
  /** The same result, checked with another. */
  other: CheckedResult | undefined;
}

export interface ReadResult {
  entry: ResultEntry;
  /** As in `ResultDraft`. */
  listedAsFailing: boolean;
  isMention: boolean;
  analyte: AnalyteMark;
  /** In judging it alone. */
  faults: readonly Fault[];
}

type Note = (fault: Fault) => void;

const NO_FAULTS: readonly Fault[] = [];
const LONGEST_ANALYTE = 300;
const HAS_UNIT = /(?:\p{L} ?\/ ?\d*\p{L}|pp[mbt]|%)/iu;
const PLAIN_FIELDS = WRITTEN_FIELDS.filter((field) => field !== 'value' && field !== 'unit');

/** The members of an entry that hold text. */
const textsOf = (entry: ResultEntry) => entry as unknown as Record<string, string | undefined>;

/** Checks a result the first time that it is met with a sample of this verdict. */
export function checkResult(
  draft: ResultDraft,
  source: DraftSource,
  sampleVerdict: StatedVerdict | undefined,
  context: CheckContext,
): CheckedResult {
  for (let known = draft.checked; known; known = known.other) if (known.sampleVerdict === sampleVerdict) return known;
  draft.checked = checkAfresh(draft, source, sampleVerdict, context);
  return draft.checked;
}

function checkAfresh(
  draft: ResultDraft,
  source: DraftSource,
  sampleVerdict: StatedVerdict | undefined,
  context: CheckContext,
): CheckedResult {
  let faults = NO_FAULTS;
  const entry = entryOf(draft, source, sampleVerdict, context, (fault) => {
    faults = [...faults, fault];
  });
  const read = entry && {
    entry,
    listedAsFailing: draft.listedAsFailing === true,
    isMention: draft.isMention === true,
    analyte: context.repeats.markOf(entry.analyte),
    faults: context.options.judge(entry, sampleVerdict).faults,
  };
  return { faults, read, sampleVerdict, other: draft.checked };
}

function entryOf(
  draft: ResultDraft,
  source: DraftSource,
  sampleVerdict: StatedVerdict | undefined,
  context: CheckContext,
  note: Note,
): ResultEntry | null {
  const defaults = context.defaults.fields;
  const analyte = textIn(draft.analyte) ?? defaults.analyte;
  if (analyte === undefined) {
    if (saysNothing(textOf(draft.value))) return null;
    const message = say('value-without-analyte', { value: textOf(draft.value) });
    note({ severity: 'error', code: 'missing-analyte', field: 'analyte', value: textOf(draft.value), message });
    return null;
  }
  if (draft.isUnsplit) {
    const message = say('unreadable-packed-cell');
    const isCovered = sampleVerdict === 'pass' || sampleVerdict === 'fail' || draft.listedAsFailing;
    note({ severity: isCovered ? 'warning' : 'error', code: 'unreadable-packed-cell', field: 'analyte', message });
    // Its words before any number are the best name that it has; the whole text is kept as the value.
    const name = /^[^║‖∥|\d]{1,100}/.exec(analyte)?.[0].trim() || analyte.slice(0, 100);
    return isCovered ? { analyte: cleanText(name), ...(name !== analyte && { value: analyte }) } : null;
  }
  if (analyte.length > LONGEST_ANALYTE) {
    const message = say('analyte-too-long', { most: LONGEST_ANALYTE });
    note({ severity: 'error', code: 'analyte-too-long', field: 'analyte', message });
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
      note({ severity: 'error', code: 'unknown-flag', field, message: say('unknown-flag', { text }) });
    }
  }
  if (isOverruled && entry.limit && !HAS_UNIT.test(entry.limit)) entry.limitUnit ??= defaults.unit;

  const word = textIn(draft.verdict) ?? defaults.verdict;
  if (word !== undefined) {
    const verdict = context.readVerdict(word);
    if (!verdict) {
      note({ severity: 'error', field: 'verdict', ...unknownVerdict(word) });
      return null;
    }
    entry.verdict = verdict;
    if (word !== verdict) entry.verdictText = word;
  }
  const isStated = entry.verdict !== undefined || sampleVerdict === 'pass' || sampleVerdict === 'fail';
  return settleDecimalMark(entry, draft, source, isStated, context, note) ? entry : null;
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
  note: Note,
): boolean {
  for (const field of NUMBER_FIELDS) {
    const reading = context.marks.read(draft.origin, field, draft[field], source.pointIsDecimal);
    if (!reading) continue;
    if ('error' in reading) {
      note({ severity: isStated ? 'warning' : 'error', code: 'ambiguous-number', field, message: reading.error });
      if (isStated) continue;
      return false;
    }
    if (reading.assumed) {
      const message = say('decimal-point-assumed', { cell: textOf(draft[field]) });
      note({ severity: 'warning', code: 'decimal-point-assumed', field, message });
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
