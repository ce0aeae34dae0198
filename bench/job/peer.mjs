import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mediansOf, repeat, timed } from '../harness/measure.mjs';
import { runPython } from '../harness/python.mjs';
import { withFolder } from '../harness/scratch.mjs';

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
