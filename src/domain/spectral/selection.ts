import { fromColumn } from '../../numeric/chemometrics/matrix.ts';
import { pickRows, type SelectionMethod } from '../../numeric/chemometrics/sampling/methods.ts';
import { seededRandom } from '../../numeric/random.ts';
import { quote } from '../text/quote.ts';
import { SpectralRefusal } from './refusal.ts';
import { candidateRows, numericTarget, type SelectionData, spectraAt } from './selection-input.ts';

export { SELECTION_METHODS, type SelectionMethod } from '../../numeric/chemometrics/sampling/methods.ts';
export { type LearningCurve, learningCurve } from './selection-curve.ts';

export interface SelectionInput extends SelectionData {
  method: SelectionMethod;
  count: number;
}

/** Every method but random holds the distance between each two candidates. */
export const MOST_CANDIDATES = 4000;

/** Refuses what can be refused without the spectra, quickly enough to run before a job is queued. */
export function checkSelection(request: Omit<SelectionInput, 'spectra'>): void {
  const { method, count, ids } = request;
  const rows = candidateRows(request);
  if (rows.length === 0) throw new SpectralRefusal('There is nothing to pick: rows marked "test" are never picked.');
  if (!Number.isInteger(count) || count < 1 || count > rows.length) {
    const why = rows.length < ids.length ? 'spectra that are not marked "test"' : 'spectra';
    throw new SpectralRefusal(`The count must be from 1 to ${rows.length}, the number of ${why}. It is ${count}.`);
  }
  if (method !== 'random' && rows.length > MOST_CANDIDATES) {
    throw new SpectralRefusal(`${method} picks from at most ${MOST_CANDIDATES} spectra, and there are ${rows.length}.`);
  }
  const target = numericTarget(request);
  if (method !== 'spxy') return;
  const instead = 'hac-llr and kennard-stone need none.';
  if (!target) throw new SpectralRefusal(`SPXY needs a target of numbers, and the dataset has none. ${instead}`);
  const blank = rows.find((row) => target.numbers[row] === null);
  if (blank !== undefined) {
    const lack = `${quote(ids[blank]!)} has no ${quote(target.name)}`;
    throw new SpectralRefusal(`SPXY needs the target of every spectrum, and ${lack}. ${instead}`);
  }
}

/** The spectra that are most worth a laboratory analysis, in the order picked. */
export function selectSamples(input: SelectionInput): { ids: string[] } {
  checkSelection(input);
  const { method, count, ids, seed = 0 } = input;
  const rows = candidateRows(input);
  const numbers = numericTarget(input)?.numbers;
  const y = fromColumn(rows.map((row) => numbers?.[row] ?? Number.NaN));
  const picks = pickRows(method, { x: spectraAt(input, rows), y, random: seededRandom(seed) }, count);
  return { ids: picks.map((pick) => ids[rows[pick]!]!) };
}
