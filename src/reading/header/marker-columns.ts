import { splitBasis } from '../../domain/results/basis.ts';
import { findRole } from '../../domain/samples/roles.ts';
import type { Field } from '../fields.ts';
import { readFlag, readQualifier, readStatus, readYesOrNo, voidingAnswer } from '../marks.ts';
import { isLimitSign } from './column-content.ts';
import { fitOfFlags } from './evidence.ts';
import { CODE_HEADER, headerWords } from './header-names.ts';
import { isUnit } from './header-unit.ts';
import { RESEMBLES } from './resemblances.ts';
import { type Column, hasField, type Sheet, valueColumns } from './sheet.ts';
import { headersOf } from './vocabulary.ts';

/** A column whose words may change what a result means. */
export interface Marker {
  field: Field;
  /** What is `certain` is read. What is `likely` is suggested, and what is `possible` is only asked about. */
  confidence: 'certain' | 'likely' | 'possible';
}

const NAMES_FLAGS = headersOf(
  'qualifiers?|qual|q|flags?|sign|prefix|modifier|remark|letter|censor\\w*|detect\\w*|vorzeichen|标记|符号',
  'condition|measurement|concentration|indicator|status',
);
const NAMES_NON_DETECTS = headersOf(
  'non ?detects?|not detected|undetected|nd|bdl|lt|cen|censored|below|less ?than|未[检檢]出',
  'flag|lo[dqr]|m?dl|rl|detection|reporting|limit|是否',
);
const NAMES_DETECTIONS = headersOf('detect|detected|detection|quantified|found|present|[检檢]出', 'flag|是否');
const NAMES_LIMIT_SIGN = headersOf(
  'limits?|mrl|spec|standard|限量|限值|标准值?',
  'sign|operator|qualifier|prefix|kind|符号',
);
const NAMES_STATUS = headersOf('status|state|状态|狀態', 'report|validation|review|报告|审核');
const NAMES_BASIS = /basis|speciation|(?:expressed|reported) (?:as|on)/;
const SAYS_BASIS = /weight|wt|matter|basis|^as |^[dwfl]\.?w\.?$|^B0\d\dA$|[重基计計]/i;

const certain = (field: Field): Marker => ({ field, confidence: 'certain' });
const asked = (field: Field, isBorneOut = false): Marker => ({ field, confidence: isBorneOut ? 'likely' : 'possible' });

/** The cells show that a column is one, so no header can hide it. Reading it unasked takes the header's word as well. */
export function findMarker(column: Column, sheet: Sheet): Marker | null {
  const { words, header } = column;
  const marker = statusMarker(column);
  if (marker || words.length === 0 || findRole(header) || valueColumns(sheet).length === 0) return marker;

  const name = headerWords(header);
  const isRetest = (word: string) => readFlag('retest', word) === 'yes' && !readYesOrNo(word);
  if (words.some(isRetest) && words.every((word) => readFlag('retest', word))) return certain('retest');
  const mayBeBasis = NAMES_BASIS.test(name) || words.some((word) => SAYS_BASIS.test(word));
  if (mayBeBasis && words.every((word) => splitBasis(`(${word})`).text === '')) return certain('expressed_as');
  if (hasField(sheet, 'value') && words.every(isUnit)) {
    if (RESEMBLES.lod.test(name)) return certain('lod_unit');
    if (RESEMBLES.limit.test(name)) return certain('limit_unit');
  }
  return words.every(readYesOrNo) ? detectionMarker(column, sheet) : signMarker(column, sheet);
}

/** A withdrawn product or a superseded standard must not void a failure, so the header has to be about the record. */
function statusMarker({ header, words, examples }: Column): Marker | null {
  const voiding = voidingAnswer(header);
  if (voiding && words.length > 0 && words.every(readYesOrNo)) {
    return voiding === 'yes' ? certain('row_status') : asked('row_status', /valid/i.test(header));
  }
  const statuses = new Set(words.map(readStatus));
  if (NAMES_STATUS(header)) {
    const isOfRecords = statuses.has('void') || (statuses.has('refused') && statuses.has('checked'));
    return isOfRecords ? certain('row_status') : statuses.has('refused') ? asked('row_status') : null;
  }
  if (words.some((word) => /^(?:retracted|void(?:ed)?)$/i.test(word))) return asked('row_status', true);
  const mayVoid = statuses.has('void') && !CODE_HEADER.test(headerWords(header));
  return mayVoid || examples.some((text) => /\bretracted\b/i.test(text)) ? asked('row_status') : null;
}

function signMarker(column: Column, sheet: Sheet): Marker | null {
  const { words, index, header } = column;
  const signs = words.map(readQualifier);
  const isNamedSo = NAMES_FLAGS(header);
  const isOneValue = hasField(sheet, 'value');
  const fit = () => (isOneValue ? fitOfFlags(column, sheet, (cell) => readQualifier(cell) === '<') : 'unclear');

  if (isOneValue && words.every(isLimitSign)) {
    if (!signs.some(Boolean) || NAMES_LIMIT_SIGN(header)) return certain('limit_qualifier');
    // "Result vs limit" is the outcome of the comparison, and no part of either side.
    if (RESEMBLES.limit.test(headerWords(header))) return asked('limit_qualifier');
    // A `<` beside the limit may be the limit's. Joined to the value, it would make a failure a non-detect.
    const [before, after] = [sheet.columns[index - 1]?.meaning, sheet.columns[index + 1]?.meaning];
    const isBesideLimit = after === 'limit' || (before === 'limit' && after !== 'value');
    if (!isBesideLimit || /qualif|result|flag|结果|結果/i.test(header)) return certain('qualifier');
    return fit() === 'fits' ? asked('qualifier', true) : asked('limit_qualifier');
  }

  const isKnown = isOneValue && signs.every(Boolean);
  if (!signs.some((sign) => sign !== null && sign !== '=' && (sign !== 'detected' || isNamedSo))) {
    const hasCodes = /qualif|flag|censor|remark/i.test(header) && words.every((word) => /^[A-Z]{1,2}$/.test(word));
    return isNamedSo && hasCodes && !isKnown ? asked('qualifier') : null;
  }
  if (isNamedSo || words.some((word) => /^[<＜]\s*\p{L}*$/u.test(word)))
    return isKnown ? certain('qualifier') : asked('qualifier');
  // Under any other header U may be an unknown origin, and "Not detected" the outcome of another test.
  const isSpeltOut = words.some((word, at) => signs[at] === '<' && /\s|[检檢]/.test(word));
  const found = isSpeltOut || signs.filter(Boolean).length * 2 > signs.length ? fit() : 'contradicted';
  return found === 'contradicted' ? null : asked('qualifier', isKnown && found === 'fits');
}

function detectionMarker(column: Column, sheet: Sheet): Marker | null {
  const { header } = column;
  const isNamedSo = NAMES_NON_DETECTS(header) || NAMES_DETECTIONS(header);
  if (!isNamedSo && !/detect|censor|[检檢]出/i.test(header)) return null;
  const field =
    NAMES_NON_DETECTS(header) || /non.?detect|not.?detect|censor|未/i.test(header) ? 'not_detected' : 'detected';
  if (!hasField(sheet, 'value')) return asked(field);
  const fit = fitOfFlags(column, sheet, (cell) => readYesOrNo(cell) === (field === 'detected' ? 'no' : 'yes'));
  if (fit === 'contradicted' && !isNamedSo) return null;
  return asked(field, fit === 'fits' || (isNamedSo && fit === 'unclear'));
}
