import { HARM_STATUSES } from '../../domain/harm/acute.ts';
import { intakeReader, isFoundAt } from '../../domain/harm/columns.ts';
import { harmOf, worstHarm } from '../../domain/harm/working.ts';
import type { JudgedSample } from '../../domain/samples/rules.ts';
import type { View } from './views.ts';

type Source = Pick<View, 'dataset' | 'rules'>;

/** Gives a judged sample's harm, and each of its results'. */
export function harmPresenter({ dataset, rules }: Source) {
  const codes = new Map(dataset.analytes.keys.map((key, code) => [key, code]));
  const intakeAt = intakeReader(dataset, rules);
  return (row: number, { results }: JudgedSample) => {
    const harms = results.map(({ analyte, judgement }) => {
      const code = codes.get(analyte.key)!;
      const name = String(dataset.analytes.values[code]);
      return harmOf(name, judgement, dataset.harm?.doses[code] ?? null, intakeAt(row));
    });
    return { ofResults: harms, worst: worstHarm(harms) };
  };
}

/** Samples that have a result of any of these kinds. */
export function hasHarm({ dataset }: Source, wanted: string[]): (row: number) => boolean {
  const { table, harm } = dataset;
  const chosen = wanted.flatMap((list) => list.split(','));
  const allowed = HARM_STATUSES.map((status) => chosen.includes(status));
  const [above, unknown] = [chosen.includes('above-arfd'), chosen.includes('unknown')];
  const matches = (result: number) =>
    harm ? allowed[harm.results.status[result]!] || (above && harm.results.share[result]! >= 1) : unknown;
  return (row) => {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (isFoundAt(table, result) && matches(result)) return true;
    }
    return false;
  };
}
