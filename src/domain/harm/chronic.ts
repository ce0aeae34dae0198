// Long-term exposure, as in EFSA's annual reports on residues: Σ mean residue × mean daily intake ÷ body weight.
import { foldText } from '../../text/fold.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { isRepresentative } from '../columnar/sample-table.ts';
import type { Portion } from '../reference/tables.ts';
import type { Rules } from '../samples/rules.ts';
import { fourDigits } from './acute.ts';
import { byFood } from './columns.ts';
import { type Levels, levelsIn } from './mean-levels.ts';

const givesMean = ({ meanDailyG }: Portion) => meanDailyG !== undefined;

/** The samples under each of the table's foods that has a mean intake. */
function rowsByFood(dataset: Dataset, rules: Rules, include: (row: number) => boolean) {
  const portionsAt = byFood(
    dataset,
    rules,
    (key, food) => rules.portionsOf(key, food).find((rows) => rows.some(givesMean)) ?? null,
  );
  // Each attribute that names a food has its own lists, but they hold the same rows.
  const foods = new Map<Portion, { portions: Portion[]; rows: number[] }>();
  let withoutIntake = 0;
  for (let row = 0; row < dataset.table.count; row++) {
    if (!isRepresentative(dataset.table, row) || !include(row)) continue;
    const portions = portionsAt(row);
    if (portions && !foods.has(portions[0]!))
      foods.set(portions[0]!, { portions: portions.filter(givesMean), rows: [] });
    if (portions) foods.get(portions[0]!)!.rows.push(row);
    else withoutIntake++;
  }
  return { foods: [...foods.values()], withoutIntake };
}

/** A non-detect that gives no reporting limit takes `fallback`. The upper mean is NaN if that is needed and missing. */
function shareOfFood(portion: Portion, level: Levels, adi: number, fallback: number) {
  const { food, bodyWeightKg, meanDailyG = 0 } = portion;
  const samples = level.measured + level.nonDetects;
  const withoutLimit = level.nonDetects - level.withLimit;
  const lower = level.sum / samples;
  const upper = (level.sum + level.limitSum + (withoutLimit > 0 ? withoutLimit * fallback : 0)) / samples;
  const percentOf = (mean: number) => (100 * mean * meanDailyG) / 1000 / bodyWeightKg / adi;
  const counts = { samples, findings: level.measured, unmeasured: level.unmeasured };
  return {
    food,
    ...counts,
    meanDailyG,
    bodyWeightKg,
    mean: [lower, upper],
    percent: [percentOf(lower), percentOf(upper)],
  };
}

type Share = ReturnType<typeof shareOfFood>;

const bounds = ([lower, upper]: number[]) => ({
  lower: fourDigits(lower!),
  upper: Number.isNaN(upper) ? null : fourDigits(upper!),
});

function total(shares: Share[]) {
  const sumOf = (bound: number) => shares.reduce((sum, { percent }) => sum + percent[bound]!, 0);
  return {
    percentOfAdi: bounds([sumOf(0), sumOf(1)]),
    foods: shares
      .sort((a, b) => b.percent[0]! - a.percent[0]!)
      .map(({ mean, percent, ...share }) => ({ ...share, meanMgPerKg: bounds(mean), percentOfAdi: bounds(percent) })),
  };
}

/** For each analyte with an ADI, in its worst population: with non-detects at zero, and at their reporting limits. */
export function chronicExposure(dataset: Dataset, rules: Rules, include: (row: number) => boolean) {
  const doses = dataset.harm?.doses ?? [];
  const codes = [...doses.keys()].filter((code) => doses[code]?.adi !== undefined);
  const { foods, withoutIntake } = rowsByFood(dataset, rules, include);
  const levels = foods.map(({ rows }) => levelsIn(dataset, rows, codes));

  const items = codes.flatMap((code) => {
    const { substance, adi } = doses[code]!;
    const ofFoods = levels.map((byAnalyte) => byAnalyte.get(code)!);
    // Where only findings are listed, an analyte that these foods never showed may never have been looked for.
    if (ofFoods.every(({ measured, withLimit }) => measured + withLimit === 0)) return [];
    const fallback = ofFoods.reduce((highest, { highestLimit }) => Math.max(highest, highestLimit), 0) || Number.NaN;
    const diets = new Map<string, { population: string; shares: Share[] }>();
    for (const [at, level] of ofFoods.entries()) {
      for (const portion of level.measured + level.nonDetects > 0 ? foods[at]!.portions : []) {
        const key = foldText(portion.population);
        if (!diets.has(key)) diets.set(key, { population: portion.population, shares: [] });
        diets.get(key)!.shares.push(shareOfFood(portion, level, adi!, fallback));
      }
    }
    const totals = [...diets.values()].map(({ population, shares }) => ({ population, ...total(shares) }));
    return [{ analyte: String(dataset.analytes.values[code]), substance, adi: adi!, ...totals.sort(worstFirst)[0]! }];
  });
  const samples = foods.reduce((sum, { rows }) => sum + rows.length, 0);
  return { samples, withoutIntake, items: items.sort(worstFirst) };
}

type Total = Pick<ReturnType<typeof total>, 'percentOfAdi'>;
const worstFirst = ({ percentOfAdi: a }: Total, { percentOfAdi: b }: Total) =>
  b.lower - a.lower || (b.upper ?? 0) - (a.upper ?? 0);
