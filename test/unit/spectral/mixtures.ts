import type { TrainingInput } from '../../../src/domain/spectral/index.ts';
import { seededRandom } from '../../../src/numeric/random.ts';

const PEAKS = [1020, 1050, 1075];

export const AXIS = Array.from({ length: 41 }, (_, band) => 1000 + 2.5 * band);

export function spectrumOf(amounts: readonly number[], axis: readonly number[] = AXIS): number[] {
  const height = (position: number, peak: number) =>
    amounts[peak]! * Math.exp(-(((position - PEAKS[peak]!) / 10) ** 2));
  return axis.map((position) => 1 + height(position, 0) + height(position, 1) + height(position, 2));
}

/** Synthetic spectra of three overlapping peaks with noise. Every third row is marked test. */
export function mixtures(rows: number, seed = 1) {
  const random = seededRandom(seed);
  const noise = () => random() + random() + random() - 1.5;
  const amounts = Array.from({ length: rows }, (_, row) => [random(), random(), (row % 2) / 2 + random() / 4]);
  return {
    axis: AXIS,
    spectra: amounts.map((own) => spectrumOf(own).map((value) => value + 0.01 * noise())),
    ids: amounts.map((_, row) => `s${row}`),
    split: amounts.map((_, row): string | null => (row % 3 === 2 ? 'test' : 'train')),
    targets: [
      { name: 'fat', values: amounts.map(([first]): string | number | null => 30 * first! + noise()) },
      { name: 'acid', values: amounts.map(([, second]): string | number | null => 5 + 2 * second!) },
      { name: 'origin', values: amounts.map((_, row): string | number | null => (row % 2 ? 'north' : 'south')) },
    ],
  } satisfies TrainingInput;
}
