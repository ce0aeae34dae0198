import { say } from '../../../messages/index.ts';
import { checkCurves, evenAxis } from '../axis.ts';
import { type Curve, damaged, type Reading } from '../reading.ts';

const VERSION = { littleEndian: 0x4b, bigEndian: 0x4c, old: 0x4d };
const FLAG = { shortValues: 0x01, manySpectra: 0x04, axisEach: 0x40, axisListed: 0x80 };
const FLOATS = -128;
const SUBHEADER = 32;
const DIRECTORY_ENTRY = 12;
const UNITS: Record<number, string> = { 1: 'cm-1', 2: 'µm', 3: 'nm', 13: 'cm-1' };

type Header = ReturnType<typeof readHeader>;

/** The version is a capital letter, so text is told apart by having no zero byte. */
export function isSpc(bytes: Uint8Array): boolean {
  return Object.values(VERSION).includes(bytes[1]!) && bytes.subarray(0, 32).includes(0);
}

export function readSpc(bytes: Uint8Array, { allowance }: Reading): Curve[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const header = readHeader(view);
  const { flags, little, spectra, unit, valueSize } = header;
  let at = header.size;

  function listedAxis(points: number): Float64Array {
    const x = new Float64Array(points).map((_, point) => view.getFloat32(at + 4 * point, little));
    at += 4 * points;
    return x;
  }

  function reserve(count: number, points: number, length: number): void {
    if (!Number.isInteger(points) || points < 1 || count < 1) throw damaged(say('spc-without-points'));
    need(view, at + length);
    allowance.reserve(count, points);
  }

  let sharedAxis: Float64Array | undefined;
  if (!(flags & FLAG.axisEach)) {
    const { points, first, last } = header;
    const isListed = flags & FLAG.axisListed;
    reserve(spectra, points, (isListed ? 4 * points : 0) + spectra * (SUBHEADER + valueSize * points));
    sharedAxis = isListed ? listedAxis(points) : evenAxis(first, last, points);
  }

  const curves: Curve[] = [];
  for (let index = 0; index < spectra; index++) {
    // With an axis for each spectrum, the count of points is instead where a directory of the spectra begins.
    if (!sharedAxis && header.points > 0 && flags & FLAG.manySpectra) {
      need(view, header.points + DIRECTORY_ENTRY * spectra);
      at = view.getUint32(header.points + DIRECTORY_ENTRY * index, little);
    }
    need(view, at + SUBHEADER);
    const exponent = flags & FLAG.manySpectra && header.exponent !== FLOATS ? view.getInt8(at + 1) : header.exponent;
    const points = sharedAxis?.length ?? view.getUint32(at + 16, little);
    at += SUBHEADER;
    if (!sharedAxis) reserve(1, points, (4 + valueSize) * points);
    const x = sharedAxis ?? listedAxis(points);
    const valueAt = valueReader(view, header, exponent);
    curves.push({ x, y: new Float64Array(points).map((_, point) => valueAt(at + valueSize * point)), unit });
    at += valueSize * points;
  }
  return checkCurves(curves);
}

function need(view: DataView, length: number): void {
  if (length <= view.byteLength) return;
  throw damaged(say('spc-cut-short', { bytes: view.byteLength, length }));
}

function readHeader(view: DataView) {
  const flags = view.getUint8(0);
  const isOld = view.getUint8(1) === VERSION.old;
  const little = view.getUint8(1) !== VERSION.bigEndian;
  const size = isOld ? 224 : 512;
  need(view, size);
  const exponent = isOld ? view.getInt16(2, true) : view.getInt8(3);
  const valueSize = flags & FLAG.shortValues && exponent !== FLOATS ? 2 : 4;
  const points = isOld ? view.getFloat32(4, true) : view.getUint32(4, little);
  // The old header has no count: spectra follow each other to the end of the file.
  const count = isOld
    ? Math.round((view.byteLength - size) / (SUBHEADER + valueSize * points))
    : view.getUint32(24, little);
  return {
    flags,
    isOld,
    little,
    size,
    exponent,
    valueSize,
    points,
    first: isOld ? view.getFloat32(8, true) : view.getFloat64(8, little),
    last: isOld ? view.getFloat32(12, true) : view.getFloat64(16, little),
    spectra: flags & FLAG.manySpectra && count > 1 ? count : 1,
    unit: UNITS[view.getUint8(isOld ? 16 : 28)],
  };
}

function valueReader(view: DataView, { isOld, little, valueSize }: Header, exponent: number): (at: number) => number {
  const scale = 2 ** (exponent - 8 * valueSize);
  if (valueSize === 2) return (at) => scale * view.getInt16(at, little);
  if (exponent === FLOATS) return (at) => view.getFloat32(at, little);
  // The old format puts the high word first.
  if (isOld) return (at) => scale * (view.getInt16(at, true) * 2 ** 16 + view.getUint16(at + 2, true));
  return (at) => scale * view.getInt32(at, little);
}
