import { MIN_SCORE } from '../../domain/risk/assessment.ts';
import { linearScore } from '../../domain/risk/formula.ts';
import { FAILING_FROM } from '../../domain/risk/labels.ts';
import type { ScoringModel } from '../../domain/risk/model.ts';
import type { RiskScheme } from '../../domain/risk/scheme.ts';
import { logLogisticToOnnx, toOnnx } from '../../formats/onnx/index.ts';
import { describeInputs, HOW_TO_RUN } from './inputs.ts';

function formulaTerms(scheme: RiskScheme) {
  const { other, failing } = scheme.spreads;
  const byVerdict = (otherwise: number, ifFailing: number) => ({
    constant: otherwise,
    factors: scheme.features.map(({ kind }) => (kind === 'verdict' ? ifFailing - otherwise : 0)),
  });
  return {
    score: linearScore(scheme),
    mean: byVerdict(other.mean, failing.mean),
    deviation: byVerdict(other.deviation, failing.deviation),
    start: byVerdict(0, FAILING_FROM),
    width: byVerdict(FAILING_FROM, 1 - FAILING_FROM),
  };
}

/** The ONNX file of whatever gives the generation's `risk`: its trees, or the formula where `prior` stands. */
export function exportModel({ scheme, model }: ScoringModel): Uint8Array {
  const options = { description: HOW_TO_RUN, metadata: { inputs: JSON.stringify(describeInputs(scheme)) } };
  return scheme.priorStands ? logLogisticToOnnx(formulaTerms(scheme), MIN_SCORE, options) : toOnnx(model, options);
}
