import { writeCsv, writeXlsxSheets } from '../../formats/tables/write.ts';
import { inEnglish } from '../../messages/index.ts';
import { OWN_PREFIX } from '../../reading/fields.ts';
import type { Plan } from './schemas.ts';

export type SheetFormat = 'csv' | 'xlsx';

const rounded = (figure: number) => Number(figure.toPrecision(3));

export function writePlan({ items, notes, warnings: _, ...totals }: Plan, format: SheetFormat): Uint8Array {
  const described = items.map(({ attributes, segment }) => new Map(Object.entries(attributes ?? segment)));
  const names = [...new Set(described.flatMap((values) => [...values.keys()]))];
  const ofCandidates = items.some(({ id }) => id !== null);
  const advice = ['random', 'probability', 'analytes'];
  // This sheet may be imported later with its results. The forecast must not then learn from its own predictions.
  const header = ofCandidates
    ? ['sample_id', ...names, 'strategy', ...[...advice, 'suspect'].map((name) => OWN_PREFIX + name)]
    : [...names, 'strategy', ...advice, 'samples', 'expected_failures'];
  const rows = [
    header,
    ...items.map((item, index) => {
      const values = names.map((name) => described[index]!.get(name) ?? null);
      const cells = [...values, item.strategy, item.random, rounded(item.probability), item.analytes.join('; ')];
      return ofCandidates
        ? [item.id, ...cells, item.suspect]
        : [...cells, item.samples, rounded(item.expectedFailures)];
    }),
  ];
  if (format === 'csv') return writeCsv(rows);
  const summary = [...Object.entries(totals), ...notes.map((note) => ['note', inEnglish(note)])];
  return writeXlsxSheets([
    { name: 'Plan', rows },
    { name: 'Summary', rows: summary },
  ]);
}
