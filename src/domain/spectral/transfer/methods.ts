import { type Matrix, takeRows } from '../../../numeric/chemometrics/matrix.ts';
import { fitPds } from '../../../numeric/chemometrics/steps/pds.ts';
import { mean } from '../../../numeric/statistics.ts';
import { type Ensemble, type Member, outputsOf } from '../model.ts';
import type { Recipe } from '../recipe.ts';
import { fitMember } from '../training/fitting.ts';
import { type FittedChoice, learn } from '../training/learn.ts';
import type { Progress } from '../training/progress.ts';
import type { TrainingSet } from '../training/training-set.ts';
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
  learnt?: FittedChoice;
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

/** Chooses recipes once, on all the standards, and fits them again for each fold. */
function retraining(mix: (scans: Scans) => TrainingSet, applies: (scans: Scans) => boolean): Method {
  return ({ scans: all, recipe }, progress) => {
    if (all.training.length === 0 || !applies(all)) return null;
    const learnt = learn(mix(all), recipe, progress);
    return {
      learnt,
      fit(scans) {
        if (scans === all) return learnt.ensemble.members;
        const set = mix(scans);
        return learnt.kept.map((candidate) => fitMember(set, candidate));
      },
    };
  };
}

const standardising: Method = ({ source, scans: all }) => {
  if (!source || !hasPairs(all)) return null;
  return {
    fit(scans) {
      const rows = pairedOf(scans);
      const spectraAt = (wanted: number[]): Matrix => takeRows(scans.set.x, wanted);
      const fitted = fitPds(spectraAt(rows), spectraAt(rows.map((row) => scans.partners.get(row)!)));
      return source.members.map((member) => ({ ...member, steps: [{ name: 'pds', fitted }, ...member.steps] }));
    },
  };
};

export const METHODS: Record<TransferMethod, Method> = {
  none: ({ source }) => source && { fit: () => source.members },
  bias: correcting(() => 1),
  'slope-and-bias': correcting(leastSquaresSlope),
  pds: standardising,
  pooling: retraining(pooled, () => true),
  differences: retraining(withDifferences, hasPairs),
};
