import { type Assessment, assessed, isNothing, type Observation } from './assessment.ts';
import { compare, type Quantity, quotient } from './quantity.ts';

/**
 * Lets the decision limit CCα overrule an assessment against the legal limit, where there is one.
 * By Regulation (EU) 2021/808, a result at or above CCα is non-compliant; CCα already includes the uncertainty.
 */
export function againstDecisionLimit(observed: Observation, decisionLimit: Quantity, legal: Assessment): Assessment {
  if (observed.kind === 'absent' || observed.kind === 'present' || isNothing(observed)) return legal;
  const order = observed.figure && compare(observed.figure, decisionLimit);
  if (observed.kind === 'trace') {
    return order !== null && order <= 0 && legal.outcome !== 'pass' ? assessed('pass', legal.closeness) : legal;
  }

  const times = quotient(observed.figure.size, decisionLimit.size);
  if (order! >= 0) {
    // CCα is never below the limit that it was worked out for, so one of the two figures is wrong.
    if (legal.outcome === 'pass') return { ...legal, outcome: 'undecided' };
    return { ...assessed('fail', 1, legal.exceedance > 1 ? legal.exceedance : times), ratio: legal.ratio };
  }
  if (observed.kind !== 'measured') return { ...legal, outcome: 'undecided' };
  const review = legal.outcome === 'fail' ? 'pass-above-limit' : null;
  return { ...legal, outcome: 'pass', closeness: legal.closeness ?? times, review };
}
