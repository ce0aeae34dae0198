import { type Message, say } from '../../../messages/index.ts';
import { columnMeans, type Matrix, takeRows, zeros } from '../../../numeric/chemometrics/matrix.ts';
import { mean } from '../../../numeric/statistics.ts';
import { readSpectra } from '../axis.ts';
import { type AuthenticityModel, FORMAT, type Trained } from '../model.ts';
import { SpectralRefusal } from '../refusal.ts';
import { notesOnFigures } from '../report/notes.ts';
import { readGroups } from '../training/groups.ts';
import type { References } from '../training/references.ts';
import { sampledRows, subset } from '../training/training-set.ts';
import type { AcceptancePoint, Report, TrainingInput } from '../types.ts';
import { mixedColumn, readAuthenticityRequest } from './request.ts';
import { fitAuthenticity, isAccepted, nestedDistances, predictAuthenticity } from './simca.ts';

/** A training fits a hundred PCAs, and more rows than this hardly move the limit. */
export const MAX_GENUINE = 1000;

/** Genuine spectra have no reference values. */
export function noReferences(rows: number): References {
  return { goal: { kind: 'number' }, y: zeros(rows, 0), labels: zeros(rows, 0), strata: new Array(rows).fill(0) };
}

export function trainAuthenticity(input: TrainingInput): Trained {
  const { task, train, test, others } = readAuthenticityRequest(input);
  const { axis, x } = readSpectra(input);
  const references = { ...noReferences(x.rows), train, test, classes: [] };
  const { groups, notes } = readGroups(input, x, references);
  const all = subset({ ...references, x, groups, seed: input.seed ?? 0 }, train);
  if (new Set(all.groups).size === 1) throw new SpectralRefusal(say('same-spectra'));
  const places = sampledRows(all, MAX_GENUINE);
  const set = subset(all, places);
  const { heldOut, ...fitted } = fitAuthenticity(set, task.falseAlarms);

  const hasGenuineTests = test.some((row) => others[row] === null);
  const pointOf = (row: number) => ({ id: input.ids[row]!, other: others[row]! });
  const ofTraining = (hasGenuineTests ? heldOut : nestedDistances(set, task.falseAlarms)).map((distance, place) => ({
    ...pointOf(train[places[place]!]!),
    test: false,
    ...distance,
  }));
  const ofTests = predictAuthenticity(fitted, takeRows(x, test)).map(({ distance }, place) => ({
    ...pointOf(test[place]!),
    test: true,
    ...distance,
  }));
  const model = { format: FORMAT, task, axis, ...(input.unit && { unit: input.unit }), ...fitted };
  const mixed = task.genuine === undefined && mixedColumn(input, train);
  return {
    model,
    report: reportAuthenticity(model, set.x, {
      judgedOn: hasGenuineTests ? 'test-rows' : 'outer-folds',
      acceptance: [...ofTraining, ...ofTests],
      notes: [...(mixed ? [say('all-classes-genuine', { name: mixed })] : []), ...notes],
    }),
  };
}

export function reportAuthenticity(
  { task, axis, unit, steps, simca }: AuthenticityModel,
  x: Matrix,
  { judgedOn, acceptance, notes }: { judgedOn: Report['judgedOn']; acceptance: AcceptancePoint[]; notes: Message[] },
): Report {
  const genuine = acceptance.filter(({ other, test }) => other === null && test === (judgedOn === 'test-rows'));
  const others = acceptance.filter(({ other }) => other !== null);
  const shareOf = (points: AcceptancePoint[], accepted: boolean) =>
    points.length > 0 ? mean(points.map((point) => Number(isAccepted(point) === accepted))) : null;
  const labels = [...new Set(others.map(({ other }) => other!))];
  const report = {
    task,
    preset: 'auto' as const,
    judgedOn,
    rows: { trained: x.rows, judged: genuine.length + others.length, blank: 0, outliers: 0 },
    metrics: { genuineAccepted: shareOf(genuine, true), othersRejected: shareOf(others, false) },
    // For a class of others, the sensitivity is the share that is rejected.
    classes: labels.map((label) => {
      const own = others.filter(({ other }) => other === label);
      return { label, count: own.length, sensitivity: shareOf(own, false), precision: null, f1: null };
    }),
    acceptance,
    axis,
    ...(unit && { unit }),
    meanSpectrum: columnMeans(x),
    bands: axis,
    candidates: [],
  };
  const components = simca.main;
  return {
    ...report,
    notes: [
      say(`judged-on-${judgedOn === 'outer-folds' ? 'genuine-folds' : judgedOn}`),
      say(steps.length > 0 ? 'simca-on-derivative' : 'simca-on-spectra', { components }),
      ...(others.length === 0 ? [say('no-others-judged')] : []),
      ...notesOnFigures(report),
      ...notes,
    ],
  };
}
