import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

// Left to itself, a signal ends the process without running its exit listeners.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Runs `work` with a temporary folder, and then removes it. */
export async function withFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'tierwatch-bench-'));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.on('exit', remove);
  try {
    return await work(folder);
  } finally {
    process.off('exit', remove);
    remove();
  }
}

/** Ends `child` if this process ends first, and does so before any folder is removed. */
export function killOnExit(child) {
  const kill = () => child.kill('SIGKILL');
  process.prependListener('exit', kill);
  child.once('close', () => process.off('exit', kill));
  return child;
}
