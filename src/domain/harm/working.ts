import type { Dose } from '../reference/tables.ts';
import type { Judgement } from '../results/judgement.ts';
import { type AcuteFigures, acuteFigures, fourDigits, harmRank, statusOfDose, withoutFigures } from './acute.ts';
import { showsSubstance } from './columns.ts';
import type { Intake } from './intake.ts';

/** Why a result has no figures, where its status does not say. */
export const HARM_GAPS = ['not-found', 'not-in-table', 'no-status', 'no-mass-fraction'] as const;

/** A result's harm, with all that went into it. */
export interface Harm extends AcuteFigures {
  analyte: string | null;
  arfd: number | null;
  adi: number | null;
  substance: string | null;
  source: string | null;
  mgPerKg: number | null;
  portion: Intake | null;
  gap: (typeof HARM_GAPS)[number] | null;
}

function gapOf(dose: Dose | null, { status }: AcuteFigures): Harm['gap'] {
  if (status !== 'unknown') return null;
  if (!dose) return 'not-in-table';
  return dose.arfd === undefined ? 'no-status' : 'no-mass-fraction';
}

export function harmOf(analyte: string, judgement: Judgement, dose: Dose | null, intake: Intake | null): Harm {
  const { amount, closeness, isMassFraction } = judgement;
  const isFound = showsSubstance(amount, closeness);
  const mgPerKg = isMassFraction && amount! > 0 ? amount : null;
  const figures = isFound ? acuteFigures(dose, mgPerKg, intake) : withoutFigures(statusOfDose(dose));
  return {
    analyte,
    ...figures,
    arfd: dose?.arfd ?? null,
    adi: dose?.adi ?? null,
    substance: dose?.substance ?? null,
    source: dose?.source ?? null,
    mgPerKg: mgPerKg && Number(mgPerKg.toPrecision(12)),
    portion: intake && figures.percentOfArfd !== null ? { ...intake, gramsPerKg: fourDigits(intake.gramsPerKg) } : null,
    gap: isFound ? gapOf(dose, figures) : 'not-found',
  };
}

const NOTHING_FOUND: Harm = {
  analyte: null,
  ...withoutFigures('unknown'),
  arfd: null,
  adi: null,
  substance: null,
  source: null,
  mgPerKg: null,
  portion: null,
  gap: 'not-found',
};

export const worstFindingsFirst = (harms: readonly Harm[]) =>
  harms.filter(({ gap }) => gap !== 'not-found').sort((a, b) => harmRank(b) - harmRank(a));

/** The worst finding's, or else a non-detect's. A substance that was not found never makes a sample `no-safe-dose`. */
export function worstHarm(harms: readonly Harm[]): Harm {
  const [worst] = worstFindingsFirst(harms);
  if (worst) return worst;
  const [first = NOTHING_FOUND, ...others] = harms.filter(({ status }) => status !== 'no-safe-dose');
  return others.reduce((gravest, harm) => (harmRank(harm) > harmRank(gravest) ? harm : gravest), first);
}
