import { say } from '../../../messages/index.ts';
import { fromColumn, fromRows, indices, rowsOf, takeRows, zeros } from '../../../numeric/chemometrics/matrix.ts';
import { readAuthenticityRequest } from '../authenticity/request.ts';
import { noReferences } from '../authenticity/train.ts';
import { resample, spectraOf } from '../axis.ts';
import { refuseOtherUnit } from '../axis-units.ts';
import type { SpectralModel } from '../model.ts';
import { SpectralRefusal } from '../refusal.ts';
import { findColumn, readNumbers } from '../targets.ts';
import { FOLDS, readGroups } from '../training/groups.ts';
import { type ReferenceSplit, readReferences } from '../training/references.ts';
import type { SpectralData } from '../types.ts';
import type { Scans } from './mixing.ts';
import type { Standards } from './standards.ts';

/** With less of the model's axis than this, the other instrument measures something else. */
const MIN_SHARED_BANDS = 0.5;

/** The model's axis, or the part that the other instrument covers if a model can be trained again on that. */
export function sharedAxis({ axis }: SpectralModel, scanned: SpectralData, training?: SpectralData): number[] {
  const ends = [scanned.axis[0]!, scanned.axis[scanned.axis.length - 1]!];
  const covered = axis.filter((position) => position >= Math.min(...ends) && position <= Math.max(...ends));
  return training && covered.length >= MIN_SHARED_BANDS * axis.length ? covered : axis;
}

/** The references of the model's own rows and then of the scanned ones, on the scale that the model learned them on. */
function joinReferences(
  { task }: SpectralModel,
  scanned: SpectralData,
  { targets }: Standards,
  training?: SpectralData,
): ReferenceSplit {
  const ids = [...(training?.ids ?? []), ...scanned.ids];
  if (task.kind === 'authenticity') {
    const { train } = readAuthenticityRequest({ ...training!, target: task.target, genuine: task.genuine });
    return { ...noReferences(ids.length), train, test: [], classes: [] };
  }
  if (!training) {
    const y = fromColumn(readNumbers(targets[0]!, ids).map((value) => value ?? 0));
    return { ...noReferences(ids.length), y, labels: zeros(ids.length, 0), train: [], test: [], classes: [] };
  }
  const references = readReferences(task, {
    ids,
    split: [...training.ids.map((_, row) => training.split?.[row] ?? null), ...scanned.ids.map(() => 'test')],
    targets: targets.map(({ name, values }) => ({
      name,
      values: [...findColumn(training.targets, name).values, ...values],
    })),
  });
  return { ...references, test: [] };
}

/** Both instruments' spectra on one axis. The scanned rows start at `first`. */
export function joinScans(
  model: SpectralModel,
  axis: number[],
  scanned: SpectralData,
  standards: Standards,
  training?: SpectralData,
) {
  refuseOtherUnit(model, spectraOf(scanned));
  const first = training?.ids.length ?? 0;
  const x = fromRows([training, scanned].flatMap((data) => (data ? rowsOf(resample(axis, spectraOf(data))) : [])));
  const references = joinReferences(model, scanned, standards, training);
  const { goal, strata, classes, train } = references;
  const rows = standards.rows.map((row) => first + row);
  const stranger = goal.kind === 'class' && rows.find((row) => strata[row]! >= goal.classes.length);
  if (stranger)
    throw new SpectralRefusal(say('no-class', { name: classes[strata[stranger]!]!, classes: goal.classes }));

  const known = training ? readGroups(training, takeRows(x, indices(first)), references).groups : [];
  // Standards that all come from a few lots could not be split into folds by those.
  const lots = new Set(standards.rows.map((row) => known[standards.partners[row]!] ?? standards.samples[row]));
  const own = lots.size >= FOLDS ? known : indices(first);
  const numbers = new Map(standards.samples.map((sample, row) => [sample, first + row]));
  const groups = [
    ...own,
    ...standards.samples.map((sample, row) => own[standards.partners[row]!] ?? numbers.get(sample)!),
  ];
  const scans: Scans = {
    set: { ...references, x, groups, seed: 0 },
    training: train,
    standards: rows,
    partners: new Map(
      standards.partners.flatMap((partner, row) => (partner === undefined ? [] : [[first + row, partner]])),
    ),
  };
  return { scans, references, first };
}
