// Synthetic residue records. No sample or result here is real.
import { seededRandom } from '../../dist/numeric/random.js';

export const HEADER =
  'sample_id,sampled_on,food,origin,country,site,venue,net_weight,analyte,value,unit,lod,limit,verdict'.split(',');

const FOODS = ['苹果', '菠菜', '芹菜', '草莓', '大米', '茶叶', '韭菜', '豇豆', '生姜', '香蕉', '葡萄', '辣椒'];
const COUNTRIES = ['Mexico', 'Chile', 'Peru', 'Canada', 'India', 'Spain', 'Kenya', 'South Africa'];
const VENUES = ['supermarket', 'wholesaler', 'market', 'farm', 'online shop'];
const ANALYTES = Array.from({ length: 150 }, (_, index) => ({
  name: `pesticide ${index + 1}`,
  limit: [0.05, 0.2, 0.5, 2, 5][index % 5],
}));
const LOD = 0.002;
const MAX_RESULTS = 6;

/** A row for each result, or one for a sample with none; and the counts that a reader should arrive at. */
export function syntheticRecords(samples, seed = 1) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[Math.floor(random() ** 2 * choices.length)];
  const rows = [];
  const counts = { samples, results: 0, failing: 0 };
  for (let index = 0; index < samples; index++) {
    const day = new Date(Date.UTC(2022, 0, 1 + Math.floor((730 * index) / samples))).toISOString().slice(0, 10);
    const [food, imported] = [pick(FOODS), random() < 0.3];
    const place = [
      imported ? 'Imported' : 'Domestic',
      imported ? pick(COUNTRIES) : '',
      `site ${Math.floor(300 * random())}`,
    ];
    const sample = [`S-${index + 1}`, day, food, ...place, pick(VENUES), Math.ceil(40 * random()) / 8];
    const found = new Set(Array.from({ length: Math.floor(MAX_RESULTS * random()) }, () => pick(ANALYTES)));
    const scale = (imported ? 0.08 : 0.04) * (1 + FOODS.indexOf(food) / 6);
    let fails = false;
    for (const { name, limit } of found) {
      const value = Number(((limit * scale * random()) / (1.001 - random()) ** 0.7).toFixed(4));
      fails ||= value > limit;
      rows.push([...sample, name, value < LOD ? `<${LOD}` : value, 'mg/kg', LOD, limit, '']);
    }
    if (found.size === 0) rows.push([...sample, '', '', '', '', '', 'pass']);
    counts.results += found.size;
    counts.failing += Number(fails);
  }
  return { rows, counts };
}
