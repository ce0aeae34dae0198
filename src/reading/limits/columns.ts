import { splitBasis } from '../../domain/results/basis.ts';
import { isKnownUnit } from '../../domain/results/units.ts';
import { ROLE_NAMES } from '../../domain/samples/roles.ts';
import type { Table } from '../../formats/tables/table.ts';
import { plainForms } from '../../text/fold.ts';
import { headerKey, indexNames } from '../../text/names.ts';
import { FIELDS } from '../fields.ts';
import { cellsToExamine } from '../header/column-content.ts';
import { findHeader, type Header } from '../header/find-header.ts';
import { concentrationIn, isUnit, splitHeader } from '../header/header-unit.ts';
import type { LimitColumnMeaning, ReadingSettings } from '../settings.ts';
import type { LimitMeaning } from './fields.ts';

export interface LimitColumn {
  index: number;
  header: string;
  /** Undefined where the header is not recognised. */
  meaning?: LimitColumnMeaning;
  /** Lower is surer. */
  rank: number;
  /** A unit written in the header. */
  unit?: string;
  /** A basis written in the header, as in `Limit (dry weight)`. */
  basis?: string;
  examples: string[];
}

export interface LimitSheet {
  table: Table;
  header: Header;
  columns: LimitColumn[];
}

export const MAPPED = -1;

const findLimitField = indexNames<Exclude<LimitMeaning, 'ignore'>>({
  analyte: [
    ...FIELDS.analyte.headers,
    'residue|pesticide residue|pesticide residue name|active substance|active ingredient|chemical|chemical name',
    'chemical common name|agvet chemical|agricultural chemical|veterinary drug|pharmacologically active substance',
    '农药|農藥|农药名称|農藥名稱|农药中文名称|國際普通名稱|普通名稱|污染物|兽药名称|農薬名|農薬等|品目名|农药英文名称',
    'Wirkstoff|substance active|sustancia activa|농약명',
  ],
  limit: [
    ...FIELDS.limit.headers,
    'ml|mrls|mrl value|tolerances|maximum|max|最大限量|最大使用量|指标|基準値|残留基準値|parts per million|value',
    'Höchstgehalt|Rückstandshöchstgehalt|Grenzwert|LMR|teneur maximale|잔류허용기준',
  ],
  unit: [...FIELDS.limit_unit.headers, 'limit unit', ...FIELDS.unit.headers],
  food: [
    ...ROLE_NAMES.food,
    'food commodity|foods|foodstuffs|commodities|products|products to which MRLs apply|食品名|食品类别(名称)',
    'groups and examples of individual products to which the MRLs apply|作物類別|适用食品|food group|category',
    'Erzeugnis|Lebensmittel|denrée|alimento|식품명',
  ],
  from: [
    'valid from|effective from|effective date|effective|applies from|in force from|application date|start|start date',
    'from date|date from|since|date|生效日期|实施日期|實施日期|施行日|开始日期|起始日期',
  ],
  to: [
    'valid to|valid until|until|effective to|effective until|applies to date|end|end date|to date|date to|expiry date',
    'expires|expiration date|revocation date|expiration/revocation date|失效日期|废止日期|廢止日期|截止日期|结束日期',
  ],
  decimalMark: ['decimal mark'],
  lower_limit: [...FIELDS.lower_limit.headers, 'min|minimum'],
  limit_qualifier: FIELDS.limit_qualifier.headers,
  note: [
    'notes|remark|remarks|comment|comments|footnote|footnotes|symbol|symbols|basis|expressed as|expressed on',
    '备注|備註|備考|脚注|修饰',
  ],
});

const PARTS_PER = /\bparts per (m|b)illion\b/i;

function unitIn(header: string): string | undefined {
  const note = splitHeader(header)?.note;
  if (note && (isUnit(note) || concentrationIn(note))) return note;
  const parts = PARTS_PER.exec(header);
  return parts ? `pp${parts[1]!.toLowerCase()}` : concentrationIn(header);
}

const LONGEST_BASIS = 60;

/** A note that gives a basis and at most a unit besides, without its brackets. */
export function basisIn(note: string): string | undefined {
  if (note === '' || note.length > LONGEST_BASIS) return undefined;
  const bare = plainForms(note).replace(/^\((.*)\)$/, '$1');
  const { text, basis } = splitBasis(`(${bare})`);
  return basis && (text === '' || isKnownUnit(text)) ? bare : undefined;
}

/** A header without its unit: 容許量ppm is 容許量. */
export function nameIn(header: string): string {
  const unit = unitIn(header);
  const split = splitHeader(header);
  return unit ? (split?.note === unit ? split.name : header.replace(unit, '').trim()) : header;
}

/** A note can't change what a column of names holds, but `Limit (lower)` is not the limit. */
function byName(header: string) {
  const name = nameIn(header);
  const known = findLimitField(header) ?? findLimitField(name || 'limit');
  const split = splitHeader(name);
  const noted = findLimitField(split?.name ?? '');
  const isHarmless = noted?.name !== 'limit' || basisIn(split!.note) || findLimitField(split!.note)?.name === 'limit';
  return known ?? (isHarmless ? noted : undefined);
}

export function createLimitRecogniser({ limitColumns = {} }: ReadingSettings) {
  const mapped = new Map(Object.entries(limitColumns).map(([header, meaning]) => [headerKey(header), meaning]));
  return (header: string): Pick<LimitColumn, 'meaning' | 'rank'> | undefined => {
    if (header === '') return undefined;
    const meaning = mapped.get(headerKey(header)) ?? mapped.get(headerKey(nameIn(header)));
    if (meaning) return { meaning, rank: MAPPED };
    const known = byName(header);
    return known && { meaning: known.name, rank: known.rank };
  };
}

export type LimitRecogniser = ReturnType<typeof createLimitRecogniser>;

export function planSheet(table: Table, recognise: LimitRecogniser): LimitSheet | null {
  const header = findHeader(table, (text) => recognise(text) !== undefined);
  if (!header) return null;
  const columns = header.headings.map(({ name, unit }, index) => ({
    index,
    header: name,
    rank: Number.POSITIVE_INFINITY,
    // A repeated header is numbered, and still means the same.
    ...(recognise(name) ?? recognise(name.replace(/ #\d+$/, ''))),
    unit: unitIn(name) ?? unit,
    basis: basisIn(splitHeader(nameIn(name))?.note ?? ''),
    examples: cellsToExamine(table, header.firstDataRow, index),
  }));
  return { table, header, columns };
}

/** Surest first. */
export function columnsOf({ columns }: LimitSheet, meaning: LimitMeaning): LimitColumn[] {
  return columns.filter((column) => column.meaning === meaning).sort((a, b) => a.rank - b.rank || a.index - b.index);
}

/** The columns that hold limits: those for one analyte or food each, and the surest of any others. */
export function limitColumnsOf(sheet: LimitSheet): LimitColumn[] {
  const named = sheet.columns.filter(({ meaning }) => typeof meaning === 'object');
  return [...named, ...columnsOf(sheet, 'limit').slice(0, 1)];
}
