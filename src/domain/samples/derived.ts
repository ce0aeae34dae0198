import { memoise } from '../../text/memo.ts';
import { dayNumber } from '../dates.ts';
import { distanceKm, findProvince } from '../provinces.ts';
import type { AttributeType, SampleEntry } from '../records.ts';
import { shelfLifeDays } from '../shelf-life.ts';
import type { AttributeRules, AttributeValue } from './attributes.ts';

export const DERIVED_TYPES = {
  sampling_quarter: 'category',
  production_quarter: 'category',
  shelf_life_left: 'number',
  economic_zone: 'category',
  origin_zone: 'category',
  transport_km: 'number',
  food_group: 'category',
  food_state: 'category',
} as const satisfies Record<string, AttributeType>;

export type Derived = { [Name in keyof typeof DERIVED_TYPES]: AttributeValue | null };

const QUARTERS = ['Q1', 'Q2', 'Q3', 'Q4'];

export const quarterOf = (date: string) => QUARTERS[Math.ceil(Number(date.slice(5, 7)) / 3) - 1]!;
const provinceNamed = memoise(findProvince);

/** The paper's equation 11: 1 on the day of production, 0 at expiry, and below 0 after it. */
function shelfLifeLeft({ sampledOn, producedOn, shelfLife, dateIsDefault }: SampleEntry): number | null {
  if (!producedOn || !shelfLife || dateIsDefault) return null;
  const days = shelfLifeDays(shelfLife, sampledOn);
  const age = dayNumber(sampledOn) - dayNumber(producedOn);
  return days && age >= 0 ? Math.round((1 - age / days) * 1000) / 1000 : null;
}

function provinceIn(sample: SampleEntry, names: readonly string[], rules: AttributeRules) {
  for (const name of names) {
    const value = sample.attributes[name]!;
    const province = provinceNamed(String(rules.alias(rules.key(name), value) ?? value));
    if (province) return province;
  }
  return null;
}

export function deriveAttributes(sample: SampleEntry, rules: AttributeRules): Derived {
  const names = rules.namesByRole(sample.attributes);
  const origin = provinceIn(sample, names.origin, rules);
  const sampledIn = provinceIn(sample, names.sampledIn, rules);
  const foods = names.food.map((name) => rules.foodClass(rules.key(name), sample.attributes[name]!));
  return {
    sampling_quarter: sample.dateIsDefault || sample.sampledOnPrecision === 'year' ? null : quarterOf(sample.sampledOn),
    production_quarter:
      sample.producedOn && sample.producedOnPrecision !== 'year' ? quarterOf(sample.producedOn) : null,
    shelf_life_left: shelfLifeLeft(sample),
    economic_zone: sampledIn?.zone ?? null,
    origin_zone: origin?.zone ?? null,
    transport_km: origin && sampledIn ? Math.round(distanceKm(origin, sampledIn)) : null,
    food_group: foods.find(({ group }) => group)?.group ?? null,
    food_state: foods.find(({ state }) => state)?.state ?? null,
  };
}
