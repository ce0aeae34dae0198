// Plain data with large typed arrays, as compressed parts. Part 0 is the data with a stand-in for each array, and the
// others are the arrays' bytes, end to end. Only the code that wrote the parts can be trusted to read them.
import { promisify } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { brotliCompress, brotliDecompress, constants } from 'node:zlib';
import { bytesOf, replaceArrays, replaceIn, type TypedArray } from './shared-memory.ts';

/** Before compression. Small enough that neither the event loop nor the embedded database is held for long. */
const PART_BYTES = 2 ** 21;
/** So that some parts are read while others are decompressed. */
const PARTS_AT_ONCE = 4;
const OPTIONS = { chunkSize: PART_BYTES, params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

export const compress = (bytes: Uint8Array) => promisify(brotliCompress)(bytes, OPTIONS);
export const decompress = (bytes: Uint8Array) => promisify(brotliDecompress)(bytes, OPTIONS);

interface StandIn {
  typedArray: 'Uint8Array';
  byteLength: number;
}

const isStandIn = (value: unknown): value is StandIn => Object.hasOwn(value as object, 'typedArray');

/** For each part, the stretches of the arrays that it holds. */
function layOut(arrays: TypedArray[]): Uint8Array[][] {
  const parts: Uint8Array[][] = [];
  let room = 0;
  for (let rest of arrays.map(bytesOf)) {
    while (rest.length > 0) {
      if (room === 0) {
        parts.push([]);
        room = PART_BYTES;
      }
      const stretch = rest.subarray(0, room);
      parts.at(-1)!.push(stretch);
      room -= stretch.length;
      rest = rest.subarray(stretch.length);
    }
  }
  return parts;
}

export async function* packData(data: unknown): AsyncGenerator<Buffer> {
  const arrays: TypedArray[] = [];
  const outline = replaceArrays(data, (array) => {
    arrays.push(array);
    return { typedArray: array[Symbol.toStringTag], byteLength: array.byteLength };
  });
  yield compress(serialize(outline));
  for (const stretches of layOut(arrays)) yield compress(Buffer.concat(stretches));
}

/** Gives the data with its arrays in shared memory. Throws if a part is missing or damaged. */
export async function unpackData(readPart: (part: number) => Promise<Uint8Array>): Promise<unknown> {
  const arrays: TypedArray[] = [];
  const data = replaceIn(deserialize(await decompress(await readPart(0))), isStandIn, ({ typedArray, byteLength }) => {
    arrays.push(new globalThis[typedArray](new SharedArrayBuffer(byteLength)));
    return arrays.at(-1);
  });
  const parts = layOut(arrays).entries();
  async function fillParts() {
    for (const [index, stretches] of parts) {
      let bytes = await decompress(await readPart(index + 1));
      if (bytes.length !== stretches.reduce((sum, { length }) => sum + length, 0)) throw new Error('A part is damaged');
      for (const stretch of stretches) {
        stretch.set(bytes.subarray(0, stretch.length));
        bytes = bytes.subarray(stretch.length);
      }
    }
  }
  await Promise.all(Array.from({ length: PARTS_AT_ONCE }, fillParts));
  return data;
}
