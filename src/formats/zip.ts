import { crc32, inflateRawSync } from 'node:zlib';

export interface ZipEntry {
  name: string;
  /** Once unpacked, or as packed if that is more. */
  size: number;
  read(): Buffer;
}

const END = Buffer.from('PK\x05\x06');
const ZIP64_LOCATOR = 0x07_06_4b_50;
const DIRECTORY_ENTRY = 0x02_01_4b_50;
const IN_ZIP64 = 0xff_ff_ff_ff;
const UTF8_NAME = 0x800;
const STORED = 0;

/**
 * Lists an archive (PKWARE's APPNOTE, section 4.3), and throws if it is damaged. zlib does the unpacking, since it
 * stops at an entry's declared size; fflate goes on through whatever follows, and checks no CRC.
 */
export function* zipEntries(bytes: Uint8Array): Generator<ZipEntry> {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const long = (at: number) => Number(zip.readBigUInt64LE(at));
  const end = zip.lastIndexOf(END);
  if (end < 0) throw new Error('The archive has no directory');
  const end64 = end >= 20 && zip.readUInt32LE(end - 20) === ZIP64_LOCATOR ? long(end - 12) : undefined;
  const count = end64 === undefined ? zip.readUInt16LE(end + 10) : long(end64 + 32);
  let at = end64 === undefined ? zip.readUInt32LE(end + 16) : long(end64 + 48);

  for (let index = 0; index < count; index++) {
    if (zip.readUInt32LE(at) !== DIRECTORY_ENTRY) throw new Error('The archive’s directory is damaged');
    const [flags, method, crc] = [zip.readUInt16LE(at + 8), zip.readUInt16LE(at + 10), zip.readUInt32LE(at + 16)];
    const extras = at + 46 + zip.readUInt16LE(at + 28);
    const name = zip.toString(flags & UTF8_NAME ? 'utf8' : 'latin1', at + 46, extras);
    const [size, packedSize, header] = widen(
      [24, 20, 42].map((field) => zip.readUInt32LE(at + field)),
      zip.subarray(extras, extras + zip.readUInt16LE(at + 30)),
    ) as [number, number, number];
    at = extras + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);

    function read(): Buffer {
      const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
      const packed = zip.subarray(start, start + packedSize);
      // One chunk with room to spare, which saves joining the pieces.
      const room = { maxOutputLength: size + 1, chunkSize: size + 64 };
      const content = method === STORED || packedSize === 0 ? Buffer.from(packed) : inflateRawSync(packed, room);
      if (content.length !== size || crc32(content) !== crc) throw new Error('An entry is damaged');
      return content;
    }
    yield { name, size: Math.max(size, packedSize), read };
  }
}

/** Numbers that do not fit in 32 bits stand, in order, in the extra field numbered 1. */
function widen(numbers: number[], extras: Buffer): number[] {
  if (!numbers.includes(IN_ZIP64)) return numbers;
  let at = 0;
  while (extras.readUInt16LE(at) !== 1) at += 4 + extras.readUInt16LE(at + 2);
  let taken = 0;
  return numbers.map((number) => (number === IN_ZIP64 ? Number(extras.readBigUInt64LE(at + 4 + 8 * taken++)) : number));
}
