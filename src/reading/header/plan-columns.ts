import type { StatedVerdict } from '../../domain/records.ts';
import { isKnownUnit } from '../../domain/results/units.ts';
import type { Table } from '../../formats/tables/table.ts';
import { headerKey } from '../../text/names.ts';
import type { Field, Meaning } from '../fields.ts';
import { looksPacked } from '../packed/unpack.ts';
import type { ColumnMeaning } from '../settings.ts';
import { signOfFlag } from '../table/result-flags.ts';
import { findAnalyteColumns } from './analyte-headers.ts';
import { cellsToExamine, isComparison, isDetection, isLimitSign, isMeasurement, mostly } from './column-content.ts';
import type { Header, Heading } from './find-header.ts';
import { headerWords } from './header-names.ts';
import { concentrationIn, splitHeader } from './header-unit.ts';
import { fieldByLooseName } from './loose-names.ts';
import { MAPPED, type Recognised } from './recognise.ts';
import { RESEMBLES } from './resemblances.ts';

export interface Column extends Recognised {
  index: number;
  header: string;
  /** Some of its filled cells. */
  examples: string[];
  /** For a limit or a detection limit with a unit column of its own. */
  unitColumn?: Column;
  /** The field that its name claims, where another column has a better claim. */
  displacedFrom?: Meaning;
}

/** A table whose header was found, and what each of its columns means. */
export interface Sheet {
  table: Table;
  header: Header;
  columns: Column[];
}

/** Laboratory systems give these twice, as the standard's and as applied. In each row the first one filled counts. */
const MAY_REPEAT: readonly ColumnMeaning[] = [
  'limit',
  'lower_limit',
  'lod',
  'limit_unit',
  'lod_unit',
  'results',
  'attribute',
  'ignore',
];
const TAKES_OWN_UNIT: readonly ColumnMeaning[] = ['limit', 'lower_limit', 'upper_limit', 'lod', 'loq'];
const UNRECOGNISED = Number.POSITIVE_INFINITY;

export function planColumns(
  table: Table,
  header: Header,
  recognise: (header: string) => Recognised | null,
  readVerdict: (text: string) => StatedVerdict | null,
): Sheet {
  const columns = header.headings.map((heading, index): Column => {
    const known = recognise(heading.name) ?? unrecognised(heading);
    const examples = cellsToExamine(table, header.firstDataRow, index);
    return { ...known, unit: known.unit ?? heading.unit, index, header: heading.name, examples };
  });
  const sheet = { table, header, columns };
  for (const column of columns.filter(isUnrecognised)) {
    const field = fieldByLooseName(column, (...fields) => hasField(sheet, ...fields), readVerdict);
    const isTaken =
      field === 'verdict' && columnsOf(sheet, 'value').some(({ examples }) => mostly(examples, readVerdict));
    if (field && !isTaken) Object.assign(column, { meaning: field, rank: 0 });
  }
  for (const column of columns.filter(({ rank }) => rank !== MAPPED)) {
    if (isMisnamed(column, sheet)) Object.assign(column, { meaning: 'attribute', rank: UNRECOGNISED });
    column.meaning = meaningByContent(column, sheet, readVerdict);
  }
  pairUnitColumns(columns);
  settleRivals(columns, recognise);
  if (!hasField(sheet, 'analyte', 'analyte_code', 'failed_analyte', 'results')) {
    findAnalyteColumns(columns.filter((column) => isUnrecognised(column) && column.meaning === 'attribute'));
  }
  return sheet;
}

export function columnsOf(sheet: Sheet, meaning: Meaning): Column[] {
  return sheet.columns.filter((column) => column.meaning === meaning).sort((a, b) => a.rank - b.rank);
}

export function hasField(sheet: Sheet, ...fields: (Field | 'results')[]): boolean {
  return sheet.columns.some((column) => fields.includes(kindOf(column) as Field));
}

/** A meaning in one word: `result` for a column about one analyte, `results` for packed cells. */
export function kindOf({ meaning }: Pick<Column, 'meaning'>): Meaning | 'result' {
  if (typeof meaning === 'string') return meaning;
  if ('attribute' in meaning) return 'attribute';
  return 'analyte' in meaning ? 'result' : 'results';
}

export function isUnrecognised(column: Column): boolean {
  return column.rank === UNRECOGNISED && (column.meaning === 'attribute' || column.meaning === 'ignore');
}

function unrecognised({ name, isUnnamed }: Heading): Recognised {
  const note = splitHeader(name)?.note;
  return { meaning: isUnnamed ? 'ignore' : 'attribute', rank: UNRECOGNISED, unit: note && concentrationIn(note) };
}

function meaningByContent(column: Column, sheet: Sheet, readVerdict: (text: string) => StatedVerdict | null) {
  const { meaning, examples, index } = column;
  if (meaning === 'attribute' && hasField(sheet, 'value') && mostly(examples, isLimitSign, 1)) {
    if (RESEMBLES.limit.test(headerWords(column.header)) || !examples.some(isComparison)) return 'limit_qualifier';
    if (!mayQualifyLimit(column, sheet)) return 'qualifier';
  }
  const mayPack = ['attribute', 'value', 'analyte', 'failed_analyte'].includes(meaning as string);
  if (mayPack && mostly(examples, looksPacked, 0.5)) return 'results';
  // 检验结果 and "Result" head measurements in one file and verdicts in the next.
  if (meaning === 'value' && column.rank > 0 && mostly(examples, readVerdict) && !examples.some(isMeasurement)) {
    return sheet.columns.some((other) => other.meaning === 'verdict') ? 'sample_verdict' : 'verdict';
  }
  if (meaning === 'sample_verdict' && examples.some(isMeasurement) && !examples.some(readVerdict)) return 'value';
  // A verdict that spans the rows of several results is their sample's.
  if (meaning === 'verdict' && sheet.table.mergedRows?.has(index) && !hasField(sheet, 'sample_verdict')) {
    const merged = [...sheet.table.mergedRows.get(index)!];
    if (merged.some((row) => row >= sheet.header.firstDataRow)) return 'sample_verdict';
  }
  return meaning;
}

/** A `<` beside the limit may be the limit's. Joined to the value, it would make a failure a non-detect. */
function mayQualifyLimit({ header, index }: Column, sheet: Sheet): boolean {
  const [before, after] = [sheet.columns[index - 1]?.meaning, sheet.columns[index + 1]?.meaning];
  return (
    (after === 'limit' || (before === 'limit' && after !== 'value')) && !/qualif|result|flag|结果|結果/i.test(header)
  );
}

/** Short names have other meanings: 单位 is also an organisation, and "No." also a sample's id. */
function isMisnamed(column: Column, sheet: Sheet): boolean {
  const { meaning, examples } = column;
  if (examples.length === 0) return false;
  if (meaning === 'unit') return !hasField(sheet, 'value') && !examples.some(isKnownUnit);
  if (meaning === 'qualifier')
    return (
      !hasField(sheet, 'value') ||
      !examples.some((text) => isComparison(text) || signOfFlag(text)) ||
      mayQualifyLimit(column, sheet)
    );
  if (meaning === 'limit_qualifier') return !examples.some(isLimitSign);
  if (meaning === 'retest_value')
    return (
      !hasField(sheet, 'value') || !examples.some((text) => /\d/.test(text) || isMeasurement(text) || isDetection(text))
    );
  if (meaning === 'row_number') return !mostly(examples, (text) => /^[1-9]\d{0,6}(?:\.0?)?$/.test(text), 0.5);
  return meaning === 'result_type' && !mostly(examples, (text) => /^[a-z]{3}$/i.test(text), 0.5);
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
      const twin = recognise(column.header.replace(/ #\d+$/, ''))?.meaning;
      if (typeof twin === 'string' && twin !== 'attribute' && twin !== 'ignore') column.displacedFrom = twin;
    }
    if (typeof meaning !== 'string' || MAY_REPEAT.includes(meaning)) continue;
    if (taken.has(meaning)) Object.assign(column, { meaning: 'attribute', displacedFrom: meaning });
    taken.add(meaning);
  }
}
