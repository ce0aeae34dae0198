import { addTo } from '../../numeric/lists.ts';
import { isPlaceholder } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { type DecimalMark, decimalMarkEvidence, swapMarks } from '../../text/numbers.ts';
import type { ResultEntry, SampleEntry } from '../records.ts';
import type { Judge } from '../results/judge.ts';
import type { ResultToJudge } from '../results/judgement.ts';
import { isChemicalConcentration, type UnitReader } from '../results/units.ts';
import { readValue } from '../results/value.ts';
import type { AttributeRules } from './attributes.ts';
import { ANY_ANALYTE, type LimitKeys } from './limit-names.ts';

/** A row of a program's table of limits. With no food it holds for any; `from` and `to` are included. */
export interface LegalLimit {
  analyte: string;
  limit: string;
  unit?: string;
  food?: string;
  from?: string;
  to?: string;
  decimalMark?: DecimalMark;
  /** The row had an error. It sets no limit, but keeps its place, so that no broader row judges in its stead. */
  skipped?: true;
  /** Its table was loaded before analytes merged across languages, and judges only what it judged then. */
  bySpelling?: true;
}

interface LimitRules {
  keys: LimitKeys;
  attributes: AttributeRules;
  judge: Judge;
  readUnit: UnitReader;
}

export const hasLimit = ({ limit }: ResultEntry) => limit !== undefined && !isPlaceholder(limit);

/** Of rows sorted newest first, those that hold on a day and started last. A skipped row's start may be unknown. */
function inForce(rows: readonly LegalLimit[] | undefined, day: string): LegalLimit[] {
  const holding = rows?.filter(({ from, to }) => (!from || from <= day) && (!to || day <= to)) ?? [];
  return holding.filter(({ from, skipped }) => from === holding[0]!.from || (skipped && !from));
}

/**
 * Gives a result that carries no limit the table's: the one for its most specific food, and then the newest. Where
 * the table has none for its analyte, food and date, it gets that of the analyte's narrowest group, or else the default.
 */
export function createLimitFiller(
  limits: readonly LegalLimit[],
  { keys, attributes, judge, readUnit }: LimitRules,
): (result: ResultEntry, sample: SampleEntry) => ResultEntry {
  const byAnalyte = new Map<string, LegalLimit[]>();
  for (const limit of limits.toSorted((a, b) => (b.from ?? '').localeCompare(a.from ?? ''))) {
    addTo(byAnalyte, keys.analyte(limit.analyte), limit);
  }

  // An analyte may have limits for thousands of foods, so they are indexed when first asked for.
  const indexes = new Map<string, Map<string | null, LegalLimit[]>>();
  function limitsByFood(analyte: string, foodAttribute: string) {
    const name = `${analyte}\0${foodAttribute}`;
    let index = indexes.get(name);
    if (index) return index;
    index = new Map();
    for (const limit of byAnalyte.get(analyte)!) {
      addTo(index, limit.food === undefined ? null : keys.food(foodAttribute, limit.food), limit);
    }
    indexes.set(name, index);
    return index;
  }

  function rowsFor(analyte: string, sample: SampleEntry): LegalLimit[] {
    if (!byAnalyte.has(analyte)) return [];
    for (const { key, value } of attributes.inRole(sample, 'food')) {
      for (const food of keys.foodLineage(key, value)) {
        const rows = inForce(limitsByFood(analyte, key).get(food), sample.sampledOn);
        if (rows.length > 0) return rows;
      }
    }
    return inForce(limitsByFood(analyte, '').get(null), sample.sampledOn);
  }

  /** Whether the result is a concentration of the default limit's kind: no count, pH or percentage. */
  function isMeasuredBy(result: ResultEntry, row: LegalLimit): boolean {
    const value = result.unit ? null : readValue(result.value ?? '', result.decimalMark);
    const written = result.unit ?? (value?.kind === 'value' ? value.unit : '');
    const unit = readUnit(written);
    if (!unit || !isChemicalConcentration(unit) || result.partOfSum) return false;
    // A non-detect passes any limit, so its unit is tried with a figure.
    return (
      row.skipped ??
      judge(withLimit({ analyte: result.analyte, value: '1', unit: written }, row)).verdict !== 'unjudged'
    );
  }

  function defaultsFor(result: ResultEntry, analyte: string, sample: SampleEntry): LegalLimit[] {
    const rows = rowsFor(ANY_ANALYTE, sample);
    // A sample that names no food may be one of those that the analyte is listed for.
    const isInDoubt = () =>
      attributes.inRole(sample, 'food').length === 0 && byAnalyte.get(analyte)?.some(({ food }) => food);
    return rows.length === 0 || isInDoubt() ? [] : rows.filter((row) => isMeasuredBy(result, row));
  }

  /** Of rows that hold equally, the one that the result does worst against. A skipped row might be stricter still. */
  function withStrictest(result: ResultEntry, rows: LegalLimit[]): ResultEntry {
    const sound = rows.filter(({ skipped }) => !skipped);
    if (sound.length === 0) return result;
    if (rows.length === 1) return withLimit(result, rows[0]!);
    const [worst] = sound
      .map((row) => {
        const filled = withLimit(result, row);
        const { verdict, exceedance, closeness } = judge({ ...filled, verdict: undefined });
        const gravity = verdict === 'fail' ? 1 + exceedance : verdict === 'pass' ? (closeness ?? 0) : -1;
        return { filled, verdict, gravity, text: `${row.limit} ${row.unit} ${row.analyte}` };
      })
      .sort((a, b) => b.gravity - a.gravity || (a.text < b.text ? -1 : 1));
    return worst!.verdict === 'fail' || sound.length === rows.length ? worst!.filled : result;
  }

  return (result, sample) => {
    if (byAnalyte.size === 0 || hasLimit(result)) return result;
    const analyte = keys.analyte(result.analyte);
    let rows = rowsFor(analyte, sample);
    for (const group of result.partOfSum ? [] : keys.analyteGroups(result.analyte)) {
      if (rows.length === 0) rows = rowsFor(group, sample);
    }
    return withStrictest(result, rows.length > 0 ? rows : defaultsFor(result, analyte, sample));
  };
}

/** Names all that the table's limits depend on in a sample: its foods, and the span between two dates of the table. */
export function createCircumstances(limits: readonly LegalLimit[], attributes: AttributeRules) {
  if (limits.length === 0) return null;
  const datesOf = (end: 'from' | 'to') => [...new Set(limits.flatMap((limit) => limit[end] ?? []))];
  const [starts, ends] = [datesOf('from'), datesOf('to')];
  const spanOf = memoise(
    (day) => `${starts.filter((from) => from <= day).length} ${ends.filter((to) => to < day).length}`,
  );
  return (sample: SampleEntry) => spanOf(sample.sampledOn) + JSON.stringify(attributes.inRole(sample, 'food'));
}

/** A result has one decimal mark for all its numbers, so the table's limit is respelled in that one. */
export function withLimit(result: ResultEntry, { analyte, limit, unit, decimalMark }: LegalLimit): ResultToJudge {
  const wanted = result.decimalMark ?? (decimalMarkEvidence(result.value ?? '') === ',' ? ',' : '.');
  const written = decimalMark ?? (decimalMarkEvidence(limit) === ',' ? ',' : '.');
  const respelled = written === wanted ? limit : swapMarks(limit);
  return { ...result, limit: respelled, limitUnit: unit, limitAnalyte: analyte, decimalMark: wanted };
}
