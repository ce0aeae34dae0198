import { foldText } from '../../text/fold.ts';
import { type Attribute, type Dataset, numberIn } from '../columnar/dataset.ts';
import { FAIL, idAt, MISSING } from '../columnar/sample-table.ts';
import { isoDate } from '../dates.ts';
import { DEFAULT_HAZARDS, hazardOf } from '../risk/hazards.ts';
import type { Change } from '../risk/scheme.ts';
import type { Rules } from '../samples/rules.ts';
import type { AlertCandidate, Report } from './candidate.ts';
import { type AlertSettings, type ResultRule, rulesInForce } from './settings.ts';

/** What files write where the producer is not known. */
const PLACEHOLDERS = new Set(
  `-, --, /, ?, na, n/a, none, null, unknown, not known, none stated, not stated, not available, unlabelled, 无, 無, 不详, 不詳,
   未知, 未标注, 未标示, 未标识, 未提供, ——, —`
    .split(/,\s*/)
    .map(foldText),
);

interface Failure {
  row: number;
  /** Worst first. */
  results: (Report['results'][number] & { key: string })[];
  daysSinceEarlier: number;
}

function severitiesOf({ analytes }: Dataset, changes: readonly Change[]): number[] {
  const corrected = new Map(
    changes.flatMap((change) => ('severity' in change ? [[change.analyte, change.severity]] : [])),
  );
  return analytes.keys.map((key) => corrected.get(key) ?? hazardOf(key, DEFAULT_HAZARDS)?.severity ?? 1);
}

function ruleMatcher(rule: ResultRule, dataset: Dataset, rules: Rules): (failure: Failure) => boolean {
  const { severity = 0, exceedance = 1, repeatWithinDays = Infinity } = rule;
  const analytes = rule.analytes?.map((name) => rules.nameAnalyte(name).key);
  const needsResult = analytes !== undefined || severity > 0 || exceedance > 1;
  const places = Object.entries(rule.attributes ?? {}).map(([name, values]) => {
    const attribute = dataset.attributes.find(({ key }) => key === rules.attributes.key(name));
    if (!attribute) return () => false;
    const { key, type, keys, codes } = attribute;
    const wanted = values.map((value) =>
      rules.attributes.valueKey(key, (type === 'number' ? numberIn(value) : null) ?? value),
    );
    return (row: number) => wanted.includes(keys[codes[row]!]!);
  });
  // The tolerance is for rounding: 0.7 / 0.07 is just under 10.
  const meets = (result: Failure['results'][number]) =>
    result.severity >= severity &&
    result.exceedance >= exceedance * (1 - 1e-9) &&
    (analytes?.includes(result.key) ?? true);
  return ({ row, results, daysSinceEarlier }) =>
    daysSinceEarlier <= repeatWithinDays && (!needsResult || results.some(meets)) && places.every((isIn) => isIn(row));
}

/** The most specific of `attributes` that the sample has. */
function valueAmong(attributes: Attribute[], row: number) {
  const attribute = attributes.find(
    ({ keys, codes }) => codes[row] !== MISSING && !PLACEHOLDERS.has(keys[codes[row]!]!),
  );
  const code = attribute?.codes[row];
  return attribute && { name: attribute.name, key: attribute.keys[code!]!, value: attribute.values[code!]! };
}

/** One candidate for each failing sample that meets a rule. `changes` are the experts' corrections. */
export function findResults(
  dataset: Dataset,
  rules: Rules,
  settings: AlertSettings,
  changes: readonly Change[],
): AlertCandidate[] {
  const { table, analytes } = dataset;
  const { day, knownDay, verdict } = table.samples;
  const severities = severitiesOf(dataset, changes);
  const tests = rulesInForce(settings).map(([name, rule]) => ({
    name,
    rule,
    meets: ruleMatcher(rule, dataset, rules),
  }));
  const roles = (['food', 'origin', 'producer'] as const).map((role) =>
    rules.attributes.playing(dataset.attributes, role),
  );
  /** By producer: its latest failure, and the latest on an earlier day. Failures on one day are not repeats. */
  const failed = new Map<string, { latest: number; earlier: number | undefined }>();

  function noteFailure(producer: string, row: number): number | undefined {
    const known = failed.get(producer);
    const earlier = known && day[known.latest] === day[row] ? known.earlier : known?.latest;
    failed.set(producer, { latest: row, earlier });
    return earlier;
  }

  function failingResults(row: number): Failure['results'] {
    const results = [];
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (table.results.verdict[result] !== FAIL) continue;
      const code = analytes.codes[result]!;
      const [key, analyte] = [analytes.keys[code]!, String(analytes.values[code])];
      results.push({ key, analyte, exceedance: table.results.exceedance[result]!, severity: severities[code]! });
    }
    return results.sort((a, b) => b.severity - a.severity || b.exceedance - a.exceedance);
  }

  const candidates: AlertCandidate[] = [];
  for (let row = 0; row < table.count; row++) {
    if (verdict[row] !== FAIL) continue;
    const [food, origin, producer] = roles.map((attributes) => valueAmong(attributes, row));
    const earlier = producer && noteFailure(producer.key, row);
    const daysSinceEarlier = earlier === undefined ? Infinity : day[row]! - day[earlier]!;
    const failure = { row, results: failingResults(row), daysSinceEarlier };
    const met = tests.filter(({ meets }) => meets(failure));
    if (met.length === 0) continue;

    const results = failure.results.map(({ analyte, exceedance, severity }) => ({
      analyte,
      exceedance: Number(exceedance.toPrecision(4)),
      severity,
    }));
    const named = [food, origin, producer].flatMap((part) => (part ? [[part.name, part.value] as const] : []));
    const isRepeat = met.some(({ rule }) => rule.repeatWithinDays !== undefined);
    const [id, date] = [idAt(table, row), isoDate(day[row]!)];
    const report: Report = {
      kind: 'result',
      segment: { ...Object.fromEntries(named), ...(results[0] && { analyte: results[0].analyte }) },
      segments: [],
      food: food?.value ?? null,
      since: date,
      raisedOn: date,
      lastOn: date,
      observed: results[0]?.exceedance ?? 1,
      expected: 1,
      samples: 1,
      rules: met.map(({ name }) => name),
      results,
      earlierFailure: isRepeat
        ? { id: idAt(table, earlier!), sampledOn: isoDate(day[earlier!]!), producer: producer!.value }
        : null,
    };
    candidates.push({ report, samples: [id], evidence: [id], series: [], knownDay: knownDay[row]! });
  }
  return candidates;
}
