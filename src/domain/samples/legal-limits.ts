import { isPlaceholder } from '../../text/fold.ts';
import { type DecimalMark, decimalMarkEvidence } from '../../text/numbers.ts';
import type { ResultEntry, SampleEntry } from '../records.ts';
import type { AnalyteName } from '../results/analytes.ts';
import type { ResultToJudge } from '../results/judgement.ts';
import type { AttributeRules } from './attributes.ts';

/** A row of a program's table of limits. With no food it holds for any; `from` and `to` are included. */
export interface LegalLimit {
  analyte: string;
  limit: string;
  unit?: string;
  food?: string;
  from?: string;
  to?: string;
  decimalMark?: DecimalMark;
}

/** Gives a result that carries no limit the table's: the one for its most specific food, and then the newest. */
export function createLimitFiller(
  limits: readonly LegalLimit[],
  nameAnalyte: (written: string) => AnalyteName,
  attributes: AttributeRules,
): (result: ResultEntry, sample: SampleEntry) => ResultEntry {
  const byAnalyte = new Map<string, LegalLimit[]>();
  for (const limit of limits.toSorted((a, b) => (b.from ?? '').localeCompare(a.from ?? ''))) {
    const { key } = nameAnalyte(limit.analyte);
    if (!byAnalyte.has(key)) byAnalyte.set(key, []);
    byAnalyte.get(key)!.push(limit);
  }

  // An analyte may have limits for thousands of foods, so they are indexed when first asked for.
  const indexes = new Map<string, Map<string | null, LegalLimit[]>>();
  function limitsByFood(analyte: string, foodAttribute: string) {
    const name = `${analyte}\0${foodAttribute}`;
    let index = indexes.get(name);
    if (index) return index;
    index = new Map();
    for (const limit of byAnalyte.get(analyte)!) {
      const food = limit.food === undefined ? null : attributes.valueKey(foodAttribute, limit.food);
      if (!index.has(food)) index.set(food, []);
      index.get(food)!.push(limit);
    }
    indexes.set(name, index);
    return index;
  }

  return (result, sample) => {
    if (byAnalyte.size === 0 || (result.limit !== undefined && !isPlaceholder(result.limit))) return result;
    const analyte = nameAnalyte(result.analyte).key;
    if (!byAnalyte.has(analyte)) return result;
    const forItsFood = attributes
      .inRole(sample, 'food')
      .flatMap(({ key, value }) => limitsByFood(analyte, key).get(attributes.valueKey(key, value)) ?? []);
    const limit = [...forItsFood, ...(limitsByFood(analyte, '').get(null) ?? [])].find(
      ({ from, to }) => (!from || from <= sample.sampledOn) && (!to || sample.sampledOn <= to),
    );
    return limit ? withLimit(result, limit) : result;
  };
}

/** A result has one decimal mark for all its numbers, so the table's limit is respelled in that one. */
function withLimit(result: ResultEntry, { analyte, limit, unit, decimalMark }: LegalLimit): ResultToJudge {
  const wanted = result.decimalMark ?? (decimalMarkEvidence(result.value ?? '') === ',' ? ',' : '.');
  const written = decimalMark ?? (decimalMarkEvidence(limit) === ',' ? ',' : '.');
  const respelled =
    written === wanted ? limit : limit.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === ',' ? '.' : ','));
  return { ...result, limit: respelled, limitUnit: unit, limitAnalyte: analyte, decimalMark: wanted };
}
