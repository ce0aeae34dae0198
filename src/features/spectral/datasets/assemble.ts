import { SpectralRefusal } from '../../../domain/spectral/refusal.ts';
import { quote } from '../../../domain/text/quote.ts';
import type { SpectraRead } from '../../../formats/spectra/index.ts';
import { cleanText } from '../../ingest/reading/clean-text.ts';
import { onOneGrid } from './one-grid.ts';
import type { StoredDataset } from './repository.ts';
import type { DatasetSummary } from './schemas.ts';

const MOST_CLASSES_SHOWN = 100;

function describeTarget({ name, values }: StoredDataset['targets'][number]): DatasetSummary['targets'][number] {
  const filled = values.filter((value) => value !== null);
  const numbers = filled.map(Number).sort((a, b) => a - b);
  if (name.toLowerCase() !== 'class' && numbers.every(Number.isFinite)) {
    return { name, kind: 'number', filled: filled.length, least: numbers[0], greatest: numbers.at(-1) };
  }
  const counts = new Map<string, number>();
  for (const label of filled) counts.set(label, (counts.get(label) ?? 0) + 1);
  const classes = [...counts].map(([label, count]) => ({ label, count })).sort((a, b) => b.count - a.count);
  return { name, kind: 'class', filled: filled.length, classes: classes.slice(0, MOST_CLASSES_SHOWN) };
}

export function assembleDataset(read: SpectraRead): { dataset: StoredDataset; summary: DatasetSummary } {
  const flat = read.spectra.find(({ y }) => y.every((value) => value === y[0]));
  if (flat) {
    throw new SpectralRefusal(`The spectrum ${quote(flat.id)} is constant (${flat.y[0]}), so it holds no measurement.`);
  }
  const { axis, unit, values, warnings } = onOneGrid(read.spectra);
  const ids = read.spectra.map(({ id }) => id);
  const split = read.columns.get('split');
  let groups = read.columns.get('group');
  if (!groups && new Set(ids).size < ids.length) {
    groups = ids;
    warnings.push('Some spectra share an id. They are taken for scans of one sample, and are kept in one fold.');
  }
  const targets = [...read.columns]
    .filter(([name]) => name !== 'split' && name !== 'group')
    .map(([name, cells]) => ({
      name: cleanText(name),
      values: cells.map((cell) => (cell && cleanText(cell)) || null),
    }));
  return {
    dataset: { ids, split, groups, targets, axis, spectra: values },
    summary: {
      spectra: ids.length,
      bands: axis.length,
      from: axis[0]!,
      to: axis.at(-1)!,
      unit,
      testRows: split?.filter((mark) => mark?.toLowerCase() === 'test').length ?? 0,
      groups: new Set(groups?.filter((group) => group !== null)).size,
      targets: targets.map(describeTarget),
      warnings: [...read.warnings, ...warnings],
    },
  };
}
