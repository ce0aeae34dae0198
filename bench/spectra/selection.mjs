// How much less error PLS makes on the samples that each method picks than on as many random ones.
import Papa from 'papaparse';
import { learningCurve, SELECTION_METHODS } from '../../dist/domain/spectral/selection.js';
import { mean, moments } from '../../dist/numeric/statistics.js';
import { paragraph, table } from '../harness/report.mjs';
import { NUMBER_SETS, textOf } from './sets.mjs';

const SEEDS = 20;

function read(set) {
  const [header, ...rows] = Papa.parse(textOf(set), { skipEmptyLines: true }).data;
  const column = (name) => rows.map((cells) => cells[header.indexOf(name)]);
  const first = header.findIndex((name) => Number.isFinite(Number(name)));
  return {
    ids: column('id'),
    split: column('split'),
    targets: [{ name: set.task.target, values: column(set.task.target) }],
    spectra: rows.map((cells) => Float64Array.from(cells.slice(first))),
  };
}

/** The mean gain, and its standard error over the seeds. */
function gain(errors, ofRandom) {
  const { mean: saved, deviation } = moments(Float64Array.from(errors, (error, seed) => ofRandom[seed] - error));
  const [share, standardError] = [saved, deviation / Math.sqrt(SEEDS - 1)].map(
    (value) => (100 * value) / mean(ofRandom),
  );
  return `${share < 0 ? '−' : '+'}${Math.abs(share).toFixed(1)} ± ${standardError.toFixed(1)}%`;
}

export function selection() {
  const sets = NUMBER_SETS.filter((set) => ['wheat', 'leek'].includes(set.name));
  const methods = SELECTION_METHODS.filter((method) => method !== 'random');
  const rows = sets.flatMap((set) => {
    const data = read(set);
    const curves = Array.from({ length: SEEDS }, (_, seed) => learningCurve({ ...data, seed }));
    const pointsOf = (curve, name) => curve.methods.find(({ method }) => method === name).points;
    return pointsOf(curves[0], 'random').map(({ count }, step) => {
      const errors = (method) => curves.map((curve) => pointsOf(curve, method)[step].rmse);
      const gains = methods.map((method) => gain(errors(method), errors('random')));
      return [set.name, `${count} of ${curves[0].pool}`, mean(errors('random')).toFixed(3), ...gains];
    });
  });
  paragraph(
    `Sample selection: the fall in PLS's RMSE against random picks, over ${SEEDS} seeds of five hold-outs each,`,
    'with its standard error over the seeds.',
  );
  table(['Set', 'Picks', 'RMSE, random', ...methods], rows);
}
