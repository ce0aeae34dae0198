import { knownPart } from '../dates.ts';
import { alpha2Of } from '../knowledge/countries.ts';
import type { SampleEntry, Strategy } from '../records.ts';
import type { Role } from '../samples/roles.ts';
import type { JudgedResult, JudgedSample, Rules } from '../samples/rules.ts';
import { cellAt } from './cells.ts';
import { IS_ELEMENT, IS_OF_SAMPLE } from './elements.ts';
import { type Elements, type Gap, resultElements } from './result-elements.ts';

export type Ssd2Row = Map<string, string | Gap | undefined>;

const NOT_SPECIFIED = 'STXXA';
const STRATEGY_CODES: Record<Strategy, string> = {
  routine: 'ST10A',
  targeted: 'ST20A',
  'follow-up': 'ST30A',
  'failures-only': NOT_SPECIFIED,
};
const FOOD_CODE = /^A\d[\dA-Z]{3}(?:#|$)/;
const SAMPLE_EVALUATIONS = { pass: 'J002A', fail: 'J003A', unjudged: 'J029A' };

function sampleElements(entry: SampleEntry, { attributes, reference }: Rules): Elements {
  const namesIn = (role: Role) =>
    attributes
      .inRole(entry, role)
      .map(({ key, value }) => ({ key, name: String(attributes.alias(key, value) ?? value) }));
  function countryIn(role: Role) {
    const places = namesIn(role);
    const codes = places.map(({ key, name }) => alpha2Of(attributes.valueKey(key, name), name));
    return codes.find(Boolean) ?? { missing: places[0]?.name ?? '' };
  }
  const foods = namesIn('food').map(({ name }) => name);
  const [sampY, sampM, sampD] = knownPart(entry.sampledOn, entry.sampledOnPrecision)
    .split('-')
    .map((part) => String(Number(part)));
  return {
    sampId: entry.id,
    sampStrategy: entry.strategy ? STRATEGY_CODES[entry.strategy] : NOT_SPECIFIED,
    sampCountry: countryIn('sampledIn'),
    ...(entry.dateIsDefault ? { sampY: { missing: '' } } : { sampY, sampM, sampD }),
    sampMatCode: foods.map((food) => reference.foods?.find(food)?.code).find(Boolean) ?? { missing: foods[0] ?? '' },
    sampMatText: foods.find((food) => !FOOD_CODE.test(food)),
    origCountry: countryIn('origin'),
  };
}

/** An attribute that is named after an element of the sample fills it. That is how a record gives `progType`. */
const namedAttributes = ({ attributes }: SampleEntry) =>
  Object.entries(attributes)
    .filter(([name]) => IS_ELEMENT.test(name) && IS_OF_SAMPLE.test(name) && /^[a-z]+$/i.test(name))
    .map(([name, value]) => [name, String(value)] as const);

/** The columns that a sample has besides those that every sample has. */
export const ownColumnsOf = (entry: SampleEntry) => [
  ...Object.keys(entry.ssd2 ?? {}),
  ...namedAttributes(entry).map(([name]) => name),
];

/** Gives a sample's rows. A cell that came as SSD2 goes out as it came, and the others are worked out. */
export function ssd2Writer(rules: Rules): (sample: JudgedSample) => Ssd2Row[] {
  const known = new WeakMap<JudgedResult, Elements>();
  function elementsOf(result: JudgedResult) {
    if (!known.has(result)) known.set(result, resultElements(result, rules));
    return known.get(result)!;
  }
  return ({ entry, results, verdict }) => {
    const kept = Object.entries(entry.ssd2 ?? {});
    const shared = [...Object.entries(sampleElements(entry, rules)), ...namedAttributes(entry)];
    const alone: Elements = { paramCode: { missing: '' }, evalCode: SAMPLE_EVALUATIONS[verdict] };
    return (results.length > 0 ? results.map(elementsOf) : [alone]).map((elements, index) => {
      const row: Ssd2Row = new Map([...shared, ['resId', `${entry.id}_${index + 1}`], ...Object.entries(elements)]);
      for (const [name, column] of kept) {
        const cell = cellAt(column, index) ?? (IS_OF_SAMPLE.test(name) ? [...column].find(Boolean) : null);
        if (typeof cell === 'string') row.set(name, cell);
      }
      return row;
    });
  };
}

export function gapsIn(row: Ssd2Row): { element: string; value: string }[] {
  return [...row].flatMap(([element, cell]) => (typeof cell === 'object' ? { element, value: cell.missing } : []));
}
