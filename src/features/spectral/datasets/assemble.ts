import { SpectralRefusal } from '../../../domain/spectral/refusal.ts';
import { holdsClasses, isTestMark, numberIn, readClasses } from '../../../domain/spectral/targets.ts';
import { say } from '../../../messages/index.ts';
import { cleanText } from '../../../reading/clean-text.ts';
import type { SpectraRead } from '../../../reading/spectra/index.ts';
import { onOneGrid, sharedUnit } from './one-grid.ts';
import type { StoredDataset } from './repository.ts';
import type { DatasetSummary } from './schemas.ts';

const MOST_CLASSES_SHOWN = 100;

function describeTarget(column: StoredDataset['targets'][number], ids: string[]): DatasetSummary['targets'][number] {
  const { name, values } = column;
  if (!holdsClasses(column)) {
    const numbers = values.flatMap((cell) => numberIn(cell) ?? []).sort((a, b) => a - b);
    return { name, kind: 'number', filled: numbers.length, least: numbers[0], greatest: numbers.at(-1) };
  }
  const labels = readClasses(column, ids).filter((label) => label !== null);
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  const classes = [...counts].map(([label, count]) => ({ label, count })).sort((a, b) => b.count - a.count);
  return { name, kind: 'class', filled: labels.length, classes: classes.slice(0, MOST_CLASSES_SHOWN) };
}

function distinctIds({ spectra }: SpectraRead): string[] {
  const ids = new Set<string>();
  for (const { id } of spectra) {
    if (ids.has(id)) throw new SpectralRefusal(say('id-twice', { id }));
    ids.add(id);
  }
  return [...ids];
}

export function assembleDataset(read: SpectraRead): { dataset: StoredDataset; summary: DatasetSummary } {
  const [ids, unit] = [distinctIds(read), sharedUnit(read.spectra)];
  const { axis, values, warnings } = onOneGrid(read.spectra);
  const [split, groups] = [read.columns.get('split'), read.columns.get('group')];
  const targets = [...read.columns]
    .filter(([name]) => name !== 'split' && name !== 'group')
    .map(([name, cells]) => ({
      name: cleanText(name),
      values: cells.map((cell) => (cell && cleanText(cell)) || null),
    }));
  const samples = read.spectra.some(({ sample }) => sample)
    ? read.spectra.map(({ sample }) => sample ?? null)
    : undefined;
  return {
    dataset: { ids, split, groups, samples, targets, axis, spectra: values },
    summary: {
      spectra: ids.length,
      bands: axis.length,
      from: axis[0]!,
      to: axis.at(-1)!,
      unit,
      testRows: split?.filter(isTestMark).length ?? 0,
      groups: new Set(groups?.filter((group) => group !== null)).size,
      targets: targets.map((column) => describeTarget(column, ids)),
      warnings: [...read.warnings, ...warnings],
    },
  };
}
