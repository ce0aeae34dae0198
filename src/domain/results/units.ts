import { foldText, isPlaceholder, tidyText } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { Decimal, type Scale } from './quantity.ts';
import { AMOUNTS, BASES, NO_UNIT, PER, SHORTHANDS, SIGNED, STANDALONE } from './unit-names.ts';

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
const bases = bySpelling(BASES);

const LONGEST_UNIT = 60;
/** What the amount is expressed as changes no scale: mg KOH/g, mg/kg(以Pb计). */
const EXPRESSED_AS = /\(koh\),?|koh|\(以[^()]*计\)/g;
const FRACTION = /^([^/]*)\/([1-9]\d{0,5}|0\.\d{0,3}[1-9])?([^/]+)$/;
const BASIS = new RegExp(`[(,]?(${[...bases.keys()].join('|')})\\)?$`);

function unitKey(text: string): string {
  return foldText(text.replace(/ per /gi, '/').replace(/[ ·⋅.*]([a-z]{1,2})(?:\^?[-−]1|⁻¹)$/i, '/$1'))
    .replace(/â?μ/g, 'u')
    .replace(/(?<=m)\^(?=[23])/g, '')
    .replace(EXPRESSED_AS, '')
    .replace(/^[([]([^()[\]]*)[)\]]$/, '$1')
    .replace(/^[、,]|[.,;。]$/g, '');
}

function fraction(key: string): Unit | null {
  const [, above = '', multiple = '1', below = ''] = FRACTION.exec(key) ?? [];
  // A bare `/25g` names the portion that was tested.
  const amount = above === '' ? ['colonies', '1'] : amounts.get(above);
  const per = pers.get(below);
  return amount && per ? unitOf(`${amount[0]}/${per[0]}`, new Decimal(amount[1]).div(per[1]).div(multiple)) : null;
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

  const suffix = BASIS.exec(key);
  const whole = suffix && builtInUnit(key.slice(0, suffix.index));
  if (!whole) return null;
  const basis = bases.get(suffix[1]!)![0];
  return basis === '' ? whole : unitOf(`${whole.dimension} of ${basis}`, whole.exactScale);
}

export function isKnownUnit(text: string): boolean {
  return text.length <= LONGEST_UNIT && builtInUnit(unitKey(text)) !== null;
}

/** Null where the text says that there is no unit. */
export type UnitReader = (text: string) => Unit | null;

export function createUnitReader(spellings: Record<string, string>): UnitReader {
  const own = new Map(Object.entries(spellings).map(([spelling, unit]) => [unitKey(spelling), unitKey(unit)]));
  return memoise((text) => {
    if (isPlaceholder(text)) return null;
    if (tidyText(text).length > LONGEST_UNIT) return { ...unitOf(`unknown ${foldText(text)}`), known: false };
    const written = unitKey(text);
    const key = own.get(written) ?? written;
    if (key === '' || NO_UNIT.includes(key)) return null;
    return builtInUnit(key) ?? { ...unitOf(`unknown ${key}`), known: false };
  });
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
