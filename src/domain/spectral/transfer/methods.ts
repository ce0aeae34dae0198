import { copyOf, rowOf, takeRows } from '../../../numeric/chemometrics/matrix.ts';
import { applyPds, fitPds, type Pds } from '../../../numeric/chemometrics/steps/pds.ts';
import { mean } from '../../../numeric/statistics.ts';
import { type Ensemble, type Member, outputsOf } from '../model.ts';
import type { Recipe } from '../recipe.ts';
import { chooseRecipes } from '../training/auto.ts';
import type { Candidate } from '../training/candidates.ts';
import { fitMember, MAX_ROWS } from '../training/fitting.ts';
import type { Progress } from '../training/progress.ts';
import { subsample, type TrainingSet } from '../training/training-set.ts';
import { type Choice, tuneRecipe } from '../training/tuning.ts';
import type { TransferMethod } from '../types.ts';
import { hasPairs, pairedOf, pooled, type Scans, withDifferences } from './mixing.ts';

export interface Transfer {
  scans: Scans;
  /** The model as it is. Null if the other instrument lacks some of its bands. */
  source: Ensemble | null;
  /** Null for `auto`. */
  recipe: Recipe | null;
}

export interface Prepared {
  /** Makes the members from some or all of the standards. */
  fit(scans: Scans): Member[];
  /** For a method that trains again: what it chose. */
  learnt?: Choice;
}

/** Null if the method cannot be used. */
type Method = (transfer: Transfer, progress: Progress) => Prepared | null;

/** Corrects the model's numbers by a line that is fitted to the standards. */
function correcting(slopeOf: (predicted: Float64Array, measured: Float64Array) => number): Method {
  return ({ source }) =>
    source?.goal.kind !== 'number'
      ? null
      : {
          fit({ set, standards }) {
            const predicted = outputsOf(source, takeRows(set.x, standards)).values;
            const measured = takeRows(set.y, standards).values;
            const slope = slopeOf(predicted, measured);
            const offset = mean(measured) - slope * mean(predicted);
            return source.members.map((member) => {
              const before = member.calibration.kind === 'line' ? member.calibration : { slope: 1, offset: 0 };
              const line = { slope: slope * before.slope, offset: slope * before.offset + offset };
              return { ...member, calibration: { kind: 'line', ...line } };
            });
          },
        };
}

function leastSquaresSlope(x: Float64Array, y: Float64Array): number {
  const [ofX, ofY] = [mean(x), mean(y)];
  return mean(x.map((value, row) => (value - ofX) * (y[row]! - ofY))) / mean(x.map((value) => (value - ofX) ** 2)) || 0;
}

const MAX_MEMBERS = 6;

/** A few standards rank recipes poorly, so the best of each of several kinds of preprocessing is kept. */
function varied(tried: Candidate[]): Candidate[] {
  const kindOf = ({ recipe }: Candidate) => JSON.stringify(recipe.steps.filter(({ name }) => name !== 'pca'));
  const kinds = tried.map(kindOf);
  return tried.filter((_, place) => kinds.indexOf(kinds[place]!) === place).slice(0, MAX_MEMBERS);
}

/** Chooses recipes once, on all the standards, and fits them again for each fold. */
function retraining(mix: (scans: Scans) => TrainingSet, applies: (scans: Scans) => boolean): Method {
  return ({ scans: all, recipe }, progress) => {
    if (all.training.length === 0 || !applies(all)) return null;
    const sample = subsample(mix(all), MAX_ROWS.search);
    const { tried, kept: own } = recipe ? tuneRecipe(sample, recipe, progress) : chooseRecipes(sample, progress);
    const kept = recipe ? own : varied(tried);
    return {
      learnt: { tried, kept },
      fit(scans) {
        const set = mix(scans);
        return kept.map((candidate) => fitMember(set, candidate));
      },
    };
  };
}

function pdsOf(scans: Scans): Pds {
  const rows = pairedOf(scans);
  const firsts = rows.map((row) => scans.partners.get(row)!);
  return fitPds(takeRows(scans.set.x, rows), takeRows(scans.set.x, firsts));
}

/** Trains on what PDS leaves of the differences. A model for one instrument leans on details that PDS cannot restore. */
function withRemainders(scans: Scans): TrainingSet {
  const x = copyOf(scans.set.x);
  const mapped = applyPds(pdsOf(scans), takeRows(x, scans.standards));
  for (const [place, row] of scans.standards.entries()) rowOf(x, row).set(rowOf(mapped, place));
  return withDifferences({ ...scans, set: { ...scans.set, x } });
}

const standardising: Method = (transfer, progress) => {
  const prepared = retraining(withRemainders, hasPairs)(transfer, progress);
  return (
    prepared && {
      ...prepared,
      fit(scans) {
        const step = { name: 'pds' as const, fitted: pdsOf(scans) };
        return prepared.fit(scans).map((member) => ({ ...member, steps: [step, ...member.steps] }));
      },
    }
  );
};

export const METHODS: Record<TransferMethod, Method> = {
  none: ({ source }) => source && { fit: () => source.members },
  bias: correcting(() => 1),
  'slope-and-bias': correcting(leastSquaresSlope),
  pds: standardising,
  pooling: retraining(pooled, () => true),
  differences: retraining(withDifferences, hasPairs),
};
