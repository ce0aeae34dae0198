import type { Field } from '../fields.ts';
import { readFlag, readQualifier, readStatus, readYesOrNo } from '../marks.ts';
import { isLimitSign } from './column-content.ts';
import { flagsLowValues } from './evidence.ts';
import { headerWords } from './header-names.ts';
import { isUnit } from './header-unit.ts';
import { RESEMBLES } from './resemblances.ts';
import { type Column, hasField, type Sheet, valueColumns } from './sheet.ts';

/** A column whose words change what a result means. It is read if that is `certain`, and otherwise asked about. */
export interface Marker {
  field: Field;
  /** `likely` is enough to suggest the field. */
  confidence: 'certain' | 'likely' | 'possible';
}

const NAMES_QUALIFIER =
  /qualif|\b(?:flags?|qual|sign|prefix|modifier|remark code)\b|censor|detect|result|结果|結果|标记/;
const NAMES_ROW_STATUS =
  /^(?:(?:row|record|result|data|test|analysis|report|validation|review) ?)?(?:status|state)$|^(?:记录|结果|数据|报告|审核)?(?:状态|狀態)$/;
const NAMES_NON_DETECT =
  /\b(?:non ?|not |un)detect|\b(?:nd|bdl|lt)\b|censor|(?:below|less than|<) ?(?:lo[dq]|m?dl|rl|detect)|未[检檢]出/;
const BASIS =
  /^(?:on )?(?:(?:dry|wet|fresh|whole|fat|lipid)[ -](?:weight|wt\.?|matter|basis)|[dwfl]\.?w\.?|B0\d\dA|[干乾湿濕鲜鮮][重基])$/i;

/** Known by its cells, so that no header can hide it. */
export function findMarker(column: Column, sheet: Sheet): Marker | null {
  const { words } = column;
  if (words.length === 0) return null;
  const name = headerWords(column.header);
  const marker = statusMarker(words, name);
  if (marker || valueColumns(sheet).length === 0) return marker;

  const isRetest = (word: string) => readFlag('retest', word) === 'yes' && !readYesOrNo(word);
  if (words.some(isRetest) && words.every((word) => readFlag('retest', word))) return certain('retest');
  const isBasis = words.some((word) => BASIS.test(word)) || /\bbasis\b/.test(name);
  if (isBasis && words.every((word) => BASIS.test(word) || /^(?:dry|wet|fresh|whole|fat|lipid)$/i.test(word))) {
    return certain('expressed_as');
  }
  if (hasField(sheet, 'value') && words.every(isUnit)) {
    if (RESEMBLES.lod.test(name)) return certain('lod_unit');
    if (RESEMBLES.limit.test(name)) return certain('limit_unit');
  }
  return signMarker(column, name, sheet) ?? detectionMarker(column, name, sheet);
}

const certain = (field: Field): Marker => ({ field, confidence: 'certain' });

function statusMarker(words: string[], name: string): Marker | null {
  const statuses = new Set(words.map(readStatus));
  const isOfRecords =
    statuses.has('void') || (statuses.has('refused') && (statuses.has('checked') || statuses.has('open')));
  if (isOfRecords && NAMES_ROW_STATUS.test(name)) return certain('row_status');
  // "Licence: invalid" or "Product: withdrawn" must not void a failure.
  if (isOfRecords && !statuses.has(null) && !/licen[cs]e|permit|certif|product|证|證/.test(name)) {
    return { field: 'row_status', confidence: 'likely' };
  }
  const isDoubtful = statuses.has('void') || (statuses.has('refused') && /stat[eu]|状态|狀態/.test(name));
  return isDoubtful ? { field: 'row_status', confidence: 'possible' } : null;
}

function signMarker(column: Column, name: string, sheet: Sheet): Marker | null {
  const { words, index } = column;
  const signs = words.map(readQualifier);
  const isNamedSo = NAMES_QUALIFIER.test(name);
  const isOneValue = hasField(sheet, 'value');
  if (isOneValue && words.every(isLimitSign)) {
    if (!signs.some(Boolean) || RESEMBLES.limit.test(name)) return certain('limit_qualifier');
    // A `<` beside the limit may be the limit's. Joined to the value, it would make a failure a non-detect.
    const [before, after] = [sheet.columns[index - 1]?.meaning, sheet.columns[index + 1]?.meaning];
    const isBesideLimit = after === 'limit' || (before === 'limit' && after !== 'value');
    if (isBesideLimit && !/qualif|result|flag|结果|結果/.test(name)) {
      return {
        field: flagsLowValues(column, sheet) && signs.includes('<') ? 'qualifier' : 'limit_qualifier',
        confidence: 'possible',
      };
    }
  }
  const changing = words.filter((_, at) => signs[at] !== null && signs[at] !== '=');
  // A few letters are other things too: ND is a state, and U an unknown origin.
  const isSpeltOut = changing.some((word) => !/^[a-z]{1,2}$/i.test(word));
  if (changing.length === 0) return null;
  if (isOneValue && signs.every(Boolean) && (isNamedSo || isSpeltOut)) return certain('qualifier');
  if (!isNamedSo && !isSpeltOut && signs.filter(Boolean).length * 2 < signs.length) return null;
  const isBorneOut = flagsLowValues(column, sheet);
  if (!isBorneOut && !isNamedSo && !isSpeltOut && !signs.every(Boolean)) return null;
  return { field: 'qualifier', confidence: isOneValue && isBorneOut ? 'likely' : 'possible' };
}

function detectionMarker(column: Column, name: string, sheet: Sheet): Marker | null {
  const field = NAMES_NON_DETECT.test(name)
    ? 'not_detected'
    : /detect|quantified|[检檢]出/.test(name)
      ? 'detected'
      : null;
  if (!field || !column.words.every(readYesOrNo)) return null;
  const nonDetect = field === 'detected' ? 'no' : 'yes';
  const isBorneOut =
    hasField(sheet, 'value') && flagsLowValues(column, sheet, (cell) => readYesOrNo(cell) === nonDetect);
  return { field, confidence: isBorneOut ? 'likely' : 'possible' };
}
