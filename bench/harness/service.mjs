import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { connect } from './client.mjs';
import { runCommand } from './commands.mjs';
import { memoryNow, peakMemory } from './measure.mjs';
import { killOnExit, withFolder } from './scratch.mjs';

const COMMAND = fileURLToPath(new URL('../../dist/bin/tierwatch.js', import.meta.url));
const MAX_START_MS = 120_000;

async function readyLine(child, log) {
  const deadline = Date.now() + MAX_START_MS;
  while (child.exitCode === null && child.signalCode === null && Date.now() < deadline) {
    const line = /Tierwatch is at (?<url>\S+),|The worker is running/.exec(readFileSync(log, 'utf8'));
    if (line) return line;
    await setTimeout(50);
  }
  throw new Error(`The service did not start.\n${readFileSync(log, 'utf8')}`);
}

export const tierwatch = (args, settings) => runCommand(process.execPath, [COMMAND, ...args], settings);

function withProcess(args, settings, work) {
  return withFolder(async (folder) => {
    const log = join(folder, 'service.log');
    const output = openSync(log, 'w');
    const env = { ...process.env, TIERWATCH_DATA_DIR: join(folder, 'data'), ...settings };
    const child = killOnExit(
      spawn(process.execPath, [COMMAND, ...args], { env, stdio: ['ignore', output, 'inherit'] }),
    );
    closeSync(output);
    const ended = once(child, 'close');
    try {
      const { url } = (await readyLine(child, log)).groups;
      return await work({ url, folder, peakMemory: () => peakMemory(child.pid), memory: () => memoryNow(child.pid) });
    } catch (error) {
      // Print the log's errors now, because its folder is about to be removed.
      console.error(
        readFileSync(log, 'utf8')
          .match(/^.*"err":.*$/gm)
          ?.join('\n') ?? 'The log has no error.',
      );
      throw error;
    } finally {
      child.kill();
      await ended;
    }
  });
}

/** Runs `work` with a fresh service on a free loopback port. `flags` are those of `tierwatch serve`. */
export function withService(work, flags = [], settings = {}) {
  const key = randomBytes(24).toString('hex');
  return withProcess(
    ['serve', ...flags],
    { HOST: '127.0.0.1', PORT: '0', TIERWATCH_ADMIN_KEY: key, ...settings },
    async (service) => {
      const client = connect(service.url, key);
      const command = (...args) => tierwatch(args, { TIERWATCH_URL: service.url, TIERWATCH_KEY: key });
      try {
        return await work({ ...client, ...service, command });
      } finally {
        client.disconnect();
      }
    },
  );
}

/** Runs `work` with `count` worker processes. */
export function withWorkers(count, work, started = []) {
  if (started.length === count) return work(started);
  return withProcess(['worker'], {}, (worker) => withWorkers(count, work, [...started, worker]));
}
