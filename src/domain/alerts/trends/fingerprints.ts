// A hash of all that the charts read of each sample, by which a scan sees how much of its last work still holds.
// It is made from keys, since codes differ from one view to the next.
import type { Dataset } from '../../columnar/dataset.ts';
import type { Facets } from './segments.ts';

/** A round of MurmurHash3. */
function mix(hash: number, value: number): number {
  const scrambled = Math.imul(value, 0xcc9e2d51);
  const mixed = hash ^ Math.imul((scrambled << 15) | (scrambled >>> 17), 0x1b873593);
  return (Math.imul((mixed << 13) | (mixed >>> 19), 5) + 0xe6546b64) | 0;
}

function hashText(text: string): number {
  let hash = 1;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

export function hashSamples({ table, analytes }: Dataset, { attributes }: Facets): Int32Array {
  const { samples, results, resultStarts, panels } = table;
  const ofAnalyte = Int32Array.from(analytes.keys, hashText);
  // The first is for samples with no panel.
  const ofPanel = new Int32Array(panels.starts.length);
  for (let panel = 1; panel < ofPanel.length; panel++) {
    let hash = 1;
    for (let test = panels.starts[panel - 1]!; test < panels.starts[panel]!; test++) {
      hash = mix(hash, ofAnalyte[analytes.ofTests[test]!]!);
    }
    ofPanel[panel] = hash;
  }
  const closeness = new Int32Array(new Float32Array(results.closeness).buffer);
  const hashes = new Int32Array(table.count);
  for (let row = 0; row < table.count; row++) {
    let hash = mix(mix(samples.day[row]!, samples.verdict[row]!), ofPanel[panels.ofSample[row]! + 1]!);
    for (let result = resultStarts[row]!; result < resultStarts[row + 1]!; result++) {
      hash = mix(mix(mix(hash, ofAnalyte[analytes.codes[result]!]!), results.verdict[result]!), closeness[result]!);
    }
    hashes[row] = hash;
  }
  for (const { keys, codes } of attributes) {
    const ofValue = new Int32Array([0, ...keys.map(hashText)]);
    for (let row = 0; row < table.count; row++) hashes[row] = mix(hashes[row]!, ofValue[codes[row]! + 1]!);
  }
  return hashes;
}
