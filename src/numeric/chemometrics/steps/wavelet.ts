import library from 'discrete-wavelets';
import type { Step } from '../contracts.ts';
import { fromRows, rowsOf } from '../matrix.ts';

// The package exports its class as the module itself, though its types say `default`.
const wavelets = library as unknown as typeof library.default;

export const WAVELETS = ['haar', 'db2', 'db3', 'db4', 'db5', 'db6', 'db7', 'db8', 'db9', 'db10'] as const;

export interface Denoising {
  wavelet: (typeof WAVELETS)[number];
  /** It is lowered for a spectrum that is too short. */
  level: number;
}

/** The median of |N(0, 1)|. */
const MEDIAN_NOISE = 0.6744897501960817;

/** Donoho and Johnstone's soft threshold σ√(2 ln n), with σ read from each spectrum's own finest details. */
export const waveletDenoising: Step<Partial<Denoising>, Denoising> = {
  fit: ({ x }, { wavelet = 'db4', level = 3 }) => ({
    wavelet,
    level: Math.min(level, wavelets.maxLevel(x.columns, wavelet)),
  }),
  apply: (settings, x) =>
    fromRows(
      rowsOf(x).map((spectrum) => (settings.level > 0 ? denoise(Array.from(spectrum), settings) : spectrum)),
      x.columns,
    ),
};

function denoise(spectrum: number[], { wavelet, level }: Denoising): number[] {
  const [approximation, ...details] = wavelets.wavedec(spectrum, wavelet, 'symmetric', level);
  const sizes = new Float64Array(details.at(-1)!).map(Math.abs).sort();
  const median = (sizes[(sizes.length - 1) >> 1]! + sizes[sizes.length >> 1]!) / 2;
  const threshold = (median / MEDIAN_NOISE) * Math.sqrt(2 * Math.log(spectrum.length));
  const shrink = (detail: number) => Math.sign(detail) * Math.max(0, Math.abs(detail) - threshold);
  return wavelets
    .waverec([approximation!, ...details.map((ofLevel) => ofLevel.map(shrink))], wavelet)
    .slice(0, spectrum.length);
}
