// Synthetic near-infrared spectra of minced meat. No sample or measurement here is real.
import { normal, type Random, seededRandom } from '../../numeric/random.ts';

const AXIS = Array.from({ length: 101 }, (_, band) => 900 + 8 * band);
/** Each species, with its usual share of fat and the centre of a faint band of its own. */
const SPECIES = [
  ['beef', 12, 1040],
  ['pork', 18, 1290],
  ['chicken', 8, 1620],
] as const;

/** Where the counts, in log CFU/g, pass from fresh to doubtful and from doubtful to spoiled. */
export const SPOILAGE_CUTS = [
  { column: 'tvc', cuts: [5, 7] },
  { column: 'pseudomonas', cuts: [4.5, 6.5] },
];

function measure(random: Random, species: (typeof SPECIES)[number]) {
  const [name, usualFat, ownBand] = species;
  const fat = Math.max(1, usualFat + 4 * normal(random));
  const tvc = 3 + 5.5 * random();
  const pseudomonas = tvc - 0.5 + 0.25 * normal(random);
  const water = 76 - 0.8 * fat + normal(random);
  // Centre and width in nm, and height: water, fat, the species, and the products of spoilage.
  const peaks = [
    [970, 35, 0.002 * water],
    [1450, 60, 0.012 * water],
    [930, 15, 0.002 * fat],
    [1210, 25, 0.01 * fat],
    [ownBand, 20, 0.04 + 0.004 * normal(random)],
    [1530, 22, 0.012 * (tvc + 0.2 * normal(random))],
  ] as const;
  const [gain, offset, tilt] = [1 + 0.06 * normal(random), 0.4 + 0.04 * normal(random), 2e-5 * normal(random)];
  const absorbances = AXIS.map((x) => {
    const pure = peaks.reduce(
      (sum, [centre, width, height]) => sum + height * Math.exp(-(((x - centre) / width) ** 2) / 2),
      0,
    );
    return gain * pure + offset + tilt * (x - 1300) + 0.001 * normal(random);
  });
  return { targets: [name, ...[fat, tvc, pseudomonas].map((value) => value.toFixed(2))], absorbances };
}

/**
 * A wide CSV with the targets `class`, `fat`, `tvc` and `pseudomonas`, in which every fourth row is marked `test`.
 * With `ids`, the spectra are those of new samples: they have these ids, and no targets.
 */
export function meatSpectra(count: number, { seed = 1, ids }: { seed?: number; ids?: readonly string[] } = {}): string {
  const random = seededRandom(seed);
  const rows = Array.from({ length: count }, (_, row) => {
    const { targets, absorbances } = measure(random, SPECIES[row % SPECIES.length]!);
    const described = ids ? [ids[row]] : [`NIR-${row + 1}`, row % 4 === 3 ? 'test' : 'train', ...targets];
    return [...described, ...absorbances.map((value) => value.toFixed(5))];
  });
  const header = [...(ids ? ['id'] : ['id', 'split', 'class', 'fat', 'tvc', 'pseudomonas']), ...AXIS];
  return `${[header, ...rows].map((cells) => cells.join(',')).join('\n')}\n`;
}
