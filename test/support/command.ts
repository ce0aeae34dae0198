import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { clientFor, eventually } from './client.ts';
import { NODE_FLAGS } from './flags.ts';
import { SETTINGS } from './service.ts';

const COMMAND = fileURLToPath(new URL('../../dist/bin/tierwatch.js', import.meta.url));

/** Starts the built command, with none of the caller's own settings. It is killed when the test ends. */
export function start(args, settings = {}, cwd?) {
  const { PATH, NODE_COMPILE_CACHE } = process.env;
  const child = spawn(process.execPath, [...NODE_FLAGS, COMMAND, ...args], {
    cwd,
    env: { PATH, NODE_COMPILE_CACHE, ...settings },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  const exit = once(child, 'close').then(([code]) => ({ code, output }));
  const stop = (signal) => {
    child.kill(signal);
    return exit;
  };
  onTestFinished(() => stop('SIGKILL').then(() => {}));
  const printed = (pattern) =>
    eventually(() => {
      expect(output).toMatch(pattern);
      return pattern.exec(output);
    });
  return { pid: child.pid, exit, stop, printed, output: () => output };
}

export const run = (args, settings?, cwd?) => start(args, settings, cwd).exit;

export async function serve(settings, ...flags) {
  const server = start(['serve', ...flags], { ...SETTINGS, ...settings });
  const [, url] = await server.printed(/Tierwatch is at (\S+),/);
  return { ...server, ...clientFor(() => url), url };
}
