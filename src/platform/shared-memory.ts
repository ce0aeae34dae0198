// Typed arrays in shared memory reach another thread without being copied. Nothing may write to them once shared.

export type TypedArray = NodeJS.TypedArray;
type Kind = new (buffer: SharedArrayBuffer) => TypedArray;

const isTypedArray = (value: unknown): value is TypedArray => ArrayBuffer.isView(value);
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Copies plain data, with `replace` applied once to each object that `matches`. What was one object stays one. */
export function replaceIn<Match>(
  data: unknown,
  matches: (value: unknown) => value is Match,
  replace: (match: Match) => unknown,
): unknown {
  const copies = new Map<object, unknown>();
  function copyOf(value: object): unknown {
    if (matches(value)) return replace(value);
    if (Array.isArray(value)) return value.some(isObject) ? value.map(visit) : value;
    if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, visit(item)]));
    if (Object.getPrototypeOf(value) !== Object.prototype) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item)]));
  }
  function visit(value: unknown): unknown {
    if (!isObject(value)) return value;
    if (!copies.has(value)) copies.set(value, copyOf(value));
    return copies.get(value);
  }
  return visit(data);
}

export const replaceArrays = (data: unknown, replace: (array: TypedArray) => unknown) =>
  replaceIn(data, isTypedArray, replace);

export const bytesOf = ({ buffer, byteOffset, byteLength }: TypedArray) =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** The same data, with its typed arrays in shared memory. */
export function share<Data>(data: Data): Data {
  return replaceArrays(data, (array) => {
    if (array.buffer instanceof SharedArrayBuffer) return array;
    const buffer = new SharedArrayBuffer(array.byteLength);
    new Uint8Array(buffer).set(bytesOf(array));
    return new (array.constructor as Kind)(buffer);
  }) as Data;
}

const ballast = new WeakMap<ArrayBufferLike, ArrayBuffer>();
let bytesTracked = 0;

/**
 * V8 does not count shared memory, so it would feel no need to collect it. Each shared buffer that the main thread keeps
 * is therefore tied to an ordinary one of its size, which V8 counts, and which takes no real memory as it is never touched.
 */
export function trackShared(data: unknown): void {
  replaceArrays(data, ({ buffer }) => {
    if (!(buffer instanceof SharedArrayBuffer) || ballast.has(buffer)) return;
    ballast.set(buffer, new ArrayBuffer(buffer.byteLength));
    bytesTracked += buffer.byteLength;
  });
}

/** All that has ever been tracked. Its rise tells other threads how much they may be holding for nothing. */
export const sharedBytesSoFar = () => bytesTracked;

const BYTES_PER_VALUE = 24;

/** About how much memory plain data takes. */
export function sizeOf(data: unknown, seen = new Set<object>()): number {
  if (typeof data === 'string') return BYTES_PER_VALUE + 2 * data.length;
  if (!isObject(data) || seen.has(data)) return BYTES_PER_VALUE;
  seen.add(data);
  if (isTypedArray(data)) return data.byteLength;
  let size = BYTES_PER_VALUE;
  const items = Array.isArray(data) ? data : data instanceof Map ? data.values() : Object.values(data);
  for (const item of items) size += sizeOf(item, seen);
  return size;
}
