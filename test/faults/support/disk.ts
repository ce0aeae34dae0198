import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { sharedFolder } from './installation.ts';
import { unprivileged } from './servers.ts';

function limitFileSize({ service, postgres }, bytes) {
  const limit = (pid) => ['prlimit', ['--pid', `${pid}`, `--fsize=${bytes}:`]];
  if (!postgres) execFileSync(...limit(service.process().pid));
  // Some of PostgreSQL's processes may have ended since they were listed.
  else if (postgres.isRunning()) for (const pid of postgres.pids()) spawnSync(...unprivileged(...limit(pid)));
}

/**
 * A folder where writes can be made to fail: a small file system that is filled up or, where mounting is not
 * allowed or TEST_NO_MOUNT is set, one whose writers get a limit on file size.
 */
export function smallDisk() {
  const folder = sharedFolder();
  const mounting = ['-t', 'tmpfs', '-o', 'size=400m,mode=755', 'tmpfs', folder];
  if (process.env.TEST_NO_MOUNT || spawnSync('mount', mounting).status !== 0) {
    return {
      folder,
      fill: (writers) => limitFileSize(writers, 0),
      free: (writers) => limitFileSize(writers, 'unlimited'),
    };
  }
  onTestFinished(() => void execFileSync('umount', ['--lazy', folder]));
  const ballast = path.join(folder, 'ballast');
  return {
    folder,
    isMounted: true,
    fill() {
      const block = Buffer.alloc(2 ** 22);
      try {
        for (;;) appendFileSync(ballast, block);
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(ballast, { force: true }),
  };
}
