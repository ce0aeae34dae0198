import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { clientFor, eventually } from '../support/client.ts';
import { meatProducts } from '../support/records.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
// As a stranger's shell has it: nothing that `npm run` or this project's own set-up adds.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|ONNXRUNTIME_|TIERWATCH_|DATABASE_URL|REDIS_URL|NODE_ENV)/.test(name),
  ),
);
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env });

function emptyFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'tierwatch-install-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function tarball() {
  const folder = emptyFolder();
  await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  return path.join(folder, readdirSync(folder)[0]);
}

/** A repository of the files as they are now, committed or not. */
async function repository() {
  const folder = emptyFolder();
  const git = (...args) => run(ROOT, 'git', '--git-dir', folder, ...args);
  await git('init', '--bare');
  await git('--work-tree', ROOT, 'add', '--all');
  await git('--work-tree', ROOT, '-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Test');
  return `git+${pathToFileURL(folder)}`;
}

async function serveFrom(folder) {
  const server = spawn('node_modules/.bin/tierwatch', ['serve'], { cwd: folder, env: { ...env, PORT: '0' } });
  const ended = once(server, 'close');
  onTestFinished(async () => void (server.kill() && (await ended)));
  let output = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  await eventually(() => expect(output).toMatch(/tw_\S+\s/));
  return { url: /Tierwatch is at (\S+),/.exec(output)[1], key: /tw_\S+/.exec(output)[0] };
}

test.each([
  ['the packed tarball', tarball],
  ['a git URL', repository],
])('installed from %s, it runs the main job and serves the console', async (_source, locate) => {
  const folder = emptyFolder();
  writeFileSync(path.join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', await locate());
  const { url, key } = await serveFrom(folder);
  const api = clientFor(() => url, key);

  const program = await api.newProgram();
  await program.post(meatProducts(500));
  expect(await program.train()).toBe(1);
  const [riskiest] = (await program.get('/samples?sort=-risk&limit=1')).items;
  expect(riskiest).toMatchObject({ verdict: 'fail', level: 'critical' });
  const { scores } = await program.ok('POST', '/score', {
    samples: meatProducts(500).filter(({ id }) => id === riskiest.id),
  });
  expect(scores[0].risk).toBeCloseTo(riskiest.risk, 5);

  const [, script] = /<script[^>]+src="([^"]+)"/.exec(await api.ok('GET', '/'));
  expect((await api.send('GET', script)).headers.get('content-type')).toContain('javascript');
  const library = await run(
    folder,
    process.execPath,
    '-e',
    "import('tierwatch/boosting').then(({ train }) => console.log(typeof train))",
  );
  expect(library.stdout.trim()).toBe('function');
});
