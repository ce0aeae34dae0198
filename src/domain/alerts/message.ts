import { type Message, say, together } from '../../messages/index.ts';
import type { Report, SegmentName } from './candidate.ts';

const rounded = (value: number) => String(value < 10 ? Number(value.toPrecision(2)) : Math.round(value));
const percent = (share: number) => `${rounded(100 * share)}%`;

function placeOf(segment: SegmentName): Message {
  const parts = Object.entries(segment).map(([name, value]) => say('named-value', { name, value: String(value) }));
  return parts.length > 0 ? say('all-of', { parts }) : say('whole-program');
}

function describeResult({ food, raisedOn, results, rules, earlierFailure: earlier }: Report, id: string): Message {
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
    say('alert-rules', { rules }),
  );
}

function describeTrend({ kind, segment: where, segments, since, observed, expected, samples }: Report): Message {
  const segment = segments[0]!;
  const rise = { place: placeOf(segment), since, samples };
  const shared = Object.entries(where).filter(([name]) => !Object.hasOwn(segment, name));
  return together(
    kind === 'failures'
      ? say('alert-failures', { ...rise, observed, expected: rounded(expected) })
      : say('alert-levels', { ...rise, observed: percent(observed), expected: percent(expected) }),
    shared.length > 0 && say('alert-mostly-in', { place: placeOf(Object.fromEntries(shared)) }),
  );
}

/** What changed, where and since when. */
export function messageOf(report: Report, evidence: string[]): Message {
  return report.kind === 'result' ? describeResult(report, evidence[0]!) : describeTrend(report);
}
