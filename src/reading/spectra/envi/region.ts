import { FileError } from '../../../formats/tables/file-error.ts';
import { type Message, say } from '../../../messages/index.ts';
import { type Curve, type Reading, titleOf } from '../reading.ts';
import type { Region } from '../spectrum.ts';
import type { Cube, ValueAt } from './cube.ts';

export interface References {
  white?: Cube;
  dark?: Cube;
}

/** The mean spectrum of the region, or that of each pixel, as (R − D) / (W − D) where there are references. */
export function readRegion(cube: Cube, references: References, reading: Reading): Curve[] {
  const { x: left, y: top, width, height } = checkRegion(cube, reading.region);
  const { good, unit } = cube;
  const bands = good.length;
  const ofGood =
    (at: ValueAt): ValueAt =>
    (line, sample, band) =>
      at(line, sample, good[band]!);
  const valueAt = ofGood(cube.valueAt);
  reading.allowance.reserve(reading.pixels ? width * height : 1, bands);
  const x = Float64Array.from(good, (band) => cube.wavelengths?.[band] ?? band + 1);
  const whiteAt = references.white && ofGood(alignedWith(cube, references.white));
  const darkAt = references.dark && ofGood(alignedWith(cube, references.dark));

  const pixels = reading.pixels ? Array.from({ length: width * height }, () => new Float64Array(bands)) : undefined;
  const sums = new Float64Array(bands);
  const counts = new Float64Array(bands);
  let contrast = 0;
  const noValue = (line: number, sample: number, band: number, where: Message) =>
    whiteAt && whiteAt(line, sample, band) === (darkAt?.(line, sample, band) ?? 0)
      ? new FileError('bad-reference', say('white-equals-dark', { band: x[band]!, where }))
      : new FileError('bad-value', say('cube-without-number', { band: x[band]!, where }));

  for (let line = top; line < top + height; line++) {
    for (let band = 0; band < bands; band++) {
      for (let sample = left; sample < left + width; sample++) {
        const dark = darkAt ? darkAt(line, sample, band) : 0;
        const range = whiteAt ? whiteAt(line, sample, band) - dark : 1;
        const value = (valueAt(line, sample, band) - dark) / range;
        if (Number.isFinite(value)) {
          sums[band]! += value;
          counts[band]!++;
          contrast += range;
          if (pixels) pixels[(line - top) * width + sample - left]![band] = value;
        } else if (pixels) throw noValue(line, sample, band, say('in-pixel', { x: sample, y: line }));
      }
    }
  }
  const means = sums.map((sum, band) => sum / counts[band]!);
  const empty = means.findIndex((mean) => !Number.isFinite(mean));
  if (empty >= 0) throw noValue(top, left, empty, say('in-region'));
  if (contrast < 0) throw new FileError('bad-reference', say('references-swapped'));

  const missing = counts.reduce((sum, count) => sum + width * height - count, 0);
  if (missing > 0) {
    reading.warnings.push(say('mean-leaves-out', { file: titleOf(cube.file), count: missing }));
  }
  const partAt = (pixel: number) => `x${left + (pixel % width)}y${top + Math.floor(pixel / width)}`;
  return pixels?.map((y, pixel) => ({ x, y, unit, part: partAt(pixel) })) ?? [{ x, y: means, unit }];
}

function checkRegion({ samples, lines }: Cube, region: Region = { x: 0, y: 0, width: samples, height: lines }): Region {
  const { x, y, width, height } = region;
  const fits = (start: number, length: number, all: number) =>
    Number.isInteger(start) && Number.isInteger(length) && start >= 0 && length > 0 && start + length <= all;
  if (fits(x, width, samples) && fits(y, height, lines)) return region;
  throw new FileError('bad-region', say('region-outside-cube', { width, height, x, y, samples, lines }));
}

/** A line camera's reference has a few lines of its own, which stand for every line of the scan. */
function alignedWith(cube: Cube, reference: Cube): ValueAt {
  const title = titleOf(reference.file);
  if (reference.samples !== cube.samples || reference.bands !== cube.bands) {
    const [own, wanted] = [reference, cube].map(({ samples, bands }) => say('cube-size', { samples, bands }));
    throw new FileError('bad-reference', say('reference-size', { title, own: own!, wanted: wanted! }));
  }
  const [own, other] = [cube.wavelengths, reference.wavelengths];
  if (own && other?.some((wavelength, band) => Math.abs(wavelength - own[band]!) > 1e-3 * Math.abs(wavelength))) {
    throw new FileError('bad-reference', say('reference-wavelengths', { title }));
  }
  return reference.lines === cube.lines ? reference.valueAt : reference.meanOfLines();
}
