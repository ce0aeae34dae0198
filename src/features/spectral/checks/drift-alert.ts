import { blankReport } from '../../../domain/alerts/candidate.ts';
import { today } from '../../../domain/dates.ts';
import { WINDOW } from '../../../domain/spectral/control.ts';
import { COVERAGE } from '../../../domain/spectral/intervals.ts';
import type { Comparison } from './schemas.ts';

/** A model has one such alert in a program, which opens again if it drifts anew. */
export function driftAlert(model: string, name: string, { analyte, items }: Comparison) {
  const latest = items.slice(-WINDOW);
  const { day, coverage, bias } = latest.at(-1)!;
  const report = {
    ...blankReport('drift', today()),
    segment: { analyte },
    since: latest[0]!.day,
    lastOn: day,
    observed: coverage,
    expected: COVERAGE,
    samples: latest.length,
    drift: { model, name, bias: Number(bias.toPrecision(3)) },
  };
  return { subject: model, report, samples: latest.map(({ sample }) => sample) };
}
