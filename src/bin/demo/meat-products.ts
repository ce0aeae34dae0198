// Synthetic records in the shape of the paper's meat products. No firm, sample or result here is real.
import { dayNumber, isoDate } from '../../domain/dates.ts';
import { normal, type Random, seededRandom } from '../../numeric/random.ts';

const FOODS = ['cured meat', 'braised meat', 'cooked sausage', 'smoked meat', 'dried meat', 'ham', 'fermented sausage'];
const PROVINCES = 'Shandong Henan Sichuan Guangdong Jiangsu Hunan Liaoning Zhejiang Hebei Guizhou Jilin Shaanxi'.split(
  ' ',
);
const VENUES = ['supermarket', 'warehouse', 'restaurant', 'farmers market', 'online shop'];
const STAGES = new Map([
  ['warehouse', 'production'],
  ['restaurant', 'catering'],
]);
const SHELF_LIVES = [
  ['6 months', 180],
  ['90 days', 90],
  ['常温下9个月', 270],
  ['1 year', 365],
  ['30 days', 30],
] as const;

/** Name, unit, limit, limit of detection, and the typical share of the limit. */
const ANALYTES = [
  ['total plate count', 'CFU/g', 80_000, 10, 0.02],
  ['coliforms', 'CFU/g', 100, 10, 0.04],
  ['sorbic acid', 'g/kg', 0.075, 0.001, 0.05],
  ['nitrite', 'mg/kg', 30, 1, 0.09],
  ['peroxide value', 'g/100g', 0.5, 0.01, 0.08],
  ['lead', 'mg/kg', 0.5, 0.02, 0.05],
  ['cadmium', 'mg/kg', 0.1, 0.003, 0.04],
  ['chromium', 'mg/kg', 1, 0.03, 0.06],
] as const;

export const PLANTED = [
  'bacteria in braised meat, above all when it is sold loose, and in summer',
  'nitrite in cured meat from Sichuan',
  'rancidity in smoked meat late in its shelf life',
  'sorbic acid from the smallest producers',
];

/** What the option `warnings` adds to the last months. */
export const WARNINGS = [
  'lead over its limit in ham from Shandong',
  'cadmium creeping toward its limit in dried meat',
  'one sample with salmonella',
];

const DAYS = 912;

interface Circumstances {
  food: string;
  origin: string;
  packaging: string;
  annualSales: number;
  month: number;
  shelfLifeUsed: number;
}

function plantedFactor(analyte: string, { food, origin, packaging, annualSales, month, shelfLifeUsed }: Circumstances) {
  const when = (holds: boolean, factor: number) => (holds ? factor : 1);
  if (analyte === 'nitrite') return when(food === 'cured meat' && origin === 'Sichuan', 5.5);
  if (analyte === 'peroxide value') return when(food === 'smoked meat' && shelfLifeUsed > 0.4, 6);
  if (analyte === 'sorbic acid') return when(annualSales < 1_500_000, 5);
  if (analyte !== 'coliforms' && analyte !== 'total plate count') return 1;
  return when(food === 'braised meat', 2.5) * when(packaging === 'loose', 2.5) * when(month >= 6 && month <= 8, 2);
}

/** The share of its limit that a warning gives an analyte, if it gives one. */
function warningShare(analyte: string, { food, origin }: Circumstances, daysLeft: number, index: number) {
  if (analyte === 'lead' && food === 'ham' && origin === 'Shandong' && daysLeft < 150 && index % 3 > 0) {
    return 1.3 + (index % 7) / 5;
  }
  const creep = 1 - daysLeft / 120;
  return analyte === 'cadmium' && food === 'dried meat' && creep > 0 ? 0.1 + creep * (0.5 + (index % 7) / 20) : null;
}

const SALMONELLA = { analyte: 'salmonella', value: 'detected', unit: '/25g', limit: 'not detected' };

function draws(random: Random) {
  return {
    /** Earlier choices are commoner. */
    pick: <Choice>(choices: readonly Choice[]) => choices[Math.floor(random() ** 1.5 * choices.length)]!,
    around: (median: number, spread: number) => median * Math.exp(spread * normal(random)),
  };
}

export function meatProducts(count: number, seed = 1, { warnings = false, lastDay = '2025-06-30' } = {}) {
  const random = seededRandom(seed);
  const { pick, around } = draws(random);
  const producers = Array.from({ length: 300 }, (_, index) => ({
    producer: `Producer ${String(index + 1).padStart(3, '0')}`,
    origin: pick(PROVINCES),
    annualSales: Number(around(12_000_000, 1.4).toPrecision(3)),
  }));

  return Array.from({ length: count }, (_, index) => {
    const daysGone = Math.floor((index / count) * DAYS);
    const day = dayNumber(lastDay) - (DAYS - 1) + daysGone;
    const sampledOn = isoDate(day);
    const [shelfLife, shelfDays] = pick(SHELF_LIVES);
    const shelfLifeUsed = Math.min(0.98, around(0.2, 0.7));
    const [firm, venue] = [pick(producers), pick(VENUES)];
    const attributes = {
      food: pick(FOODS),
      species: pick(['pork', 'chicken', 'beef', 'duck', 'mutton']),
      ...firm,
      sampledIn: random() < 0.55 ? firm.origin : pick(PROVINCES),
      venue,
      stage: STAGES.get(venue) ?? 'retail',
      area: pick(['city', 'town', 'village', 'scenic area']),
      packaging: venue === 'farmers market' && random() < 0.7 ? 'loose' : pick(['vacuum', 'tray', 'can', 'loose']),
      storage: pick(['ambient', 'chilled', 'frozen']),
      form: pick(['solid', 'sliced', 'semi-solid']),
      productType: pick(['industrial', 'made on site']),
      campaign: pick(['provincial', 'national', 'municipal']),
      netWeight: pick([200, 100, 250, 500, 150, 1000, 80, 350, 400]),
    };
    const circumstances = { ...attributes, month: Number(sampledOn.slice(5, 7)), shelfLifeUsed };
    const results = ANALYTES.filter(() => random() < 0.8).map(([analyte, unit, limit, lod, typical]) => {
      const usual = around(limit * typical * plantedFactor(analyte, circumstances), 0.9);
      const share = warnings ? warningShare(analyte, circumstances, DAYS - daysGone, index) : null;
      const amount = share === null ? usual : share * limit;
      return { analyte, value: amount < lod ? `<${lod}` : Number(amount.toPrecision(2)), unit, limit, lod };
    });
    return {
      id: `MP${seed}-${String(index + 1).padStart(6, '0')}`,
      sampledOn,
      producedOn: isoDate(day - Math.floor(shelfLifeUsed * shelfDays)),
      shelfLife,
      attributes,
      results: warnings && index === count - 1 ? [...results, SALMONELLA] : results,
    };
  });
}
