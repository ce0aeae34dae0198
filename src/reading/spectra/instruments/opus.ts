import { FileError } from '../../../formats/tables/file-error.ts';
import { say } from '../../../messages/index.ts';
import { checkCurves, evenAxis, unitIn } from '../axis.ts';
import { type Curve, damaged, type Reading } from '../reading.ts';

const SIGNATURE = [0x0a, 0x0a, 0xfe, 0xfe];
const MAX_BLOCKS = 1000;
const MAX_PARAMETERS = 200;
const CHANNEL = { sample: 1, reference: 2, result: 3 };
const EXTENSION = { none: 0, compact: 4 };
/** Added to a data block's type, it gives the type of the block with its axis and scale. */
const STATUS = 0x10;
const INTEGERS = 2;
const KINDS: Record<number, string> = {
  1: 'spectrum',
  2: 'interferogram',
  3: 'phase',
  4: 'absorbance',
  5: 'transmittance',
  6: 'Kubelka-Munk',
  10: 'Raman',
  11: 'emission',
  12: 'reflectance',
  14: 'power',
  15: 'log reflectance',
  16: 'ATR',
  17: 'photoacoustic',
  18: 'calculated transmittance',
  19: 'calculated absorbance',
};

type Block = ReturnType<typeof readDirectory>[number];

export function isOpus(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, at) => bytes[at] === byte);
}

export function readOpus(bytes: Uint8Array, { allowance, allBlocks }: Reading): Curve[] {
  const blocks = readDirectory(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const data = blocks.filter(holdsPoints).sort(resultFirst);
  if (!data[0] || (!allBlocks && rankOf(data[0]) > 2)) throw new FileError('no-spectra', say('opus-without-spectrum'));
  const chosen = allBlocks ? data : [data[0]];
  const curves = chosen.map((block, index) => {
    const twin = blocks.filter(({ type }) => type === block.type).indexOf(block);
    const status = blocks.filter(({ type }) => type === block.type + STATUS)[twin];
    if (!status) throw damaged(say('opus-without-axis', { block: nameOf(block) }));
    const parameters = readParameters(status.content);
    const points = Number(parameters.get('NPT'));
    if (!Number.isInteger(points) || points < 1 || 4 * points > block.content.length) {
      throw damaged(say('opus-wrong-count', { points, block: nameOf(block) }));
    }
    allowance.reserve(1, points);
    const values = block.content.subarray(block.extension === EXTENSION.compact ? -4 * points : 0);
    const scale = Number(parameters.get('CSF') ?? 1);
    const areIntegers = parameters.get('DPF') === INTEGERS;
    const namesakes = chosen.slice(0, index).filter((other) => nameOf(other) === nameOf(block)).length;
    return {
      part: nameOf(block) + (namesakes > 0 ? ` ${namesakes + 1}` : ''),
      x: evenAxis(Number(parameters.get('FXV')), Number(parameters.get('LXV')), points),
      y: new Float64Array(points).map(
        (_, at) => scale * (areIntegers ? values.readInt32LE(4 * at) : values.readFloatLE(4 * at)),
      ),
      unit: unitIn(`${parameters.get('DXU')}`),
    };
  });
  return checkCurves(curves);
}

function readDirectory(file: Buffer) {
  const cutShort = () => damaged(say('opus-cut-short'));
  if (file.length < 24) throw cutShort();
  const [directory, count] = [file.readUInt32LE(12), file.readUInt32LE(20)];
  if (count > MAX_BLOCKS || directory + 12 * count > file.length) throw cutShort();
  return Array.from({ length: count }, (_, index) => {
    const entry = directory + 12 * index;
    const type = file.readUInt32LE(entry);
    const start = file.readUInt32LE(entry + 8);
    const end = start + 4 * file.readUInt32LE(entry + 4);
    if (type !== 0 && end > file.length) throw cutShort();
    return {
      type,
      start,
      content: file.subarray(start, end),
      channel: (type >> 2) & 3,
      isParameters: ((type >> 4) & 63) !== 0,
      // The two bits above these five number an instrument's detectors.
      kind: KINDS[(type >> 10) & 31],
      derivative: (type >> 17) & 3,
      // A report on a spectrum has that spectrum's kind, and an extension above 7.
      extension: (type >> 19) & 15,
      // OPUS keeps the spectrum as measured beside the one that it has processed.
      isOriginal: ((type >> 30) & 1) === 1,
    };
  });
}

function holdsPoints({ kind, isParameters, extension }: Block): boolean {
  return kind !== undefined && !isParameters && Object.values(EXTENSION).includes(extension);
}

/** Absorbance, any other result, the sample's single-channel spectrum, and then what is no spectrum of the sample. */
function rankOf({ channel, kind }: Block): number {
  if (kind === 'interferogram' || kind === 'phase' || channel === CHANNEL.reference) return 3;
  if (kind === 'absorbance') return 0;
  return channel === CHANNEL.result ? 1 : 2;
}

function resultFirst(a: Block, b: Block): number {
  return rankOf(a) - rankOf(b) || a.derivative - b.derivative || +a.isOriginal - +b.isOriginal || b.start - a.start;
}

function nameOf({ channel, kind }: Block): string {
  return `${channel === CHANNEL.sample ? 'sample ' : channel === CHANNEL.reference ? 'reference ' : ''}${kind}`;
}

/** Each has a name of three letters, a type, a length in 16-bit words, and its value. */
function readParameters(block: Buffer): Map<string, number | string> {
  const parameters = new Map<string, number | string>();
  for (let at = 0, count = 0; at + 8 <= block.length && count < MAX_PARAMETERS; count++) {
    const name = block.toString('latin1', at, at + 3);
    if (name === 'END') break;
    const type = block.readUInt16LE(at + 4);
    const value = block.subarray(at + 8, at + 8 + 2 * block.readUInt16LE(at + 6));
    if (type === 0 && value.length >= 4) parameters.set(name, value.readInt32LE());
    else if (type === 1 && value.length >= 8) parameters.set(name, value.readDoubleLE());
    else parameters.set(name, value.toString('latin1', 0, 32).split('\0')[0]!);
    at += 8 + value.length;
  }
  return parameters;
}
