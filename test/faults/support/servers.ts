import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { eventually } from '../../support/client.ts';
import { freePort } from '../../support/ports.ts';

const NOBODY = 65_534;
const isRoot = process.getuid() === 0;
const program = (name) => path.resolve(process.env.TEST_SERVERS_BIN, name);

/** PostgreSQL refuses to run as root. */
export function unprivileged(command, args) {
  const dropping = [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];
  return isRoot ? ['setpriv', [...dropping, command, ...args]] : [command, args];
}

/** A server of the test's own, which can be stopped and started again on its port. */
async function controlled([command, args], { ready, abruptly }) {
  let running: { child: ReturnType<typeof spawn>; exit: Promise<unknown> } | undefined;

  async function start() {
    const child = spawn(command, args, { cwd: '/' });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    running = { child, exit: once(child, 'close') };
    await eventually(() => expect(output).toMatch(ready));
  }

  async function stop(signal = abruptly) {
    running.child.kill(signal);
    await running.exit;
  }

  onTestFinished(() => stop());
  await start();
  return { start, stop, pid: () => running.child.pid, isRunning: () => running.child.exitCode === null };
}

export async function startPostgres(folder) {
  const data = path.join(folder, 'postgres');
  mkdirSync(data);
  if (isRoot) chownSync(data, NOBODY, NOBODY);
  const settings = ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(...unprivileged(program('initdb'), settings), { cwd: '/' });
  const port = await freePort();
  const command = unprivileged(program('postgres'), ['-D', data, '-h', '127.0.0.1', '-p', `${port}`, '-k', '']);
  // SIGQUIT ends it with no checkpoint, so that the next start recovers as from a crash.
  const server = await controlled(command, { ready: /ready to accept connections/, abruptly: 'SIGQUIT' });
  const children = () =>
    readFileSync(`/proc/${server.pid()}/task/${server.pid()}/children`, 'utf8').match(/\d+/g) ?? [];
  return {
    ...server,
    pids: () => [server.pid(), ...children()],
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
  };
}

/** It saves nothing, so every start is empty. `cluster` names it as a node of one. */
export async function startRedis(folder, { cluster } = {}) {
  const [port, busPort] = [await freePort(), await freePort()];
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', folder];
  if (cluster) args.push('--cluster-enabled', 'yes', '--cluster-config-file', cluster, '--cluster-port', `${busPort}`);
  const server = await controlled([program('redis-server'), args], { ready: /Ready to accept/, abruptly: 'SIGKILL' });
  return { ...server, port, busPort, url: `redis://127.0.0.1:${port}` };
}

/** It pools by transaction, which is the strictest way. It is Debian's, unless PGBOUNCER names another. */
export async function startPgBouncer(folder, postgresUrl, user) {
  const [port, settings, users] = [await freePort(), path.join(folder, 'pgbouncer.ini'), path.join(folder, 'users')];
  writeFileSync(users, `"${user}" ""\n`);
  const lines = [
    '[databases]',
    `postgres = host=127.0.0.1 port=${new URL(postgresUrl).port}`,
    '[pgbouncer]',
    ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir ='],
    ...['auth_type = trust', `auth_file = ${users}`, 'pool_mode = transaction', 'server_round_robin = 1'],
  ];
  writeFileSync(settings, lines.join('\n'));
  const command = unprivileged(process.env.PGBOUNCER ?? '/usr/sbin/pgbouncer', [settings]);
  await controlled(command, { ready: /process up/, abruptly: 'SIGKILL' });
  return { url: `postgres://${user}@127.0.0.1:${port}/postgres` };
}
