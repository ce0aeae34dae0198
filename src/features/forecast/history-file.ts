// A history as stored: gzip of a 32-bit length, that much JSON, and then its arrays of 32-bit numbers, little-endian.
import { gunzipSync, gzipSync } from 'node:zlib';
import type { History } from '../../domain/forecast/history.ts';

export function packHistory({ keys, foods, analytes, alarms, codes, ...samples }: History): Uint8Array {
  const { knownDay, fails, closeness, hazard } = samples;
  const counts = { samples: knownDay.length, alarms: alarms.sample.length };
  const header = Buffer.from(JSON.stringify({ keys, foods, analytes, counts }));
  const arrays = [knownDay, fails, closeness, hazard, ...codes, alarms.sample, alarms.analyte, alarms.fails];
  const parts = [Int32Array.of(header.length), header, ...arrays];
  return gzipSync(Buffer.concat(parts.map((part) => Buffer.from(part.buffer, part.byteOffset, part.byteLength))), {
    level: 1,
  });
}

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
  };
}
