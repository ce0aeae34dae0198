import type { Portion } from '../../domain/reference/tables.ts';
import type { Table } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import { type Findings, type Layout, type Row, rowsOf } from './columns.ts';

const LARGE = '(?:largeportion(?:lp)?|lp|大份餐)';
const MEAN =
  '(?:(?:mean|average|chronic|daily)(?:daily)?(?:intake|consumption|portion)?|平均(?:每日|日)?(?:摄入量|消费量))';
const GRAMS = '(?:(?:in)?(?:g|grams?|克)(?:per)?(?:person)?)?';
const PER_KG = '(?:in)?g(?:per)?kg(?:bw|bodyweight)?';
const PER_DAY = '(?:per)?(?:d|day|天|日)?';
const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`);

/** A header's unit is part of what is matched, so that a column in another unit is never read as grams. */
const HEADERS = {
  food: whole('food(?:name|code)?|commodity|product|crop|食品|食品名称|食物'),
  population: whole('population(?:group)?|diet|agegroup|人群'),
  bodyWeight: whole('(?:bodyweight|bw|体重)(?:(?:in)?kg|千克|公斤)?'),
  largePortion: whole(LARGE + GRAMS + PER_DAY),
  largePortionPerKg: whole(LARGE + PER_KG + PER_DAY),
  unitWeight: whole(`(?:unitweight(?:edibleportion)?|单个重量)${GRAMS}`),
  variability: whole('variability(?:factor)?v?|vf?|变异因子'),
  meanDaily: whole(MEAN + GRAMS + PER_DAY),
  meanDailyPerKg: whole(MEAN + PER_KG + PER_DAY),
};
type Field = keyof typeof HEADERS;
const LAYOUT: Layout<Field> = {
  headers: HEADERS,
  required: [['food'], ['bodyWeight'], ['largePortion', 'largePortionPerKg', 'meanDaily', 'meanDailyPerKg']],
  expected: ['food', 'population', 'body_weight_kg', 'large_portion_g'],
};

/** The least and the most that each can be, and its unit. A figure outside them is in another unit, or in the wrong column. */
const RANGES = {
  bodyWeight: [1, 300, 'kg'],
  largePortion: [0, 20_000, 'g'],
  largePortionPerKg: [0, 1000, 'g/kg'],
  unitWeight: [0, 100_000, 'g'],
  variability: [1, 100, ''],
  meanDaily: [0, 20_000, 'g'],
  meanDailyPerKg: [0, 1000, 'g/kg'],
} as const;

function readFigure(row: Row<Field>, field: keyof typeof RANGES): number | undefined {
  const text = row.text(field);
  if (!text) return undefined;
  const [least, most, unit] = RANGES[field];
  const figure = row.figure(field, text);
  if (figure && ['', unit].includes(figure.rest.toLowerCase()) && figure.size >= least && figure.size <= most)
    return figure.size;
  return row.report('errors', field, 'unreadable-value', say('reference-not-a-figure', { text, least, most }));
}

function readPortion(row: Row<Field>): Portion | undefined {
  const empty = (['food', 'bodyWeight'] as const).find((field) => !row.text(field));
  if (empty) return row.report('errors', empty, 'missing-value', say('reference-empty-cell'));
  const bodyWeightKg = readFigure(row, 'bodyWeight') ?? 0;
  function grams(field: 'largePortion' | 'meanDaily') {
    const perKg = readFigure(row, `${field}PerKg`);
    return readFigure(row, field) ?? (perKg && Number((perKg * bodyWeightKg).toPrecision(12)));
  }
  return {
    food: row.code('food'),
    population: row.text('population'),
    bodyWeightKg,
    // Surveys write 0 where too few people ate the food to tell, and that must not read as no exposure.
    largePortionG: grams('largePortion') || undefined,
    unitWeightG: readFigure(row, 'unitWeight'),
    variabilityFactor: readFigure(row, 'variability'),
    meanDailyG: grams('meanDaily'),
  };
}

export function readPortions(tables: Table[], findings: Findings): Portion[] {
  const portions = new Map<string, Portion>();
  for (const row of rowsOf(tables, LAYOUT, findings)) {
    const portion = readPortion(row);
    if (!portion) continue;
    const { food, population } = portion;
    if (portion.variabilityFactor! > 1 && !portion.unitWeightG)
      row.report('warnings', 'variability', 'missing-value', say('reference-no-unit-weight', { food }));
    const key = `${foldText(food)}\0${foldText(population)}`;
    if (portions.has(key)) row.report('errors', 'food', 'repeated-row', say('reference-repeated-portion', { food }));
    portions.set(key, portion);
  }
  return [...portions.values()];
}
