import Papa from 'papaparse';
import { seededRandom } from '../../dist/numeric/random.js';

export const toCsv = (rows, options) => Buffer.from(Papa.unparse(rows, options));

/** A CSV whose first column is the sample's id, as its header and the rows of each sample. */
export function samplesIn(text) {
  const [header, ...rows] = Papa.parse(text, { delimiter: ',', skipEmptyLines: true }).data;
  const samples = new Map();
  for (const row of rows) samples.get(row[0])?.push(row) ?? samples.set(row[0], [row]);
  return { header, samples: [...samples.values()] };
}

export const fileOf = (header, samples) => ({ bytes: toCsv([header, ...samples.flat()]) });

/** The same records as new samples. */
export const underNewIds = ({ bytes }, prefix) => ({
  bytes: Buffer.from(String(bytes).replace(/\n(?=.)/g, `\n${prefix}`)),
});

/** Four fifths and the other fifth, the same on every run. */
export function splitOffFifth(items) {
  const random = seededRandom(1);
  const shuffled = items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
  const fifth = Math.round(items.length / 5);
  return [shuffled.slice(fifth), shuffled.slice(0, fifth)];
}
