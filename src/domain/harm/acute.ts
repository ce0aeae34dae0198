import type { Dose } from '../reference/tables.ts';
import type { Intake } from './intake.ts';

/** From the least worrying. A substance that nothing is known of comes after one that needs no acute dose. */
export const HARM_STATUSES = ['no-acute-dose', 'unknown', 'assessed', 'no-safe-dose'] as const;
export type HarmStatus = (typeof HARM_STATUSES)[number];

export const CHILD_KG = 15;
/** Where a food has no portion, reaching the ARfD with this much of it counts as 100%. */
export const SMALL_PORTION_G = 100;

export interface AcuteFigures {
  status: HarmStatus;
  gramsToArfd: number | null;
  percentOfArfd: number | null;
  /** Its `shareOfArfd` is 1 or more. */
  reachesArfd: boolean;
}

export const withoutFigures = (status: HarmStatus): AcuteFigures => ({
  status,
  gramsToArfd: null,
  percentOfArfd: null,
  reachesArfd: false,
});

/** No input is surer than this, and a figure that is shown as 100% then counts as 100%. */
export const fourDigits = (figure: number) => Number(figure.toPrecision(4));

/** A blank dose never means harmless: either none could be set, or the table does not say why there is none. */
export function statusOfDose(dose: Dose | null): HarmStatus {
  if (dose?.arfd !== undefined) return 'assessed';
  if (dose?.approved || dose?.adi !== undefined) return 'no-acute-dose';
  return dose?.approved === false ? 'no-safe-dose' : 'unknown';
}

/** Of a detection. `mgPerKg` is null where it has no amount that is a mass fraction. */
export function acuteFigures(dose: Dose | null, mgPerKg: number | null, intake: Intake | null): AcuteFigures {
  const status = statusOfDose(dose);
  if (status !== 'assessed') return withoutFigures(status);
  if (mgPerKg === null) return withoutFigures('unknown');
  const gramsPerKg = (1000 * dose!.arfd!) / mgPerKg;
  const figures = {
    gramsToArfd: fourDigits(gramsPerKg * CHILD_KG),
    percentOfArfd: intake && fourDigits((100 * intake.gramsPerKg) / gramsPerKg),
  };
  return { status, ...figures, reachesArfd: shareOfArfd(figures)! >= 1 };
}

/** The share of the ARfD in a large portion, or in a small one where the food has none. From 1, it is of concern. */
export function shareOfArfd({
  gramsToArfd,
  percentOfArfd,
}: Pick<AcuteFigures, 'gramsToArfd' | 'percentOfArfd'>): number | null {
  if (gramsToArfd === null) return null;
  return percentOfArfd === null ? SMALL_PORTION_G / gramsToArfd : percentOfArfd / 100;
}

/** Rises with harm: by status and then by share, but a result that reaches the ARfD comes after all others. */
export function harmRank(figures: AcuteFigures): number {
  const band = figures.reachesArfd ? HARM_STATUSES.length : HARM_STATUSES.indexOf(figures.status);
  return band + (shareOfArfd(figures) ?? 0);
}
