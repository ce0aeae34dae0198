import { distance } from 'fastest-levenshtein';
import { readDate } from '../../domain/dates.ts';
import { findRole } from '../../domain/samples/roles.ts';
import { headerKey } from '../../text/names.ts';
import { readQualifier, readStatus, readYesOrNo } from '../marks.ts';
import type { ColumnMeaning } from '../settings.ts';
import { analyteIn, ownerOf } from './analyte-headers.ts';
import { isDetection, isMeasurement, isName, mostly, NON_DETECT, saysOnlyReceived } from './column-content.ts';
import { agreementOnFailures, groupsSamples, likenessToLimit } from './evidence.ts';
import { CODE_HEADER, headerWords } from './header-names.ts';
import { concentrationIn } from './header-unit.ts';
import { findMarker } from './marker-columns.ts';
import { MAPPED } from './recognise.ts';
import {
  COMMON_ANALYTE,
  namesLimit,
  namesSecondResult,
  RESEMBLES,
  RESEMBLES_ANALYTE,
  RESEMBLES_CHECK,
  RESEMBLES_DATE,
  RESEMBLES_FAILED,
  RESEMBLES_ID,
  RESEMBLES_LOWER,
  RESEMBLES_OTHER_DATE,
} from './resemblances.ts';
import {
  ANALYTE_FIELDS,
  type CellReaders,
  type Column,
  hasField,
  isUnrecognised,
  type Kind,
  listsResults,
  type Sheet,
  VERDICT_FIELDS,
  valueColumns,
} from './sheet.ts';

/** A column that would become an attribute, though it may hold something that decides a verdict. */
export interface Doubt {
  column: Column;
  /** What it may hold. */
  resembles: Kind;
  /** Given only where the cells bear it out. */
  suggestion?: ColumnMeaning;
}

type Resemblance = Omit<Doubt, 'column'> | null;

interface Survey extends CellReaders {
  sheet: Sheet;
  has(...kinds: Kind[]): boolean;
}

const DECISIVE: readonly Kind[] = ['analyte', 'value', 'unit', 'limit', 'verdict', 'sample_verdict'];
const STATED_LIMIT = /^(?:[≤≥≦≧]|[<>]=|不得|n\s*=\s*\d)/;

const doubt = (resembles: Kind, isBorneOut: boolean, suggestion = resembles as ColumnMeaning): Resemblance =>
  isBorneOut ? { resembles, suggestion } : { resembles };

/** `isSettled` tells of an attribute that the program already holds. Only new marks in its cells raise a doubt. */
export function findDoubts(sheet: Sheet, readers: CellReaders, isSettled: (header: string) => boolean): Doubt[] {
  const doubts: Doubt[] = [];
  const survey = { ...readers, sheet, has: (...kinds: Kind[]) => hasField(sheet, ...kinds) };

  for (const column of sheet.columns) {
    if (column.examples.length === 0 || column.rank === MAPPED) continue;
    const checks = !isUnrecognised(column) ? [] : isSettled(column.header) ? [asMarker] : CHECKS;
    for (const check of [asRival, ...checks]) {
      const found = check(column, survey);
      if (!found) continue;
      doubts.push({ column, ...found });
      break;
    }
  }
  // The order of two columns is no reason to prefer one.
  const suggested = doubts.map(({ suggestion }) => suggestion);
  const hasRival = ({ suggestion }: Doubt) => suggested.indexOf(suggestion) !== suggested.lastIndexOf(suggestion);
  return doubts.map((each) => (hasRival(each) ? { ...each, suggestion: undefined } : each));
}

/** The likeliest column for a sampling date, where none is recognised. */
export function likelyDateColumn(sheet: Sheet): Column | undefined {
  const nameOf = ({ header }: Column) => headerWords(header);
  const candidates = sheet.columns.filter(
    (column) => isUnrecognised(column) && !RESEMBLES_OTHER_DATE.test(nameOf(column)),
  );
  const named = candidates.filter((column) => RESEMBLES_DATE.test(nameOf(column)));
  const isDate = (text: string) =>
    (['dmy', 'mdy'] as const).some((order) => 'date' in readDate(text, { order })) ||
    'date' in readDate(text, { calendar: 'roc' });
  return (
    [...named, ...candidates].find(({ examples }) =>
      mostly(examples, (text) => /\d\D+\d+\D+\d|\d\D+[a-z]\D+\d/i.test(text) && isDate(text)),
    ) ?? named.find(({ examples }) => mostly(examples, isDate))
  );
}

function asRival(column: Column, { sheet }: Survey): Resemblance {
  const { displacedFrom, meaning } = column;
  if (displacedFrom && DECISIVE.includes(displacedFrom)) {
    // As the sample's verdict it can add a failure, and hides none.
    return doubt(displacedFrom, displacedFrom === 'verdict' && !hasField(sheet, 'sample_verdict'), 'sample_verdict');
  }
  const isSharedByAnalytes = meaning === 'limit' && !hasField(sheet, 'value') && valueColumns(sheet).length > 1;
  return isSharedByAnalytes ? { resembles: 'limit' } : null;
}

function asMarker(column: Column, { sheet }: Survey): Resemblance {
  const marker = findMarker(column, sheet);
  return marker && doubt(marker.field, marker.confidence !== 'possible');
}

function asVerdict(column: Column, survey: Survey): Resemblance {
  const { sheet, has, readVerdict } = survey;
  const { examples, words, header } = column;
  const hasVerdicts = has(...VERDICT_FIELDS);
  const name = headerWords(header);
  const isNamedSo = RESEMBLES.verdict.test(name) || isMisspelling(header, 'verdict');
  const field = has('verdict') || !has(...ANALYTE_FIELDS) ? 'sample_verdict' : 'verdict';

  if (mostly(examples, readVerdict, 0.6)) {
    const holdsFailure = [...words, ...examples].some((text) => readVerdict(text) === 'fail');
    const isAside = hasVerdicts || (has('limit') && /comment|remark|note|备注|備註/i.test(header));
    if (isAside && !holdsFailure) return null;
    const analyte = ownerOf(column, sheet, RESEMBLES.verdict);
    const suggestion: ColumnMeaning = analyte ? { analyte, holds: 'verdict' } : field;
    const agreement = agreementOnFailures(column, sheet, survey);
    const isLikely = (holdsFailure || isNamedSo) && !RESEMBLES_CHECK.test(name) && !examples.every(saysOnlyReceived);
    const isBorneOut = agreement > 0 || (agreement === 0 && isLikely);
    return doubt('verdict', isBorneOut && (analyte !== undefined || !has(field)), suggestion);
  }
  const isFewWords = words.length <= 6 && mostly(words, (word) => readYesOrNo(word) || isName(word));
  return !hasVerdicts &&
    isNamedSo &&
    isFewWords &&
    !words.every((word) => /checked|open/.test(readStatus(word) ?? '')) &&
    !words.every(isDetection)
    ? { resembles: 'verdict' }
    : null;
}

function asLimit(column: Column, { sheet, has }: Survey): Resemblance {
  const { examples, header, index } = column;
  const name = headerWords(header);
  const statesLimits = mostly(examples, (text) => STATED_LIMIT.test(text), 0.5);
  const hasAmounts = valueColumns(sheet).some((values) =>
    values.examples.some((text) => /\d/.test(text) || NON_DETECT.test(text)),
  );
  if (!hasAmounts || RESEMBLES.lod.test(name) || !(statesLimits || mostly(examples, isMeasurement, 0.5))) return null;

  const isNamedSo = namesLimit(header) || isMisspelling(header, 'limit');
  const resemblesOne = statesLimits || isNamedSo || RESEMBLES.limit.test(name);
  const analyte = resemblesOne && !listsResults(sheet) ? ownerOf(column, sheet, RESEMBLES.limit) : undefined;
  const field = RESEMBLES_LOWER.test(name) ? 'lower_limit' : 'limit';
  if ((has(field) && !analyte) || (!resemblesOne && (has('limit', ...VERDICT_FIELDS) || !has('value')))) return null;

  const likeness = likenessToLimit(column, sheet);
  if (!resemblesOne) {
    // A recovery or a method's number can stand and behave just as a limit does.
    const standsLikeOne = ['value', 'unit'].includes(sheet.columns[index - 1]?.meaning as string);
    return likeness === 'fits' || (standsLikeOne && likeness === 'unclear') ? { resembles: 'limit' } : null;
  }
  const isSure = statesLimits || isNamedSo || (analyte !== undefined && likeness !== 'varies');
  const isBorneOut = isSure && likeness !== 'copies-result';
  if (analyte) return doubt('limit', isBorneOut && field === 'limit', { analyte, holds: 'limit' });
  return doubt('limit', isBorneOut && has('value'), field);
}

function asValues(column: Column, { sheet, has }: Survey): Resemblance {
  const { examples, header } = column;
  const name = headerWords(header);
  const isLong = has(...ANALYTE_FIELDS);
  if (
    mostly(examples, isDetection) &&
    !examples.every((text) => /^nd$/i.test(text)) &&
    !has('value', 'results') &&
    !RESEMBLES.lod.test(name)
  ) {
    return doubt('value', true, isLong ? 'value' : { analyte: header });
  }
  // Another test's outcome, beside the row's own result.
  if (
    mostly(examples, isDetection) &&
    column.words.some((word) => readQualifier(word) === 'detected' || /^pos|[阳陽]性/i.test(word))
  ) {
    return { resembles: 'value' };
  }
  if (!mostly(examples, isMeasurement, 0.5) || RESEMBLES.lod.test(name) || RESEMBLES.limit.test(name)) return null;
  if (has('value', 'results')) {
    if (!has('value') || !namesSecondResult(header)) return null;
    // A repeat or a duplicate is one more value, and only a retest overrules the first.
    return doubt(
      'retest_value',
      !/confirm|correct/.test(name),
      /re ?test|[复複]/.test(name) ? 'retest_value' : 'value',
    );
  }
  const unit = column.unit ?? concentrationIn(header);
  const holdsNonDetects =
    examples.some((text) => NON_DETECT.test(text)) && examples.some((text) => /\d|[检檢]/.test(text));
  const isNamedSo = RESEMBLES.value.test(name) || isMisspelling(header, 'value');
  const isNamedElsewhere = sheet.columns.some((other) => isUnrecognised(other) && namesAnalytes(other));
  if (isLong || (isNamedSo && (isNamedElsewhere || has('unit', 'limit'))))
    return isNamedSo || unit || holdsNonDetects ? doubt('value', true) : null;

  const analyte = analyteIn(header, RESEMBLES.value) || header;
  const isAnalyte = COMMON_ANALYTE.test(headerWords(analyte));
  if (!unit && !holdsNonDetects && !isAnalyte) return null;
  return doubt('value', true, isNamedElsewhere && !isAnalyte ? 'value' : { analyte, ...(unit && { unit }) });
}

function asUnit({ examples, header }: Column, { has }: Survey): Resemblance {
  if (!has('value') || !mostly(examples, (text) => concentrationIn(text) === text)) return null;
  if (!has('unit')) return doubt('unit', !RESEMBLES.lod.test(headerWords(header)));
  // A second column of units may be the limit's, and then the two can't be compared without it.
  return has('limit') && !has('limit_unit') && RESEMBLES.unit.test(headerWords(header))
    ? { resembles: 'limit_unit' }
    : null;
}

function asAnalyte(column: Column, { has }: Survey): Resemblance {
  if (!has('value') || has(...ANALYTE_FIELDS) || !namesAnalytes(column)) return null;
  return doubt('analyte', true, RESEMBLES_FAILED.test(headerWords(column.header)) ? 'failed_analyte' : 'analyte');
}

function asId(column: Column, { sheet, has }: Survey): Resemblance {
  const { examples, header } = column;
  const name = headerWords(header);
  if (has('sample_id') || findRole(header) || !mostly(examples, (text) => /\d/.test(text))) return null;
  if (RESEMBLES_ID.test(name) || isMisspelling(header, 'sampleid'))
    return doubt('sample_id', groupsSamples(column, sheet) !== false);
  // Left as an attribute, an id would part the results of one sample.
  const mayJoinResults = listsResults(sheet) && CODE_HEADER.test(name) && new Set(examples).size > 1;
  return mayJoinResults && groupsSamples(column, sheet) ? { resembles: 'sample_id' } : null;
}

const CHECKS = [asMarker, asVerdict, asValues, asLimit, asUnit, asAnalyte, asId];

function namesAnalytes({ header, examples }: Column): boolean {
  const isNamedSo = RESEMBLES_ANALYTE.test(headerWords(header)) || isMisspelling(header, 'analyte');
  return isNamedSo ? mostly(examples, isName) : mostly(examples, (text) => COMMON_ANALYTE.test(headerWords(text)), 0.5);
}

function isMisspelling(header: string, name: string): boolean {
  const key = headerKey(header);
  const isTransposed = key.length === name.length && [...key].sort().join() === [...name].sort().join();
  return distance(key, name) <= (isTransposed ? 2 : 1);
}
