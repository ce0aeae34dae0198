import Type from 'typebox';
import { CHILD_KG, HARM_STATUSES, SMALL_PORTION_G } from '../../domain/harm/acute.ts';
import { intakeReader, isFoundAt } from '../../domain/harm/columns.ts';
import { IESTI_CASES } from '../../domain/harm/intake.ts';
import { HARM_GAPS, harmOf, worstHarm } from '../../domain/harm/working.ts';
import type { JudgedSample } from '../../domain/samples/rules.ts';
import { Figure, Flag, Nullable, OneOf, Text } from '../../http/schemas.ts';
import type { View } from './views.ts';

type Source = Pick<View, 'dataset' | 'rules'>;

export const HarmFigures = {
  status: OneOf(
    HARM_STATUSES,
    '`no-safe-dose`: not approved, and no dose is established. `no-acute-dose`: approved or with an ADI, but no ARfD.',
  ),
  gramsToArfd: Nullable(Figure(`How much of the food takes a child of ${CHILD_KG} kg to the ARfD.`)),
  percentOfArfd: Nullable(Figure('The IESTI of the worst population. Null without a portion for the food.')),
  reachesArfd: Flag(`At 100% of the ARfD, or at ${SMALL_PORTION_G} g to reach it where the food has no portion.`),
};

export const Harm = Type.Object(
  {
    analyte: Nullable(Text()),
    ...HarmFigures,
    arfd: Nullable(Figure('The acute reference dose, in mg/kg of body weight.')),
    adi: Nullable(Figure('The acceptable daily intake, in mg/kg of body weight.')),
    substance: Nullable(Text('The row of the table of doses that was used.')),
    source: Nullable(Text('Who set the dose.')),
    mgPerKg: Nullable(Figure('The amount that was used.')),
    portion: Nullable(
      Type.Object({
        food: Text(),
        population: Text(),
        case: OneOf(IESTI_CASES),
        bodyWeightKg: Figure(),
        largePortionG: Figure(),
        unitWeightG: Nullable(Figure()),
        variabilityFactor: Figure(),
        gramsPerKg: Figure(
          'What is eaten for each kg of body weight, with one unit counted by the variability factor.',
        ),
      }),
    ),
    gap: Nullable(OneOf(HARM_GAPS, 'Why there are no figures, where the status does not say.')),
  },
  { description: 'A screening for a toxicologist. It changes no verdict.' },
);

export const HARM_FILTERS = ['above-arfd', ...HARM_STATUSES] as const;
export const ABOVE_ARFD = `\`above-arfd\` is 100% of the ARfD, or ${SMALL_PORTION_G} g to reach it where the food has no portion.`;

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

const orders = new WeakMap<Float64Array, Int32Array>();

/** Rows by rising harm, or null where no doses are loaded. Equal ranks keep the table's order. */
export function orderByHarm({ dataset }: Source): Int32Array | null {
  const rank = dataset.harm?.samples.rank;
  if (!rank) return null;
  if (!orders.has(rank)) {
    const rows = Int32Array.from(rank.keys()).sort((a, b) => rank[a]! - rank[b]! || a - b);
    orders.set(rank, rows);
  }
  return orders.get(rank)!;
}
