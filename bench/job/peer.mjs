import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED } from '../data/inspections.mjs';
import { mediansOf, repeat, timed } from '../harness/measure.mjs';
import { findPeers, runPython } from '../harness/python.mjs';
import { paragraph } from '../harness/report.mjs';
import { withFolder } from '../harness/scratch.mjs';

/** The method as an analyst would script it, or null if it can't be run here. */
export async function findScript() {
  const path = join(SHARED, 'peers', 'risk.py');
  if (!existsSync(path)) {
    paragraph(
      'The peer is left out: it is risk.py, a pandas and LightGBM script that is not part of this project.',
      'To use it, set BENCH_SHARED to a folder that has it under `peers/`.',
    );
    return null;
  }
  const versions = await findPeers(['lightgbm', 'pandas']);
  return versions && { path, versions };
}

export function timeScript(script, file, threadCounts, runs) {
  return withFolder(async (folder) => {
    const path = join(folder, file.name);
    writeFileSync(path, file.bytes);

    async function runOn(threads) {
      const { seconds, result } = await timed(() => runPython([script.path, path, String(threads)]));
      const { shape, rmse, ...steps } = JSON.parse(result);
      assert.equal(shape[0], file.counts.samples, 'The script read another number of samples.');
      const all = Object.values(steps).reduce((sum, step) => sum + step);
      return { ...steps, all, process: seconds, columns: shape[1], rmse };
    }

    const peers = [];
    for (const threads of threadCounts) peers.push(mediansOf(await repeat({ runs }, () => runOn(threads))));
    return peers;
  });
}
