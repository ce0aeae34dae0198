import type { Dataset } from '../columnar/dataset.ts';
import { FOOD_CONSTITUENTS } from '../knowledge/constituents.ts';
import { lazily } from '../knowledge/lists.ts';
import { substanceKey } from '../reference/substance-names.ts';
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

const constituents = lazily(() => new Set(FOOD_CONSTITUENTS.map(substanceKey)));

function severityOfDose(analyte: string, dose: Dose | null): number {
  // That lactic acid is not approved as a pesticide says nothing of how toxic it is.
  if (statusOfDose(dose) === 'no-safe-dose') return constituents().has(substanceKey(analyte)) ? 0 : GRAVEST;
  return LARGEST_ARFDS.find(([arfd]) => (dose?.arfd ?? Infinity) <= arfd)?.[1] ?? 0;
}

/** Of the analyte with this code: its hazard class's, or what its dose calls for if that is more. */
export function defaultSeverity({ analytes, harm }: Dataset, code: number, hazard: Hazard | undefined): number {
  return Math.max(hazard?.severity ?? 1, severityOfDose(String(analytes.values[code]), harm?.doses[code] ?? null));
}
