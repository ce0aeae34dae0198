// A forecast of format 1 keeps the history that it was learned with, and its design leaves out what was then fixed.
import { gunzipSync } from 'node:zlib';
import type { FeatureSpec } from '../../domain/forecast/design.ts';
import { COMPARISONS, WITH_COUNT } from '../../domain/forecast/groupings.ts';
import type { History } from '../../domain/forecast/history.ts';

export function completeDesign(design: Omit<FeatureSpec, 'wider' | 'measures' | 'comparedWith'>): FeatureSpec {
  const { groupings, food, family } = design;
  return {
    ...design,
    wider: groupings.map(({ length }) => (length > 1 ? food : null)),
    measures: groupings.map((_, index) => (index === food || index === family ? WITH_COUNT : COMPARISONS)),
    comparedWith: 'wider',
  };
}

/** It is the gzip of a 32-bit length, that much JSON, and then arrays of 32-bit numbers, little-endian. */
export function unpackHistory(packed: Uint8Array): History {
  const bytes = gunzipSync(packed);
  let read = 4 + bytes.readInt32LE();
  const { counts, ...names } = JSON.parse(bytes.toString('utf8', 4, read));
  function next(count: number): ArrayBuffer {
    read += 4 * count;
    return new Uint8Array(bytes.subarray(read - 4 * count, read)).buffer;
  }
  const integers = (count: number) => new Int32Array(next(count));
  return {
    ...names,
    knownDay: integers(counts.samples),
    fails: integers(counts.samples),
    closeness: new Float32Array(next(counts.samples)),
    hazard: new Float32Array(next(counts.samples)),
    codes: names.keys.map(() => integers(counts.samples)),
    alarms: { sample: integers(counts.alarms), analyte: integers(counts.alarms), fails: integers(counts.alarms) },
    revisions: [],
  };
}
