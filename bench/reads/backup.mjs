import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { timed } from '../harness/measure.mjs';
import { withFolder } from '../harness/scratch.mjs';
import { tierwatch } from '../harness/service.mjs';

/** Both commands end by counting, in brackets, what the backup holds. */
const contentsIn = (printed) => /\(([^(]+)\)\.\s*$/.exec(printed)[1];

export function timeBackup(service) {
  return withFolder(async (folder) => {
    const file = join(folder, 'bench.backup');
    const embedded = { TIERWATCH_DATA_DIR: join(folder, 'restored'), DATABASE_URL: '', REDIS_URL: '' };
    const taken = await timed(() => service.command('backup', file));
    const restored = await timed(() => tierwatch(['restore', file], embedded));
    assert.equal(contentsIn(restored.result), contentsIn(taken.result));
    return { taken: taken.seconds, restored: restored.seconds, bytes: statSync(file).size };
  });
}
