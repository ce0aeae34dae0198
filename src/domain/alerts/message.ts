import { quote } from '../../text/quote.ts';
import type { Report, SegmentName } from './candidate.ts';

const rounded = (value: number) => String(value < 10 ? Number(value.toPrecision(2)) : Math.round(value));
const percent = (share: number) => `${rounded(100 * share)}%`;

function place(segment: SegmentName): string {
  const parts = Object.entries(segment).map(([name, value]) => `${name} ${quote(String(value))}`);
  return parts.length > 0 ? parts.join(' and ') : 'the program as a whole';
}

function describeResult({ food, raisedOn, results, rules, earlierFailure }: Report, id: string): string {
  // The limit may be a lower one, so "times the limit" could say the opposite of what was found.
  const failures = results.map(
    ({ analyte, exceedance }) =>
      quote(analyte) + (exceedance >= 1.05 ? ` (past its limit by a factor of ${rounded(exceedance)})` : ''),
  );
  const subject = `Sample ${quote(id)}${food === null ? '' : ` of ${quote(String(food))}`}, taken on ${raisedOn},`;
  const again =
    earlierFailure &&
    ` Its producer ${quote(String(earlierFailure.producer))} also failed on ${earlierFailure.sampledOn}.`;
  const met = `It meets the rule${rules.length > 1 ? 's' : ''} ${rules.map(quote).join(', ')}.`;
  return `${subject} fails${failures.length > 0 ? ` on ${failures.join(', ')}` : ''}.${again ?? ''} ${met}`;
}

function describeTrend({ kind, segment: where, segments, since, observed, expected, samples }: Report): string {
  const segment = segments[0]!;
  const change =
    kind === 'failures'
      ? `Failures are rising for ${place(segment)}: ${observed} of ${samples} samples have failed since ${since}, where ${rounded(expected)} would be expected.`
      : `Passing results are nearing their limit for ${place(segment)}: ${samples} samples since ${since} average ${percent(observed)} of it, where ${percent(expected)} would be expected.`;
  const shared = Object.entries(where).filter(([name]) => !Object.hasOwn(segment, name));
  return shared.length > 0 ? `${change} Most of the rise is in ${place(Object.fromEntries(shared))}.` : change;
}

/** What changed, where and since when. */
export function messageOf(report: Report, evidence: string[]): string {
  return report.kind === 'result' ? describeResult(report, evidence[0]!) : describeTrend(report);
}
