import type { ResultEntry } from '../records.ts';
import { createCellReaders } from './cells.ts';

const cellsOf = createCellReaders({});

/** The `n` of a result's limit, if that is a sampling plan. */
export function planSize(result: ResultEntry): number | null {
  const limit = result.limit ? cellsOf(result).limit(result.limit) : null;
  return limit?.kind === 'plan' ? limit.n : null;
}

/** How many sample units a result's value lists. */
export function countsIn(result: ResultEntry): number {
  const text = result.value ?? '';
  const value = cellsOf(result).value(text, planSize(result));
  if (value === null) return 0;
  // Unreadable here may only mean that the value is in a program's own words.
  return value.kind === 'value' ? value.measurements.length : text.split(/[;；]/).length;
}
