import type Big from 'big.js';
import { foldText, isPlaceholder, plainForms } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { lazily } from '../knowledge/lists.ts';
import { type Basis, splitBasis } from './basis.ts';
import { Decimal, type Scale } from './quantity.ts';
import { AMOUNTS, NO_UNIT, PER, SHORTHANDS, SIGNED, SSD2_UNITS, STANDALONE } from './unit-names.ts';

export interface Unit extends Scale {
  /** Units convert where this is equal. An unknown unit is a dimension of its own. */
  dimension: string;
  known: boolean;
  signed: boolean;
  /** A second reading: `%` may be by volume, and `CFU/g(mL)` is per gram or per millilitre. */
  or?: Unit;
}

function unitOf(dimension: string, exactScale = new Decimal(1)): Unit {
  return { dimension, scale: exactScale.toNumber(), exactScale, known: true, signed: SIGNED.includes(dimension) };
}

/** Stands in where neither a value nor its limit has a unit. */
export const UNITLESS = unitOf('');
/** `log` with no more said. It takes the rest from the unit column, or from the limit. */
export const BARE_LOG: Unit = { ...UNITLESS, isLog: true };

export function withLog(unit: Unit, isLog: boolean): Unit {
  return { ...unit, isLog, or: unit.or && { ...unit.or, isLog } };
}

export function scaled(unit: Unit, factor: Big): Unit {
  if (factor.eq(1)) return unit;
  const exactScale = unit.exactScale.times(factor);
  return { ...unit, exactScale, scale: exactScale.toNumber() };
}

/** In mg/kg or mg/L. */
const ONE_PERCENT = 10_000;

/** Whether residues, contaminants or additives are given in this unit. Percentages give a food's composition instead. */
export function isChemicalConcentration({ dimension, scale }: Unit): boolean {
  return /^(?:mass|moles|equivalents)\//.test(dimension) && scale < ONE_PERCENT;
}

function bySpelling<Row extends readonly string[]>(rows: readonly Row[]): Map<string, Row> {
  return new Map(
    rows.flatMap((row) =>
      row
        .at(-1)!
        .split(' ')
        .map((spelling) => [spelling, row] as const),
    ),
  );
}
const amounts = bySpelling(AMOUNTS);
const pers = bySpelling(PER);
const shorthands = bySpelling(SHORTHANDS);
const ssd2Units = new Map(
  SSD2_UNITS.flatMap((line) => line.split(' ')).map((entry) => {
    const [number, unit] = entry.split(':');
    return [`g${number!.padStart(3, '0')}a`, unit!];
  }),
);

const LONGEST_UNIT = 60;
/** Acid values are always in potassium hydroxide, whether or not the unit says so: mg KOH/g. */
const KOH = /\(koh\),?|koh/g;
/** `log CFU/g`, `log10(CFU/g)`, `lg CFU/g` or `CFU/g (log10)`, as a key. */
const LOG = /^(?:log|lg|[对對][数數]值?)(?:_?10|\(10\))?\.?(?:\((.+)\)|(.*))$|^(.+?)[,(]?(?:log|lg)(?:10)?\)?$/;
const FRACTION = /^([^/]*)\/([1-9]\d{0,5}|0\.\d{0,3}[1-9])?([^/]+)$/;

function unitKey(text: string): string {
  const key = foldText(text.replace(/ per /gi, '/').replace(/[ ·⋅.*]([a-z]{1,2})(?:\^?[-−]1|⁻¹)$/i, '/$1'))
    .replace(/â?μ/g, 'u')
    .replace(/(?<=m)\^(?=[23])/g, '')
    .replace(KOH, '')
    .replace(/^[([]([^()[\]]*)[)\]]$/, '$1')
    .replace(/^[、,]|[.,;。]$/g, '');
  return ssd2Units.get(key) ?? key;
}

const keyWithoutBasis = (text: string) => unitKey(splitBasis(plainForms(text)).text);

function fraction(key: string): Unit | null {
  const [, above = '', multiple = '1', below = ''] = FRACTION.exec(key) ?? [];
  // A bare `/25g` names the portion that was tested.
  const amount = above === '' ? ['colonies', '1'] : amounts.get(above);
  const per = pers.get(below);
  return amount && per ? unitOf(`${amount[0]}/${per[0]}`, new Decimal(amount[1]).div(per[1]).div(multiple)) : null;
}

function withoutLog(key: string): string | null {
  const match = LOG.exec(key);
  return match && (match[1] ?? match[2] ?? match[3]!);
}

function builtInUnit(key: string): Unit | null {
  if (key === '%' || key === 'percent') return { ...fraction('g/100g')!, or: fraction('ml/100ml')! };
  if (key === '‰') return fraction('g/kg');
  if (SIGNED.includes(key) || STANDALONE.includes(key)) return unitOf(key);
  const simple = fraction(shorthands.get(key)?.[0] ?? key);
  if (simple) return simple;
  const alone = amounts.get(key);
  if (alone) return unitOf(alone[0], new Decimal(alone[1]));

  const [, stem, multiple] = /^([^/]*\/(\d*))(?:g(?:\(ml\)|orml|或ml)|ml\(g\))$/.exec(key) ?? [];
  const [byMass, byVolume] = multiple === undefined ? [] : [fraction(`${stem}g`), fraction(`${stem}ml`)];
  if (byMass && byVolume) return { ...byMass, or: byVolume };

  const counted = withoutLog(key);
  if (counted === null) return null;
  if (counted === '') return BARE_LOG;
  const count = builtInUnit(counted);
  return count && withLog(count, true);
}

export function isKnownUnit(text: string): boolean {
  return text.length <= LONGEST_UNIT && builtInUnit(keyWithoutBasis(text)) !== null;
}

/** Null where the text says that there is no unit. */
export type UnitReader = (text: string) => Unit | null;

/** Readers of a unit and of the basis that is written with it, given a program's own spellings. */
export function createUnitReaders(spellings: Record<string, string>) {
  const own = new Map(Object.entries(spellings).map(([spelling, unit]) => [unitKey(spelling), unit]));
  const meaningOf = (text: string) => own.get(unitKey(text)) ?? own.get(keyWithoutBasis(text)) ?? text;
  const isTooLong = (text: string) => plainForms(text).length > LONGEST_UNIT;
  const unknown = (key: string): Unit => ({ ...unitOf(`unknown ${key}`), known: false });

  const readUnit: UnitReader = memoise((text) => {
    if (isPlaceholder(text)) return null;
    if (isTooLong(text)) return unknown(foldText(text));
    const key = keyWithoutBasis(meaningOf(text));
    if (key === '' || NO_UNIT.includes(key)) return null;
    const counted = withoutLog(key);
    return builtInUnit(key) ?? (counted === null ? unknown(key) : withLog(unknown(counted), true));
  });
  const basisOfUnit = memoise((text): Basis | null =>
    isTooLong(text) ? null : (splitBasis(plainForms(meaningOf(text))).basis ?? splitBasis(plainForms(text)).basis),
  );
  return { readUnit, basisOfUnit };
}

/** The reading of `unit` that is in the dimension of `other`, if it has one. */
export function inDimensionOf(unit: Unit, other: Unit): Unit | null {
  if (unit.dimension === other.dimension) return unit;
  return unit.or?.dimension === other.dimension ? unit.or : null;
}

/** Readings of two units that share a dimension. */
export function comparable(a: Unit, b: Unit): [Unit, Unit] | null {
  const first = inDimensionOf(a, b);
  if (first) return [first, b];
  const second = inDimensionOf(b, a);
  return second && [a, second];
}

export function isSameUnit(a: Unit, b: Unit): boolean {
  const pair = comparable(a, b);
  return pair !== null && pair[0].scale === pair[1].scale;
}

/** SSD2's codes, with the units that they stand for. */
export const ssd2UnitCodes = lazily(() =>
  [...ssd2Units].flatMap(([code, name]) => {
    const unit = builtInUnit(name);
    return unit ? [{ code: code.toUpperCase(), name, unit }] : [];
  }),
);
