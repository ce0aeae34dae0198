// Builds the kernels, the server and the console. A step is skipped if the files that it reads and those that it wrote
// are byte for byte as they were when it last succeeded.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const STAMPS = 'node_modules/.cache/tierwatch';
const KERNELS = path.normalize('src/numeric/boosting/kernels.generated.ts');
const CONSOLE = path.normalize('dist/console');
const ALWAYS_READ = ['package.json', 'node_modules/.package-lock.json', 'tsconfig.json', 'scripts'];

function filesIn(place) {
  if (!existsSync(place)) return [];
  if (!statSync(place).isDirectory()) return [place];
  return readdirSync(place).flatMap((name) => filesIn(path.join(place, name)));
}

function digestOf(files) {
  const hash = createHash('sha256');
  for (const file of files.toSorted()) {
    const bytes = readFileSync(file);
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}

/** Runs the script `build:<name>`. `reads` are files, and `outputs` lists the files and folders that it writes. */
async function step(name, reads, outputs) {
  const stamp = path.join(STAMPS, name);
  // Taken first, so that an edit made during the build is seen by the next one. Vite reads NODE_ENV.
  const inputs = `${digestOf([...ALWAYS_READ.flatMap(filesIn), ...reads])} ${process.env.NODE_ENV ?? ''}`;
  const state = () => `${inputs} ${digestOf(outputs().flatMap(filesIn))}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;

  // Otherwise a file would outlive its source.
  for (const place of [stamp, ...outputs()]) rmSync(place, { recursive: true, force: true });
  const [code] = await once(spawn(`npm run -s build:${name}`, { shell: true, stdio: 'inherit' }), 'close');
  if (code !== 0) {
    process.exitCode = 1;
    return;
  }
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, state());
}

const written = (folder) => filesIn(folder).filter((file) => !file.endsWith('.generated.ts'));
const inDist = () => (existsSync('dist') ? readdirSync('dist').map((name) => path.join('dist', name)) : []);

async function buildServer() {
  await step('kernels', written('src/numeric'), () => [KERNELS]);
  if (process.exitCode) return;
  await step('server', [...written('src'), KERNELS], () => inDist().filter((place) => place !== CONSOLE));
}

await Promise.all([buildServer(), step('console', written('src'), () => [CONSOLE])]);
