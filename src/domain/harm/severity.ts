import type { Dataset } from '../columnar/dataset.ts';
import type { Dose } from '../reference/tables.ts';
import type { Hazard } from '../risk/scheme.ts';
import { statusOfDose } from './acute.ts';

export const GRAVEST = 4;
/** Each tenfold fall of the ARfD adds one. */
const LARGEST_ARFDS: [arfd: number, severity: number][] = [
  [0.001, GRAVEST],
  [0.01, 3],
  [0.1, 2],
];

function severityOfDose(dose: Dose | null): number {
  if (statusOfDose(dose) === 'no-safe-dose') return GRAVEST;
  return LARGEST_ARFDS.find(([arfd]) => (dose?.arfd ?? Infinity) <= arfd)?.[1] ?? 0;
}

/** Of the analyte with this code: its hazard class's, or what its dose calls for if that is more. */
export function defaultSeverity({ harm }: Dataset, code: number, hazard: Hazard | undefined): number {
  return Math.max(hazard?.severity ?? 1, severityOfDose(harm?.doses[code] ?? null));
}
