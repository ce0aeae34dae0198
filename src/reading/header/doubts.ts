import { distance } from 'fastest-levenshtein';
import { readDate } from '../../domain/dates.ts';
import type { StatedVerdict } from '../../domain/records.ts';
import { textOf } from '../../formats/tables/table.ts';
import { headerKey } from '../../text/names.ts';
import type { Field } from '../fields.ts';
import type { ColumnMeaning } from '../settings.ts';
import { isComparison, isDetection, isMeasurement, mostly, NON_DETECT } from './column-content.ts';
import { headerWords } from './header-names.ts';
import { concentrationIn, splitHeader } from './header-unit.ts';
import { type Column, hasField, isUnrecognised, kindOf, type Sheet } from './plan-columns.ts';
import { COMMON_ANALYTE, RESEMBLES, RESEMBLES_ANALYTE, RESEMBLES_DATE, RESEMBLES_ID } from './resemblances.ts';

/** A column that would become an attribute, though it seems to hold something that decides a verdict. */
export interface Doubt {
  column: Column;
  /** Completes "This column …". */
  because: string;
  suggestion: ColumnMeaning;
}

type ReadVerdict = (text: string) => StatedVerdict | null;

const DECISIVE: readonly string[] = ['analyte', 'value', 'unit', 'limit', 'verdict', 'sample_verdict'];
const YES_OR_NO = /^(?:y|n|yes|no|true|false|0|1|x|是|否)$/i;
const SECOND_RESULT =
  /\b(?:re ?test|repeat|confirm|correct|second|duplicate)\w* (?:result|value)|^(?:result|value) ?2$|[复複][检檢测測验驗].*(?:[结結]果|值)/;
const STATED_LIMIT = /^(?:[≤≥≦≧]|[<>]=|不得|n\s*=\s*\d)/;

/** `isSettled` tells of an attribute that the program already holds, which needs no second look. */
export function findDoubts(sheet: Sheet, readVerdict: ReadVerdict, isSettled: (header: string) => boolean): Doubt[] {
  const doubts: Doubt[] = [];
  const has = (...fields: (Field | 'results')[]) =>
    hasField(sheet, ...fields) || doubts.some(({ suggestion }) => fields.includes(suggestion as Field));

  for (const column of sheet.columns) {
    if (column.examples.length === 0) continue;
    const doubt =
      doubtOfRival(column, sheet) ??
      (isUnrecognised(column) && !isSettled(column.header)
        ? (doubtOfVerdict(column, sheet, has, readVerdict) ??
          doubtOfMeasurement(column, sheet, has) ??
          doubtOfFinding(column, sheet, has) ??
          doubtOfName(column, has))
        : null);
    if (doubt) doubts.push({ column, ...doubt });
  }
  return doubts;
}

/** The likeliest column for a sampling date, where none is recognised. */
export function likelyDateColumn(sheet: Sheet): Column | undefined {
  const candidates = sheet.columns.filter(isUnrecognised);
  const isDate = (text: string) =>
    /\d\D+\d/.test(text) && 'date' in readDate(text, { order: /^\d\d?\D(?:1[3-9]|[23]\d)/.test(text) ? 'mdy' : 'dmy' });
  const named = candidates.filter(({ header }) => RESEMBLES_DATE.test(headerWords(header)));
  return [...named, ...candidates].find(({ examples }) => mostly(examples, isDate)) ?? named[0];
}

type Reason = Omit<Doubt, 'column'> | null;
type Has = (...fields: (Field | 'results')[]) => boolean;

function doubtOfRival(column: Column, sheet: Sheet): Reason {
  const { displacedFrom, meaning } = column;
  if (displacedFrom && DECISIVE.includes(displacedFrom)) {
    const isSamples = displacedFrom === 'verdict' && !hasField(sheet, 'sample_verdict');
    return { because: `is a second ${displacedFrom} column`, suggestion: isSamples ? 'sample_verdict' : 'ignore' };
  }
  if (meaning === 'limit' && !hasField(sheet, 'value') && analyteColumns(sheet).length > 1) {
    const [analyte] = analytesBefore(column, sheet);
    return {
      because: 'holds one limit for several analytes',
      suggestion: { analyte: analyte ?? analyteColumns(sheet)[0]!.header, holds: 'limit' },
    };
  }
  return null;
}

function doubtOfVerdict(column: Column, sheet: Sheet, has: Has, readVerdict: ReadVerdict): Reason {
  const { examples, header, index } = column;
  const hasVerdicts = has('verdict', 'sample_verdict', 'assessment');
  const analyte = ownerOf(column, sheet, RESEMBLES.verdict);
  const field = has('verdict') || !has('analyte') ? 'sample_verdict' : 'verdict';
  const suggestion: ColumnMeaning = analyte ? { analyte, holds: 'verdict' } : has(field) ? 'ignore' : field;

  if (mostly(examples, readVerdict, 0.6)) {
    const holdsFailure = () => sheet.table.rows.some((row) => row[index] && readVerdict(textOf(row[index])) === 'fail');
    const isAside = hasVerdicts || (has('limit') && /comment|remark|note|备注|備註/i.test(header));
    if (!isAside || holdsFailure()) return { because: 'holds verdicts', suggestion };
  }
  const isNamedSo = RESEMBLES.verdict.test(headerWords(header)) || isMisspelling(header, 'verdict');
  const isWords =
    mostly(examples, (text) => YES_OR_NO.test(text) || !isMeasurement(text)) && new Set(examples).size <= 6;
  return !hasVerdicts && isNamedSo && isWords ? { because: 'is named like a verdict', suggestion } : null;
}

function doubtOfMeasurement(column: Column, sheet: Sheet, has: Has): Reason {
  const { examples, header, index } = column;
  const words = headerWords(header);
  const statesLimits = mostly(examples, (text) => STATED_LIMIT.test(text), 0.5);
  if (!statesLimits && !mostly(examples, (text) => isMeasurement(text) || STATED_LIMIT.test(text), 0.5)) return null;
  const unit = column.unit ?? concentrationIn(header);
  const isLong = has('analyte', 'analyte_code', 'failed_analyte');

  if (RESEMBLES.lod.test(words)) return null;
  if (statesLimits || RESEMBLES.limit.test(words) || isMisspelling(header, 'limit')) {
    const analyte = isLong ? undefined : ownerOf(column, sheet, RESEMBLES.limit);
    if (analyte) return { because: 'looks like a limit', suggestion: { analyte, holds: 'limit' } };
    const hasAmounts = isLong || has('value') || analyteColumns(sheet).length > 0;
    return (hasAmounts || unit) && !has('limit') ? { because: 'looks like a limit', suggestion: 'limit' } : null;
  }

  const holdsNonDetects =
    examples.some((text) => NON_DETECT.test(text)) && examples.some((text) => /\d|[检檢]/.test(text));
  const isNamedSo = RESEMBLES.value.test(words) || isMisspelling(header, 'value');
  if (has('value', 'results')) {
    if (has('value') && SECOND_RESULT.test(words))
      return { because: 'looks like a second result', suggestion: 'retest_value' };
    const follows = ['value', 'unit'].includes(sheet.columns[index - 1]?.meaning as string);
    const judgesNothing = !has('limit', 'verdict', 'sample_verdict', 'results');
    return follows && judgesNothing ? { because: 'stands where a limit would', suggestion: 'limit' } : null;
  }
  if (isLong)
    return isNamedSo || unit || holdsNonDetects ? { because: 'looks like measured values', suggestion: 'value' } : null;

  if (isNamedSo && has('unit', 'limit')) return { because: 'looks like measured values', suggestion: 'value' };

  const analyte = analyteIn(header, RESEMBLES.value);
  const isAnalyte = COMMON_ANALYTE.test(headerWords(analyte || header));
  if (!unit && !holdsNonDetects && !isAnalyte) return null;
  const hasAnalyteCandidate = sheet.columns.some(
    (other) =>
      isUnrecognised(other) &&
      RESEMBLES_ANALYTE.test(headerWords(other.header)) &&
      !mostly(other.examples, isMeasurement),
  );
  const suggestion: ColumnMeaning =
    hasAnalyteCandidate && !isAnalyte ? 'value' : { analyte: analyte || header, ...(unit && { unit }) };
  return { because: 'looks like measured values', suggestion };
}

function doubtOfFinding({ examples, header }: Column, sheet: Sheet, has: Has): Reason {
  if (has('value') && mostly(examples, isComparison, 1)) {
    return {
      because: 'holds signs, which may be those of the limit or of the value ("qualifier")',
      suggestion: 'limit_qualifier',
    };
  }
  const isTest = analyteColumns(sheet).length > 0 && mostly(examples, isDetection);
  return isTest ? { because: 'looks like the results of a test', suggestion: { analyte: header } } : null;
}

function doubtOfName({ examples, header }: Column, has: Has): Reason {
  const words = headerWords(header);
  if (has('value') && !has('unit') && mostly(examples, (text) => concentrationIn(text) === text)) {
    return { because: 'holds units', suggestion: 'unit' };
  }
  const lacksAnalyte = has('value') && !has('analyte', 'analyte_code', 'failed_analyte');
  if (lacksAnalyte && (RESEMBLES_ANALYTE.test(words) || isMisspelling(header, 'analyte'))) {
    return { because: 'looks like the analyte', suggestion: 'analyte' };
  }
  if (
    !has('sample_id') &&
    (RESEMBLES_ID.test(words) || isMisspelling(header, 'sampleid')) &&
    mostly(examples, (text) => /\d/.test(text))
  ) {
    return { because: "looks like the sample's id", suggestion: 'sample_id' };
  }
  return null;
}

function isMisspelling(header: string, name: string): boolean {
  const key = headerKey(header);
  const isTransposed = key.length === name.length && [...key].sort().join() === [...name].sort().join();
  return distance(key, name) <= (isTransposed ? 2 : 1);
}

function analyteColumns(sheet: Sheet): Column[] {
  return sheet.columns.filter((column) => kindOf(column) === 'result');
}

function analytesBefore(column: Column, sheet: Sheet): string[] {
  return sheet.columns
    .slice(0, column.index)
    .flatMap(({ meaning }) => (typeof meaning === 'object' && 'analyte' in meaning ? [meaning.analyte] : []))
    .reverse();
}

/** The `Lead` of `Lead limit`, if another column is about lead too. */
function ownerOf(column: Column, sheet: Sheet, role: RegExp): string | undefined {
  const analyte = analyteIn(column.header, role);
  const isAbout = (other: Column) =>
    other !== column && headerKey(analyteIn(other.header, RESEMBLES.value)) === headerKey(analyte);
  return analyte && sheet.columns.some((other) => isAbout(other) && mostly(other.examples, isMeasurement, 0.5))
    ? analyte
    : undefined;
}

/** What is left of a header without its unit and the words for its role. */
function analyteIn(header: string, role: RegExp): string {
  const split = splitHeader(header);
  const name = split && concentrationIn(split.note) ? split.name : header;
  const chinese =
    /^(?:重金[属屬])?(?:[检檢][测測验驗])?(?:[残殘]留量)?(.+?)(?:含量|[残殘]留量|(?:[检檢][测測验驗])?[结結]果|限量值?|限值|[标標][准準]值|判定)$/.exec(
      name,
    );
  if (chinese) return chinese[1]!.trim();
  return name
    .split(/[\s_]+/)
    .filter((word) => /\p{Script=Han}/u.test(word) || !role.test(word.toLowerCase()))
    .join(' ');
}
