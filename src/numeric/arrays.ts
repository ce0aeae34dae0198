type Numbers = Int32Array | Uint8Array | Float32Array | Float64Array;

/** Zeros in shared memory, which reach another thread without being copied. */
export function sharedArray<Values extends Numbers>(
  Kind: { new (buffer: SharedArrayBuffer): unknown; prototype: Values; BYTES_PER_ELEMENT: number },
  length: number,
): Values {
  return new Kind(new SharedArrayBuffer(length * Kind.BYTES_PER_ELEMENT)) as Values;
}

/** The same array if it has `length` places, or else a longer copy. */
export function withRoom<Values extends Numbers>(values: Values, length: number): Values {
  if (values.length >= length) return values;
  const longer = new (values.constructor as new (length: number) => Values)(Math.max(length, 2 * values.length));
  longer.set(values);
  return longer;
}

/** The indexes below `length` that pass a test. */
export function indexesWhere(length: number, passes: (index: number) => boolean): Int32Array {
  const indexes = new Int32Array(length);
  let count = 0;
  for (let index = 0; index < length; index++) if (passes(index)) indexes[count++] = index;
  return indexes.subarray(0, count);
}

/** Several times quicker than a typed array's own `filter`. */
export function valuesWhere(values: Int32Array, passes: (value: number) => boolean): Int32Array {
  const kept = new Int32Array(values.length);
  let count = 0;
  for (let at = 0; at < values.length; at++) if (passes(values[at]!)) kept[count++] = values[at]!;
  return kept.subarray(0, count);
}

export function valuesAt(values: Int32Array | Uint8Array, indexes: Int32Array): Int32Array {
  const picked = new Int32Array(indexes.length);
  for (let at = 0; at < indexes.length; at++) picked[at] = values[indexes[at]!]!;
  return picked;
}
