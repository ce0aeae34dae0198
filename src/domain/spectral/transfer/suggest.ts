import { say } from '../../../messages/index.ts';
import { takeRows } from '../../../numeric/chemometrics/matrix.ts';
import { kennardStone } from '../../../numeric/chemometrics/sampling/farthest.ts';
import { pca, principalComponents } from '../../../numeric/chemometrics/steps/pca.ts';
import { spreadIndices } from '../../../numeric/matrices.ts';
import { readAuthenticityRequest } from '../authenticity/request.ts';
import { readSpectra } from '../axis.ts';
import { SpectralRefusal } from '../refusal.ts';
import { readReferences } from '../training/references.ts';
import type { Report, SpectralData } from '../types.ts';

const MAX_CANDIDATES = 2000;
const COMPONENTS = 10;

/**
 * The training samples to scan on another instrument, most useful first. Kennard-Stone on whitened components spans
 * every way in which the spectra vary, and not only their offset.
 */
export function suggestStandards(task: Report['task'], data: SpectralData, count: number): string[] {
  const { train } =
    task.kind === 'authenticity'
      ? readAuthenticityRequest({ ...data, target: task.target, genuine: task.genuine })
      : readReferences(task, data);
  const bySample = [...new Map(train.map((row) => [data.samples?.[row] ?? data.ids[row]!, row]))];
  const samples = spreadIndices(bySample.length, MAX_CANDIDATES).map((place) => bySample[place]!);
  if (count > samples.length) throw new SpectralRefusal(say('count-of-samples', { most: samples.length, count }));
  const x = takeRows(
    readSpectra(data).x,
    samples.map(([, row]) => row),
  );
  const components = Math.max(1, Math.min(COMPONENTS, Math.floor(x.rows / 5)));
  const scores = pca.apply(principalComponents(x, { components, whiten: true }), x);
  return kennardStone(scores, count).map((place) => samples[place]![0]);
}
