import { distance } from 'fastest-levenshtein';
import { readDate } from '../../domain/dates.ts';
import { findRole } from '../../domain/samples/roles.ts';
import { headerKey } from '../../text/names.ts';
import { readStatus, readYesOrNo } from '../marks.ts';
import type { ColumnMeaning } from '../settings.ts';
import { analyteIn, ownerOf } from './analyte-headers.ts';
import { isDetection, isMeasurement, isName, mostly, NON_DETECT, saysOnlyReceived } from './column-content.ts';
import { groupsSamples, likenessToLimit, passesFailures } from './evidence.ts';
import { CODE_HEADER, headerWords } from './header-names.ts';
import { concentrationIn } from './header-unit.ts';
import { findMarker } from './marker-columns.ts';
import { MAPPED } from './recognise.ts';
import {
  COMMON_ANALYTE,
  NAMES_LEGAL_LIMIT,
  RESEMBLES,
  RESEMBLES_ANALYTE,
  RESEMBLES_DATE,
  RESEMBLES_ID,
  RESEMBLES_OTHER_DATE,
} from './resemblances.ts';
import {
  ANALYTE_FIELDS,
  type CellReaders,
  type Column,
  hasField,
  isUnrecognised,
  type Kind,
  kindOf,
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
  /** Counts the columns already suggested, too. */
  has(...kinds: Kind[]): boolean;
}

const DECISIVE: readonly Kind[] = ['analyte', 'value', 'unit', 'limit', 'verdict', 'sample_verdict'];
const SECOND_RESULT =
  /\b(?:re ?test|repeat|confirm|correct|second|duplicate)\w* (?:result|value)|^(?:result|value) ?2$|[复複][检檢测測验驗].*(?:[结結]果|值)/;
const STATED_LIMIT = /^(?:[≤≥≦≧]|[<>]=|不得|n\s*=\s*\d)/;

const doubt = (resembles: Kind, isBorneOut: boolean, suggestion = resembles as ColumnMeaning): Resemblance =>
  isBorneOut ? { resembles, suggestion } : { resembles };

/** `isSettled` tells of an attribute that the program already holds. Only new marks in its cells raise a doubt. */
export function findDoubts(sheet: Sheet, readers: CellReaders, isSettled: (header: string) => boolean): Doubt[] {
  const doubts: Doubt[] = [];
  const has = (...kinds: Kind[]) =>
    hasField(sheet, ...kinds) ||
    doubts.some(({ suggestion }) => suggestion && kinds.includes(kindOf({ meaning: suggestion })));
  const survey = { ...readers, sheet, has };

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
  return doubts;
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
  const analyte = ownerOf(column, sheet, RESEMBLES.verdict);
  const field = has('verdict') || !has(...ANALYTE_FIELDS) ? 'sample_verdict' : 'verdict';
  const suggestion: ColumnMeaning = analyte ? { analyte, holds: 'verdict' } : field;

  if (mostly(examples, readVerdict, 0.6)) {
    const isAside = hasVerdicts || (has('limit') && /comment|remark|note|备注|備註/i.test(header));
    if (isAside && ![...words, ...examples].some((text) => readVerdict(text) === 'fail')) return null;
    const isBorneOut =
      (analyte !== undefined || !has(field)) &&
      !examples.every(saysOnlyReceived) &&
      !passesFailures(column, sheet, survey);
    return doubt('verdict', isBorneOut, suggestion);
  }
  const isNamedSo = RESEMBLES.verdict.test(headerWords(header)) || isMisspelling(header, 'verdict');
  const isFewWords = words.length <= 6 && mostly(words, (word) => readYesOrNo(word) || isName(word));
  return !hasVerdicts && isNamedSo && isFewWords && !words.every(readStatus) && !words.every(isDetection)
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

  const analyte = listsResults(sheet) ? undefined : ownerOf(column, sheet, RESEMBLES.limit);
  if (has('limit') && !analyte) return null;
  const standsLikeOne =
    ['value', 'unit'].includes(sheet.columns[index - 1]?.meaning as string) && !has(...VERDICT_FIELDS);
  const isNamedSo = NAMES_LEGAL_LIMIT.test(name) || isMisspelling(header, 'limit');
  if (!statesLimits && !isNamedSo && !RESEMBLES.limit.test(name) && !standsLikeOne) return null;

  const likeness = likenessToLimit(column, sheet);
  if (likeness === 'copies-result' && !isNamedSo && !RESEMBLES.limit.test(name)) return null;
  const isSure = statesLimits || isNamedSo || (analyte !== undefined && likeness !== 'varies');
  const isBorneOut = likeness === 'fits' || (isSure && likeness !== 'copies-result');
  if (analyte) return doubt('limit', isBorneOut, { analyte, holds: 'limit' });
  return doubt('limit', isBorneOut && valueColumns(sheet).length === 1);
}

function asValues(column: Column, { sheet, has }: Survey): Resemblance {
  const { examples, header } = column;
  const name = headerWords(header);
  const isLong = has(...ANALYTE_FIELDS);
  if (mostly(examples, isDetection) && !examples.every((text) => /^nd$/i.test(text)) && !has('value', 'results')) {
    return doubt('value', true, isLong ? 'value' : { analyte: header });
  }
  if (!mostly(examples, isMeasurement, 0.5) || RESEMBLES.lod.test(name) || RESEMBLES.limit.test(name)) return null;
  if (has('value', 'results')) {
    // A repeat or a duplicate is no retest, and mapped as one it would overrule the first result.
    return has('value') && SECOND_RESULT.test(name) ? doubt('retest_value', /re ?test|[复複]/.test(name)) : null;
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
  if (!has('unit')) return doubt('unit', true);
  // A second column of units may be the limit's, and then the two can't be compared without it.
  return has('limit') && !has('limit_unit') && RESEMBLES.unit.test(headerWords(header))
    ? { resembles: 'limit_unit' }
    : null;
}

function asAnalyte(column: Column, { has }: Survey): Resemblance {
  return has('value') && !has(...ANALYTE_FIELDS) && namesAnalytes(column) ? doubt('analyte', true) : null;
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
