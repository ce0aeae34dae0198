import { expectedScore, shapValues } from '../../numeric/explanation/tree-shap.ts';
import { denseRows } from '../../numeric/matrices.ts';
import { attributeAt, type Dataset } from '../columnar/dataset.ts';
import { FAIL, idAt, isDetection } from '../columnar/sample-table.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import { formulaParts } from './formula.ts';
import type { Examples, ScoringModel } from './model.ts';
import { stateOf, stillHolds } from './sample-risks.ts';

export const REASON_KINDS = ['baseline', 'attribute', 'analyte', 'results', 'verdict', 'band', 'expert'] as const;

export interface Reason {
  kind: (typeof REASON_KINDS)[number];
  name: string;
  value?: AttributeValue | null;
  contribution: number;
}

const NEGLIGIBLE = 1e-6;

/** Divides a feature's contribution among the detections by their size. If there are none, it goes to `otherwise`. */
function distribute(contribution: number, among: { reason: Reason; size: number }[], otherwise: Reason): void {
  const total = among.reduce((sum, { size }) => sum + size, 0);
  if (total === 0) otherwise.contribution += contribution;
  else for (const { reason, size } of among) reason.contribution += (contribution * size) / total;
}

/** Why a sample has its risk, largest part first. The parts sum to `risk`. */
export function reasonsFor(
  { scheme, model }: ScoringModel,
  dataset: Dataset,
  { table, matrix, assessment }: Examples,
  row: number,
  risk: number,
): Reason[] {
  const part = (kind: Reason['kind'], name: string, value?: Reason['value']): Reason => ({
    kind,
    name,
    value,
    contribution: 0,
  });
  const attributes = scheme.attributes.map(({ key, name }) => part('attribute', name, attributeAt(dataset, key, row)));
  const detections = [];
  for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
    if (!isDetection(table, result)) continue;
    const reason = part('analyte', String(dataset.analytes.values[dataset.analytes.codes[result]!]));
    detections.push({
      reason,
      analyte: assessment.analytes[result],
      size: assessment.contribution[result]!,
      fails: table.results.verdict[result] === FAIL,
    });
  }
  const failing = detections.filter(({ fails }) => fails);
  const notFound = part('results', 'analytes not found');
  const verdict = part('verdict', 'verdict', table.samples.verdict[row] === FAIL ? 'fails' : 'does not fail');
  const largest = detections.reduce((most, { size }) => Math.max(most, size), 0);

  // See `assess`: an unexplained failure replaces the largest contribution.
  const unexplained = assessment.largest[row]! > largest;

  const features = denseRows(matrix, [row]).values as Float32Array;
  const explained = scheme.priorStands
    ? formulaParts(scheme, features)
    : { baseline: expectedScore(model), contributions: shapValues(model, features) };
  for (const [column, contribution] of explained.contributions.entries()) {
    const feature = scheme.features[column]!;
    if (feature.kind === 'weight' || feature.kind === 'indicator') {
      attributes[feature.attribute]!.contribution += contribution;
    } else if (feature.kind === 'intensity') {
      (detections.find(({ analyte }) => analyte === feature.analyte)?.reason ?? notFound).contribution += contribution;
    } else if (feature.kind === 'verdict') {
      distribute(contribution, failing, verdict);
    } else {
      // The largest and the total contribution are made of the analytes found.
      distribute(contribution, unexplained ? [] : detections, unexplained ? verdict : notFound);
    }
  }

  const baseline = { ...part('baseline', 'the average sample'), contribution: explained.baseline };
  const parts = [...attributes, ...detections.map(({ reason }) => reason), notFound, verdict];
  const rest = parts.reduce((left, { contribution }) => left - contribution, risk - baseline.contribution);
  const byExpert = scheme.sampleRisks.some(
    (set) => set.sample === idAt(table, row) && stillHolds(set, stateOf(table, row)),
  );
  if (Math.abs(rest) > NEGLIGIBLE) {
    const reason = byExpert ? part('expert', 'set by an expert') : part('band', 'held to the verdict’s band');
    parts.push({ ...reason, contribution: rest });
  }
  const nonZero = parts.filter(({ contribution }) => contribution !== 0);
  return [...nonZero.sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution)), baseline];
}
