import { tooLarge } from '../../../formats/tables/bounds.ts';
import { type Message, say } from '../../../messages/index.ts';
import { MAX_VALUES } from '../limits.ts';
import { damaged, titleOf } from '../reading.ts';
import type { SpectralFile } from '../spectrum.ts';
import type { CubeHeader } from './header.ts';

/** NaN where the cube has no value. */
export type ValueAt = (line: number, sample: number, band: number) => number;

export interface Cube extends CubeHeader {
  /** The header. */
  file: SpectralFile;
  valueAt: ValueAt;
  /** The mean of all lines, whichever line is asked for. */
  meanOfLines(): ValueAt;
}

/** By ENVI's code. 6 and 9 are complex numbers. */
const DATA_TYPES: Record<number, [size: number, read: (view: DataView, at: number, little: boolean) => number]> = {
  1: [1, (view, at) => view.getUint8(at)],
  2: [2, (view, at, little) => view.getInt16(at, little)],
  3: [4, (view, at, little) => view.getInt32(at, little)],
  4: [4, (view, at, little) => view.getFloat32(at, little)],
  5: [8, (view, at, little) => view.getFloat64(at, little)],
  12: [2, (view, at, little) => view.getUint16(at, little)],
  13: [4, (view, at, little) => view.getUint32(at, little)],
  14: [8, (view, at, little) => Number(view.getBigInt64(at, little))],
  15: [8, (view, at, little) => Number(view.getBigUint64(at, little))],
};
const FLOAT32 = 4;

/** Values are read where they lie, so a cube takes no memory beyond its file. */
export function openCube(file: SpectralFile, header: CubeHeader, data: SpectralFile, warnings: Message[]): Cube {
  const { lines, samples, bands, interleave, offset, dataType, littleEndian, scale, gains, offsets } = header;
  const type = DATA_TYPES[dataType];
  if (!type) throw damaged(say('envi-data-type', { type: dataType, known: Object.keys(DATA_TYPES) }));
  const [size, read] = type;
  const length = offset + size * lines * samples * bands;
  const lengths = say('cube-lengths', { file: titleOf(data), bytes: data.bytes.length, length });
  if (data.bytes.length < length) throw damaged(say('cube-cut-short', { lengths }));
  if (data.bytes.length >= length + size * samples * bands) throw damaged(say('cube-header-mismatch', { lengths }));
  if (data.bytes.length > length) warnings.push(say('cube-end-ignored', { lengths }));

  const view = new DataView(data.bytes.buffer, data.bytes.byteOffset + offset, length - offset);
  const lineStep = interleave === 'bsq' ? samples : samples * bands;
  const sampleStep = interleave === 'bip' ? bands : 1;
  const bandStep = interleave === 'bip' ? 1 : interleave === 'bil' ? samples : samples * lines;
  const ignored = dataType === FLOAT32 ? Math.fround(header.ignored) : header.ignored;
  const valueAt: ValueAt = (line, sample, band) => {
    const value = read(view, size * (line * lineStep + sample * sampleStep + band * bandStep), littleEndian);
    return value === ignored ? Number.NaN : (value * (gains?.[band] ?? 1) + (offsets?.[band] ?? 0)) / scale;
  };
  let means: ValueAt | undefined;
  return { ...header, file, valueAt, meanOfLines: () => (means ??= averageLines(header, valueAt)) };
}

function averageLines({ lines, samples, bands }: CubeHeader, valueAt: ValueAt): ValueAt {
  if (samples * bands > MAX_VALUES) throw tooLarge('A line of a reference', MAX_VALUES, 'values');
  const sums = new Float64Array(samples * bands);
  for (let line = 0; line < lines; line++) {
    for (let band = 0; band < bands; band++) {
      for (let sample = 0; sample < samples; sample++) sums[band * samples + sample]! += valueAt(line, sample, band);
    }
  }
  return (_line, sample, band) => sums[band * samples + sample]! / lines;
}
