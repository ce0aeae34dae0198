// Installs the dependencies if they are missing or older than the lockfile, so that a fresh clone needs only Node.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (
  modified('node_modules/.package-lock.json') < modified('package-lock.json') ||
  !modified('node_modules/typescript')
) {
  console.log('Installing dependencies…');
  // No dependency needs its install script: onnxruntime-node's would only download CUDA files.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
