import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { killOnExit } from './scratch.mjs';

const MAX_COMMAND_MS = 600_000;

/** Gives what the command printed, and throws if it fails. */
export async function runCommand(command, args, environment = {}) {
  const options = { env: { ...process.env, ...environment }, timeout: MAX_COMMAND_MS, maxBuffer: 2 ** 26 };
  const running = promisify(execFile)(command, args, options);
  killOnExit(running.child);
  return (await running).stdout;
}
