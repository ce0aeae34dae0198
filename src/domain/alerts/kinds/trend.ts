// `failures`: a segment's failure rate rises. `levels`: its passing results creep toward their limit.
import { type Message, say, together } from '../../../messages/index.ts';
import { FAIL, PASS } from '../../columnar/sample-table.ts';
import type { Report, Trend } from '../candidate.ts';
import { FALSE_ALERTS_PER_YEAR } from '../settings.ts';
import { findTrends, type TrendMemory } from '../trends/trends.ts';
import type { AlertKind } from './kind.ts';
import { percent, placeOf, rounded } from './wording.ts';

function message(report: Report): Message {
  const { kind, segment: where, segments, since, lastOn, observed, expected, samples, hazard } = report;
  const segment = segments[0]!;
  const rise = { place: placeOf(segment), since, samples };
  const shared = Object.entries(where).filter(
    ([name]) => !Object.hasOwn(segment, name) && !(hazard && name === 'analyte'),
  );
  const isOneDay = kind === 'failures' && since === lastOn;
  return together(
    kind === 'failures'
      ? say(isOneDay ? 'alert-failures-on-day' : 'alert-failures', {
          ...rise,
          observed,
          expected: rounded(expected),
        })
      : say('alert-levels', { ...rise, observed: percent(observed), expected: percent(expected) }),
    report.ofDetections && say('alert-of-detections'),
    shared.length > 0 &&
      say(isOneDay ? 'alert-most-in' : 'alert-mostly-in', { place: placeOf(Object.fromEntries(shared)) }),
    hazard && say('alert-hazard', hazard),
  );
}

export const trendKind = (trend: Trend): AlertKind => ({
  message,
  detection: {
    find: ({ watchOf, limits, settings }, memory) =>
      findTrends(watchOf(trend), limits, settings.falseAlertsPerYear ?? FALSE_ALERTS_PER_YEAR, memory as TrendMemory),
    newEvidence({ evidence }, alert) {
      const had = new Set([...alert.evidence, ...(alert.covered ?? [])]);
      return evidence.filter((id) => !had.has(id));
    },
    opensFrom: ['historic', 'closed'],
    isEvidence: ({ samples }, row) => samples.verdict[row] === (trend === 'levels' ? PASS : FAIL),
  },
});
