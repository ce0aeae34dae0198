import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { connect } from './client.mjs';
import { runCommand } from './commands.mjs';
import { tether, withFolder } from './scratch.mjs';

const COMMAND = fileURLToPath(new URL('../../dist/bin/tierwatch.js', import.meta.url));
const LONGEST_START_MS = 120_000;

async function addressOf(child, log) {
  const deadline = Date.now() + LONGEST_START_MS;
  while (child.exitCode === null && child.signalCode === null && Date.now() < deadline) {
    const url = /Tierwatch is at (\S+),/.exec(readFileSync(log, 'utf8'))?.[1];
    if (url) return url;
    await setTimeout(50);
  }
  throw new Error(`The service did not start.\n${readFileSync(log, 'utf8')}`);
}

/** The most resident bytes so far, threads included. Only Linux tells. */
function peakMemory({ pid }) {
  const status = `/proc/${pid}/status`;
  return existsSync(status) ? 1024 * /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1] : undefined;
}

/** Lends `work` a fresh service on a free loopback port. */
export function withService(work) {
  return withFolder(async (folder) => {
    const key = randomBytes(24).toString('hex');
    const log = join(folder, 'service.log');
    const output = openSync(log, 'w');
    const settings = {
      HOST: '127.0.0.1',
      PORT: '0',
      TIERWATCH_DATA_DIR: join(folder, 'data'),
      TIERWATCH_ADMIN_KEY: key,
    };
    const options = { env: { ...process.env, ...settings }, stdio: ['ignore', output, 'inherit'] };
    const child = tether(spawn(process.execPath, [COMMAND, 'serve'], options));
    closeSync(output);
    const ended = once(child, 'close');
    let client;
    try {
      const url = await addressOf(child, log);
      client = connect(url, key);
      return await work({
        ...client,
        folder,
        peakMemory: () => peakMemory(child),
        command: (...args) =>
          runCommand(process.execPath, [COMMAND, ...args], { TIERWATCH_URL: url, TIERWATCH_KEY: key }),
      });
    } finally {
      client?.disconnect();
      child.kill();
      await ended;
    }
  });
}
