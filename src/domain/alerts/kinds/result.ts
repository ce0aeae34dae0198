// `result`: one failing sample that meets a rule.
import { type Message, say, together } from '../../../messages/index.ts';
import type { Dataset } from '../../columnar/dataset.ts';
import { FAIL, idAt } from '../../columnar/sample-table.ts';
import { isoDate } from '../../dates.ts';
import { DEFAULT_HAZARDS, hazardOf } from '../../risk/hazards.ts';
import type { Change } from '../../risk/scheme.ts';
import { type AlertCandidate, blankReport, type Report } from '../candidate.ts';
import { roleReader } from '../roles.ts';
import { rulesInForce } from '../settings.ts';
import type { AlertKind, Scan } from './kind.ts';
import { createRepeatFinder } from './repeats.ts';
import { type Failure, ruleMatcher } from './result-rules.ts';
import { rounded } from './wording.ts';

function severitiesOf({ analytes }: Dataset, changes: readonly Change[]): number[] {
  const corrected = new Map(
    changes.flatMap((change) => ('severity' in change ? [[change.analyte, change.severity]] : [])),
  );
  return analytes.keys.map((key) => corrected.get(key) ?? hazardOf(key, DEFAULT_HAZARDS)?.severity ?? 1);
}

function find({ dataset, rules, settings, corrections }: Scan) {
  const { table, analytes } = dataset;
  const { day, knownDay, verdict } = table.samples;
  const severities = severitiesOf(dataset, corrections);
  const tests = rulesInForce(settings).map(([name, rule]) => ({
    name,
    rule,
    meets: ruleMatcher(rule, dataset, rules),
  }));
  const roles = (['food', 'origin', 'producer'] as const).map((role) => roleReader(dataset, rules, role));
  const findRepeat = createRepeatFinder(dataset, rules);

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
    const failure: Failure = { row, results: failingResults(row), earlierWithin: (days) => findRepeat(row, days) };
    const met = tests.filter(({ meets }) => meets(failure));
    if (met.length === 0) continue;

    const results = failure.results.map(({ analyte, exceedance, severity }) => ({
      analyte,
      exceedance: Number(exceedance.toPrecision(4)),
      severity,
    }));
    const parts = roles.map((read) => read(row));
    const named = parts.flatMap((part) => (part ? [[part.name, part.value] as const] : []));
    const repeatDays = met.map(({ rule }) => rule.repeatWithinDays).find((days) => days !== undefined);
    const report: Report = {
      ...blankReport('result', isoDate(day[row]!)),
      segment: { ...Object.fromEntries(named), ...(results[0] && { analyte: results[0].analyte }) },
      food: parts[0]?.value ?? null,
      observed: results[0]?.exceedance ?? 1,
      expected: 1,
      samples: 1,
      rules: met.map(({ name }) => name),
      results,
      earlierFailure: repeatDays === undefined ? null : failure.earlierWithin(repeatDays),
    };
    const id = idAt(table, row);
    candidates.push({ report, samples: [id], evidence: [id], series: [], knownDay: knownDay[row]! });
  }
  return { candidates };
}

const REPEAT_SENTENCES = {
  hazard: 'alert-same-hazard',
  food: 'alert-same-food',
  rate: 'alert-fails-often',
} as const;

function message({ food, raisedOn, results, rules, earlierFailure: earlier }: Report, evidence: string[]): Message {
  const id = evidence[0]!;
  // The limit may be a lower one, so "times the limit" could say the opposite of what was found.
  const failures = results.map(({ analyte, exceedance }) =>
    exceedance >= 1.05 ? say('past-limit', { analyte, times: rounded(exceedance) }) : say('quoted', { text: analyte }),
  );
  const sample = food === null ? say('quoted', { text: id }) : say('sample-of-food', { id, food: String(food) });
  return together(
    failures.length > 0
      ? say('alert-fails-on', { sample, raisedOn, failures })
      : say('alert-fails', { sample, raisedOn }),
    earlier && say('alert-failed-before', { producer: String(earlier.producer), sampledOn: earlier.sampledOn }),
    earlier?.repeats && say(REPEAT_SENTENCES[earlier.repeats]),
    say('alert-rules', { rules }),
  );
}

export const resultKind: AlertKind = {
  message,
  detection: {
    find,
    // The sample fails on more than it did, or its id now belongs to a sample of another day.
    newEvidence: ({ report, evidence }, alert) =>
      report.results.length > alert.failingResults || report.lastOn !== alert.lastOn ? evidence : [],
    opensFrom: ['historic', 'acknowledged', 'closed'],
    isEvidence: ({ samples }, row) => samples.verdict[row] === FAIL,
  },
};
