import { isKnownUnit } from '../../domain/results/units.ts';
import type { Table } from '../../formats/tables/table.ts';
import { headerKey } from '../../text/names.ts';
import type { Meaning } from '../fields.ts';
import { readFlag, readYesOrNo } from '../marks.ts';
import { looksPacked } from '../packed/unpack.ts';
import type { ColumnMeaning } from '../settings.ts';
import { findAnalyteColumns } from './analyte-headers.ts';
import { cellsToExamine, isDetection, isLimitSign, isMeasurement, mostly, wordsIn } from './column-content.ts';
import type { Header, Heading } from './find-header.ts';
import { concentrationIn, splitHeader } from './header-unit.ts';
import { fieldByLooseName, isLooseVerdict } from './loose-names.ts';
import { findMarker } from './marker-columns.ts';
import { MAPPED, type Recognised } from './recognise.ts';
import {
  type CellReaders,
  type Column,
  hasField,
  isUnrecognised,
  listsResults,
  type Sheet,
  UNRECOGNISED,
} from './sheet.ts';

/** Laboratory systems give some of these twice, as the standard's and as applied. In each row the first one filled counts. */
const MAY_REPEAT: readonly ColumnMeaning[] = [
  'limit',
  'lower_limit',
  'lod',
  'limit_unit',
  'lod_unit',
  'subsample',
  'qualifier',
  'row_status',
  'results',
  'attribute',
  'ignore',
];
const TAKES_OWN_UNIT: readonly ColumnMeaning[] = ['limit', 'lower_limit', 'upper_limit', 'lod', 'loq'];

/** Says what each column means: by its mapping, or else by its name where the cells bear that out, or else by its cells. */
export function planColumns(
  table: Table,
  header: Header,
  recognise: (header: string) => Recognised | null,
  readers: CellReaders,
): Sheet {
  const columns = header.headings.map((heading, index): Column => {
    const known = recognise(heading.name) ?? unrecognised(heading);
    const examples = cellsToExamine(table, header.firstDataRow, index);
    const words = wordsIn(table, header.firstDataRow, index);
    return { ...known, unit: known.unit ?? heading.unit, index, header: heading.name, examples, words };
  });
  const sheet = { table, header, columns };
  const open = () => columns.filter((column) => isUnrecognised(column) && column.meaning === 'attribute');
  const settle = (column: Column, meaning?: Meaning) => meaning && Object.assign(column, { meaning, rank: 0 });

  for (const column of open()) settle(column, fieldByLooseName(column, sheet));
  for (const column of columns.filter(({ rank }) => rank !== MAPPED)) {
    column.meaning = meaningByContent(column, sheet, readers);
    if (isMisnamed(column, sheet)) Object.assign(column, { meaning: 'attribute', rank: UNRECOGNISED });
  }
  pairUnitColumns(columns);
  if (!listsResults(sheet)) findAnalyteColumns(open());
  for (const column of open()) {
    const marker = findMarker(column, sheet);
    if (marker?.confidence === 'certain') settle(column, marker.field);
  }
  // Last, because it is held against the results as the other columns give them.
  for (const column of open()) {
    if (isLooseVerdict(column, sheet, readers)) settle(column, verdictField(column, sheet));
  }
  settleRivals(columns, recognise);
  return sheet;
}

function unrecognised({ name, isUnnamed }: Heading): Recognised {
  const note = splitHeader(name)?.note;
  return { meaning: isUnnamed ? 'ignore' : 'attribute', rank: UNRECOGNISED, unit: note && concentrationIn(note) };
}

function meaningByContent(column: Column, sheet: Sheet, { readVerdict }: CellReaders): ColumnMeaning {
  const { meaning, examples } = column;
  const mayPack = ['attribute', 'value', 'analyte', 'failed_analyte'].includes(meaning as string);
  if (mayPack && mostly(examples, looksPacked, 0.5)) return 'results';
  // 检验结果 and "Result" head measurements in one file and verdicts in the next.
  if (meaning === 'value' && column.rank > 0 && mostly(examples, readVerdict) && !examples.some(isMeasurement)) {
    return hasField(sheet, 'verdict') ? 'sample_verdict' : 'verdict';
  }
  if (meaning === 'sample_verdict' && examples.some(isMeasurement) && !examples.some(readVerdict)) return 'value';
  if (meaning === 'retest' && !examples.every((text) => readFlag('retest', text))) return 'retest_value';
  return meaning === 'verdict' ? verdictField(column, sheet) : meaning;
}

/** A verdict that spans the rows of several results is their sample's. */
function verdictField({ index }: Column, sheet: Sheet): Meaning {
  const isMerged = [...(sheet.table.mergedRows?.get(index) ?? [])].some((row) => row >= sheet.header.firstDataRow);
  return isMerged && !hasField(sheet, 'sample_verdict') ? 'sample_verdict' : 'verdict';
}

/** Short names have other meanings: 单位 is also an organisation, and "No." also a sample's id. */
function isMisnamed({ meaning, examples }: Column, sheet: Sheet): boolean {
  if (examples.length === 0) return false;
  const hasValues = hasField(sheet, 'value');
  switch (meaning) {
    case 'unit':
      return !hasValues && !examples.some(isKnownUnit);
    // An "Operator" may be a person, or the sign of the limit, so these are told by their cells like any other column.
    case 'qualifier':
      return true;
    case 'detected':
    case 'not_detected':
      return !hasValues || !examples.every(readYesOrNo);
    case 'limit_qualifier':
      return !examples.some((text) => isLimitSign(text) || /^W\d{3}A$/i.test(text));
    case 'retest_value':
      return !hasValues || !examples.some((text) => /\d/.test(text) || isMeasurement(text) || isDetection(text));
    case 'part_of_sum':
      return !mostly(examples, (text) => readFlag('part_of_sum', text));
    case 'subsample':
      return (
        !mostly(examples, (text) => /\d|^\w{1,3}$|\s\w$/.test(text)) ||
        examples.some((text) => /^(?:<|0[.,]\d)/.test(text))
      );
    case 'failed_analyte':
      return mostly(examples, (text) => /^\d+$/.test(text));
    case 'row_number':
      return !mostly(examples, (text) => /^[1-9]\d{0,6}(?:\.0?)?$/.test(text), 0.5);
    case 'result_type':
      return !mostly(examples, (text) => /^(?:[a-z]{3}|VT\d{3}A)$/i.test(text), 0.5);
    default:
      return false;
  }
}

/** 最大允许限单位 belongs to 最大允许限, and a second "Unit" to the limit on its left. */
function pairUnitColumns(columns: Column[]): void {
  for (const column of columns.filter(({ meaning }) => TAKES_OWN_UNIT.includes(meaning))) {
    const names = ['unit', 'units', '单位', '單位'].map((word) => headerKey(column.header + word));
    const next = columns[column.index + 1];
    const unitColumn =
      columns.find(({ header }) => names.includes(headerKey(header))) ??
      (next && /^(?:units?|单位|單位) #\d+$/i.test(next.header) ? next : undefined);
    if (!unitColumn || unitColumn.rank === MAPPED) continue;
    column.unitColumn = unitColumn;
    unitColumn.meaning = column.meaning === 'lod' || column.meaning === 'loq' ? 'lod_unit' : 'limit_unit';
  }
}

/** Of two columns that claim one field, the one with the surer name keeps it, unless it is empty. */
function settleRivals(columns: Column[], recognise: (header: string) => Recognised | null): void {
  const taken = new Set<Meaning>();
  const isEmpty = (column: Column) => Number(column.examples.length === 0);
  for (const column of columns.toSorted((a, b) => isEmpty(a) - isEmpty(b) || Math.sign(a.rank - b.rank) || 0)) {
    const { meaning } = column;
    if (isUnrecognised(column) && / #\d+$/.test(column.header)) {
      const first = recognise(column.header.replace(/ #\d+$/, ''))?.meaning;
      if (typeof first === 'string' && first !== 'attribute' && first !== 'ignore') column.displacedFrom = first;
    }
    if (typeof meaning !== 'string' || MAY_REPEAT.includes(meaning)) continue;
    // A column that is mapped as a value is one more result in each row.
    if (meaning === 'value' && column.rank === MAPPED) continue;
    if (taken.has(meaning)) Object.assign(column, { meaning: 'attribute', displacedFrom: meaning });
    taken.add(meaning);
  }
}
