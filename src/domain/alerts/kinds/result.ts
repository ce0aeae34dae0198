// `result`: one sample that meets a rule.
import { type Message, say, together } from '../../../messages/index.ts';
import { indexesWhere } from '../../../numeric/arrays.ts';
import type { Dataset } from '../../columnar/dataset.ts';
import { FAIL, idAt } from '../../columnar/sample-table.ts';
import { isoDate } from '../../dates.ts';
import { defaultSeverity } from '../../harm/severity.ts';
import { DEFAULT_HAZARDS, hazardOf } from '../../risk/hazards.ts';
import type { Change } from '../../risk/scheme.ts';
import { type AlertCandidate, blankReport, type Report } from '../candidate.ts';
import { roleReader } from '../roles.ts';
import { rulesInForce } from '../settings.ts';
import type { AlertKind, Scan } from './kind.ts';
import { createRepeatFinder } from './repeats.ts';
import { describeHarms, harmfulResults, hasHarmful, isAboutHarm, sayHarm } from './result-harm.ts';
import { ruleMatcher } from './result-rules.ts';
import { rounded } from './wording.ts';

function severitiesOf(dataset: Dataset, changes: readonly Change[]): number[] {
  const corrected = new Map(
    changes.flatMap((change) => ('severity' in change ? [[change.analyte, change.severity]] : [])),
  );
  return dataset.analytes.keys.map(
    (key, code) => corrected.get(key) ?? defaultSeverity(dataset, code, hazardOf(key, DEFAULT_HAZARDS)),
  );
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

  function describe(result: number) {
    const code = analytes.codes[result]!;
    const [key, analyte] = [analytes.keys[code]!, String(analytes.values[code])];
    return { result, key, analyte, exceedance: table.results.exceedance[result]!, severity: severities[code]! };
  }

  function failingResults(row: number) {
    const results = [];
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (table.results.verdict[result] === FAIL) results.push(describe(result));
    }
    return results.sort((a, b) => b.severity - a.severity || b.exceedance - a.exceedance);
  }

  const harmRules = dataset.harm ? tests.map(({ rule }) => rule).filter(isAboutHarm) : [];
  const isSuspect = (row: number) => verdict[row] === FAIL || hasHarmful(dataset, harmRules, row);
  const candidates: AlertCandidate[] = [];
  for (const row of indexesWhere(table.count, isSuspect)) {
    const fails = verdict[row] === FAIL;
    const failure = { row, results: failingResults(row), earlierWithin: (days: number) => findRepeat(row, days) };
    const harmful: number[] = [];
    const met = tests.filter(({ rule, meets }) => {
      if (!isAboutHarm(rule)) return fails && meets(failure);
      const results = harmfulResults(dataset, rule, row).map(describe);
      const meeting = results.length > 0 && meets({ ...failure, results });
      if (meeting) harmful.push(...meeting.map(({ result }) => result));
      return meeting;
    });
    if (met.length === 0) continue;

    const harms = describeHarms(dataset, harmful);
    const results = failure.results.map(({ analyte, exceedance, severity }) => ({
      analyte,
      exceedance: Number(exceedance.toPrecision(4)),
      severity,
    }));
    const parts = roles.map((read) => read(row));
    const named = parts.flatMap((part) => (part ? [[part.name, part.value] as const] : []));
    const repeatDays = met.map(({ rule }) => rule.repeatWithinDays).find((days) => days !== undefined);
    // An alert that only harm raised is about the harmful analyte, whatever else the sample fails on.
    const lead = met.every(({ rule }) => isAboutHarm(rule)) ? harms[0] : results[0];
    const report: Report = {
      ...blankReport('result', isoDate(day[row]!)),
      segment: { ...Object.fromEntries(named), ...(lead && { analyte: lead.analyte }) },
      food: parts[0]?.value ?? null,
      observed: results[0]?.exceedance ?? 1,
      expected: 1,
      samples: 1,
      rules: met.map(({ name }) => name),
      results,
      earlierFailure: repeatDays === undefined ? null : failure.earlierWithin(repeatDays),
      ...(harms.length > 0 && { harm: { results: harms, sampleFails: fails } }),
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

function message(report: Report, evidence: string[]): Message {
  const { food, raisedOn, results, rules, harm, earlierFailure: earlier } = report;
  const id = evidence[0]!;
  // The limit may be a lower one, so "times the limit" could say the opposite of what was found.
  const failures = results.map(({ analyte, exceedance }) =>
    exceedance >= 1.05 ? say('past-limit', { analyte, times: rounded(exceedance) }) : say('quoted', { text: analyte }),
  );
  const sample = food === null ? say('quoted', { text: id }) : say('sample-of-food', { id, food: String(food) });
  return together(
    failures.length > 0
      ? say('alert-fails-on', { sample, raisedOn, failures })
      : say(harm?.sampleFails === false ? 'alert-does-not-fail' : 'alert-fails', { sample, raisedOn }),
    ...(harm?.results.map(sayHarm) ?? []),
    earlier && say('alert-failed-before', { producer: String(earlier.producer), sampledOn: earlier.sampledOn }),
    earlier?.repeats && say(REPEAT_SENTENCES[earlier.repeats]),
    say('alert-rules', { rules }),
  );
}

export const resultKind: AlertKind = {
  message,
  detection: {
    find,
    // More of the sample's results fail or are harmful, or its id now belongs to a sample of another day.
    newEvidence: ({ report, evidence }, alert) =>
      report.results.length > alert.failingResults ||
      (report.harm?.results.length ?? 0) > alert.harmfulResults ||
      report.lastOn !== alert.lastOn
        ? evidence
        : [],
    opensFrom: ['historic', 'acknowledged', 'closed'],
    isEvidence: ({ samples }, row, alert) =>
      samples.verdict[row] === FAIL || (alert.harmfulResults > 0 && alert.failingResults === 0),
  },
};
