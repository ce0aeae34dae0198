/** Bytes that may be too many to hold at once. A Uint8Array is one. */
export interface ByteSource {
  readonly length: number;
  /** The next call may overwrite what this one returns. */
  subarray(start: number, end: number): Uint8Array;
}

export function* chunksOf(source: ByteSource, size: number): Generator<Buffer> {
  for (let start = 0; start < source.length; start += size) {
    const { buffer, byteOffset, length } = source.subarray(start, start + size);
    yield Buffer.from(buffer, byteOffset, length);
  }
}
