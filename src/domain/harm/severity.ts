import type { Dose } from '../reference/tables.ts';
import { statusOfDose } from './acute.ts';

const GRAVEST = 4;
/** Each tenfold fall of the ARfD adds one. */
const LARGEST_ARFDS: [arfd: number, severity: number][] = [
  [0.001, GRAVEST],
  [0.01, 3],
  [0.1, 2],
];

/** The least default severity that a substance's dose calls for. A hazard class may give it more. */
export function severityOfDose(dose: Dose | null | undefined): number {
  if (!dose) return 0;
  if (statusOfDose(dose) === 'no-safe-dose') return GRAVEST;
  return LARGEST_ARFDS.find(([arfd]) => dose.arfd! <= arfd)?.[1] ?? 0;
}
