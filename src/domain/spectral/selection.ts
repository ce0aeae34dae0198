import { type Message, say } from '../../messages/index.ts';
import { oneHot } from '../../numeric/chemometrics/examples.ts';
import { columnMeans, fromColumn, fromRows, type Matrix, zeros } from '../../numeric/chemometrics/matrix.ts';
import { pickRows, type SelectionMethod } from '../../numeric/chemometrics/sampling/methods.ts';
import { seededRandom } from '../../numeric/random.ts';
import { SpectralRefusal } from './refusal.ts';
import { candidateRows, chooseTarget, poolOf, type SelectionData, spectraAt } from './selection-input.ts';
import { findColumn, readClasses, readNumbers } from './targets.ts';

export { SELECTION_METHODS, type SelectionMethod } from '../../numeric/chemometrics/sampling/methods.ts';
export { type LearningCurve, learningCurve } from './selection-curve.ts';

export interface SelectionInput extends SelectionData {
  method: SelectionMethod;
  count: number;
}

/** Every method but random holds the distance between each two candidates. */
export const MAX_CANDIDATES = 4000;
const MAX_CLASSES = 200;

/** Refuses what can be refused without the spectra, quickly enough to run before a job is queued. */
export function checkSelection(request: Omit<SelectionInput, 'spectra'>): void {
  const { method, count, ids } = request;
  if (method === 'spxy' && candidateRows(request).length > 0) spxyTargets(request, candidateRows(request));
  const rows = poolOf(request).samples.map((sample) => sample.rows[0]!);
  if (rows.length === 0) throw new SpectralRefusal(say('nothing-to-pick'));
  if (!Number.isInteger(count) || count < 1 || count > rows.length) {
    const untested = candidateRows(request).length;
    throw new SpectralRefusal(
      say(
        rows.length < untested ? 'count-of-samples' : untested < ids.length ? 'count-of-untested' : 'count-of-spectra',
        { most: rows.length, count },
      ),
    );
  }
  if (method !== 'random' && rows.length > MAX_CANDIDATES) {
    throw new SpectralRefusal(say('too-many-to-pick-from', { method, most: MAX_CANDIDATES, count: rows.length }));
  }
  if (request.target !== undefined) findColumn(request.targets ?? [], request.target);
}

/** One column of numbers, or one for each class, which puts all classes equally far apart. */
function spxyTargets(data: Omit<SelectionData, 'spectra'>, rows: readonly number[]): Matrix {
  const target = chooseTarget(data);
  if (!target) throw new SpectralRefusal(say('spxy-needs-target'));
  const filled = <Cell>(all: (Cell | null)[]) =>
    rows.map((row) => {
      if (all[row] !== null) return all[row]!;
      throw new SpectralRefusal(say('spxy-needs-every-target', { id: data.ids[row]!, target: target.column.name }));
    });
  const cells = filled(readClasses(target.column, data.ids));
  const classes = [...new Set(cells)];
  // A column whose cells seldom repeat is a measurement, even if a cell of it is mistyped.
  if (target.numeric || classes.length > Math.min(MAX_CLASSES, rows.length / 2)) {
    return fromColumn(filled(readNumbers(target.column, data.ids)));
  }
  return oneHot(
    cells.map((cell) => classes.indexOf(cell)),
    classes.length,
  );
}

/** The samples that are most worth a laboratory analysis, in the order picked. Each counts by its mean scan. */
export function selectSamples(input: SelectionInput): { ids: string[]; warnings: Message[] } {
  checkSelection(input);
  const { method, count, seed = 0 } = input;
  const { samples, analysed } = poolOf(input);
  const firsts = samples.map(({ rows }) => rows[0]!);
  const x = fromRows(samples.map(({ rows }) => columnMeans(spectraAt(input, rows))));
  const y = method === 'spxy' ? spxyTargets(input, firsts) : zeros(samples.length, 0);
  const picks = pickRows(method, { x, y, random: seededRandom(seed) }, count);
  return {
    ids: picks.map((pick) => samples[pick]!.name),
    warnings: analysed > 0 ? [say('analysed-left-out', { count: analysed })] : [],
  };
}
