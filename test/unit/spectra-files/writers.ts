import { FileError } from '../../../src/formats/tables/file-error.ts';
import { inEnglish } from '../../../src/messages/index.ts';
import { readSpectra } from '../../../src/reading/spectra/index.ts';
import type { ReadOptions, SpectralFile } from '../../../src/reading/spectra/spectrum.ts';

export function file(filename: string, content: string | Uint8Array, field?: string): SpectralFile {
  return { filename, bytes: typeof content === 'string' ? Buffer.from(content) : content, field };
}

/** With plain arrays and objects, which are easier to compare. */
export function read(files: SpectralFile | SpectralFile[], options?: ReadOptions) {
  const { spectra, columns, warnings } = readSpectra([files].flat(), options);
  const plain = spectra.map((spectrum) => ({ ...spectrum, x: [...spectrum.x], y: [...spectrum.y] }));
  return { spectra: plain, columns: Object.fromEntries(columns), warnings: warnings.map(inEnglish) };
}

export function refusal(files: SpectralFile | SpectralFile[], options?: ReadOptions): string {
  try {
    read(files, options);
  } catch (error) {
    if (error instanceof FileError) return `${error.code}: ${error.message}`;
    throw error;
  }
  throw new Error('The files were read.');
}

const bytesOf = (values: { buffer: ArrayBufferLike }) => Buffer.from(values.buffer);

export function jcamp(data: string, points: number, form = 'XYDATA=(X++(Y..Y))'): string {
  const header = '##TITLE=Synthetic\n##JCAMP-DX=4.24 $$ a remark\n##XUNITS=1/CM\n##YFACTOR=0.5\n##FIRST X = 100';
  return `${header}\n##LASTX=${101 - points}\n##NPOINTS=${points}\n##${form}\n${data}\n##END=\n`;
}

interface SpcForm {
  values?: 'float' | 'int32' | 'int16';
  axis?: 'even' | 'listed' | 'each';
  isOld?: boolean;
}

/** Of several spectra in whole numbers, each has another exponent. */
export function spc(x: number[], spectra: number[][], { values = 'float', axis = 'even', isOld }: SpcForm = {}) {
  const header = Buffer.alloc(isOld ? 224 : 512);
  const exponentOf = (index: number) => (values === 'float' ? -128 : 6 + index);
  header[0] = (values === 'int16' ? 1 : 0) | (spectra.length > 1 ? 4 : 0) | { even: 0, listed: 0x80, each: 0xc0 }[axis];
  header[1] = isOld ? 0x4d : 0x4b;
  header[isOld ? 16 : 28] = 3;
  if (isOld) {
    header.writeInt16LE(exponentOf(0), 2);
    header.set(bytesOf(Float32Array.of(x.length, x[0]!, x.at(-1)!)), 4);
  } else {
    header.writeInt8(exponentOf(0), 3);
    header.writeUInt32LE(axis === 'each' ? 0 : x.length, 4);
    header.set(bytesOf(Float64Array.of(x[0]!, x.at(-1)!)), 8);
    header.writeUInt32LE(spectra.length, 24);
  }
  const listed = bytesOf(Float32Array.from(x));
  const parts = spectra.flatMap((y, index) => {
    const subheader = Buffer.alloc(32);
    subheader.writeInt8(exponentOf(index), 1);
    subheader.writeUInt32LE(x.length, 16);
    const scaled = (bits: number) => y.map((value) => value * 2 ** (bits - exponentOf(index)));
    const stored = {
      float: Float32Array.from(y),
      int32: Int32Array.from(scaled(32)),
      int16: Int16Array.from(scaled(16)),
    };
    const data = bytesOf(stored[values]);
    return [subheader, ...(axis === 'each' ? [listed] : []), isOld ? data.swap32().swap16() : data];
  });
  return Buffer.concat([header, ...(axis === 'listed' ? [listed] : []), ...parts]);
}

export const OPUS_BLOCK = { sample: 0x407, reference: 0x40b, absorbance: 0x100f, originalAbsorbance: 0x4000100f };

/** On an axis from 4000 down to 1000, and scaled by 2. */
export function opus(blocks: [type: number, y: number[]][]): Buffer {
  const parameter = (name: string, type: number, value: Buffer) =>
    Buffer.concat([Buffer.from(`${name}\0`), bytesOf(Uint16Array.of(type, value.length / 2)), value]);
  const contents = blocks.flatMap(([type, y]) => {
    const status = Buffer.concat([
      parameter('NPT', 0, bytesOf(Int32Array.of(y.length))),
      ...Object.entries({ FXV: 4000, LXV: 1000, CSF: 2 }).map(([name, value]) =>
        parameter(name, 1, bytesOf(Float64Array.of(value))),
      ),
      parameter('DXU', 3, Buffer.from('WN\0\0')),
      parameter('END', 0, Buffer.alloc(0)),
    ]);
    return [
      { type, content: bytesOf(Float32Array.from(y, (value) => value / 2)) },
      { type: type + 0x10, content: status },
    ];
  });
  let start = 24 + 12 * contents.length;
  const directory = contents.flatMap(({ type, content }) => {
    start += content.length;
    return [type, content.length / 4, start - content.length];
  });
  const opening = Uint32Array.of(0xfefe0a0a, 0, 0, 24, 40, contents.length, ...directory);
  return Buffer.concat([bytesOf(opening), ...contents.map(({ content }) => content)]);
}

export const ENVI_TYPES = {
  1: Uint8Array,
  2: Int16Array,
  3: Int32Array,
  4: Float32Array,
  5: Float64Array,
  12: Uint16Array,
  13: Uint32Array,
  14: BigInt64Array,
  15: BigUint64Array,
};

interface CubeForm {
  lines?: number;
  samples?: number;
  interleave?: 'bil' | 'bip' | 'bsq';
  type?: keyof typeof ENVI_TYPES;
  isBigEndian?: boolean;
  offset?: number;
  field?: string;
}

/** A header and its data, with bands at 500 and 600 nm. */
export function envi(
  name: string,
  valueAt: (line: number, sample: number, band: number) => number,
  form: CubeForm = {},
) {
  const { lines = 4, samples = 3, interleave = 'bil', type = 4, isBigEndian = false, offset = 0, field } = form;
  const places = [...Array(lines * samples * 2).keys()].map((at) => [
    Math.floor(at / 2 / samples),
    (at >> 1) % samples,
    at % 2,
  ]);
  const order = { bil: [0, 2, 1], bip: [0, 1, 2], bsq: [2, 0, 1] }[interleave];
  places.sort((a, b) => order.map((side) => a[side]! - b[side]!).find(Boolean) ?? 0);
  const data = places.map(([line, sample, band]) => {
    const value = valueAt(line!, sample!, band!);
    const stored = bytesOf(ENVI_TYPES[type].of((type >= 14 ? BigInt(value) : value) as never));
    return isBigEndian ? stored.reverse() : stored;
  });
  const header = [
    'ENVI\ndescription = {\n samples = 99 }\n; bands = 99',
    `samples = ${samples}\nlines   = ${lines}\nbands = 2\nheader offset = ${offset}\ndata type = ${type}`,
    `interleave = ${interleave}\nbyte order = ${+isBigEndian}\nWavelength Units = Nanometers\nwavelength = {\n500,\n600 }\n`,
  ].join('\n');
  return [
    file(`${name}.hdr`, header, field),
    file(`${name}.raw`, Buffer.concat([Buffer.alloc(offset), ...data]), field),
  ];
}
