// Compiles the AssemblyScript kernels into a TypeScript module, so that loading them needs no file access.
// package.json runs it with --liftoff-only: optimising the compiler's own WebAssembly takes longer than it saves.
import { readdir, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const boosting = new URL('../src/numeric/boosting/', import.meta.url);
const chemometrics = new URL('../src/numeric/chemometrics/', import.meta.url);
const FLAGS = [
  '-O3',
  '--noAssert',
  '--runtime',
  'stub',
  '--enable',
  'simd,threads',
  '--importMemory',
  '--use',
  'abort=',
];
const SHARED = ['--sharedMemory', '--maximumMemory', '65536'];

async function compile(entry, flags = []) {
  let binary;
  const source = fileURLToPath(entry);
  const { error, stderr } = await asc.main([source, '--outFile', 'kernel.wasm', ...FLAGS, ...flags], {
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw new Error(`${source} does not compile:\n${stderr}`);
  return Buffer.from(binary).toString('base64');
}

const kernels = {
  binning: await compile(new URL('assembly/binning/index.ts', boosting)),
  compressing: await compile(new URL('assembly/compressing/index.ts', boosting)),
  growing: await compile(new URL('assembly/growing/index.ts', boosting)),
  growingShared: await compile(new URL('assembly/growing/index.ts', boosting), SHARED),
  predicting: await compile(new URL('assembly/predicting.ts', boosting)),
};
// Each file in an `assembly` folder of chemometrics is a kernel, under its own name.
for (const path of (await readdir(chemometrics, { recursive: true })).sort()) {
  if (basename(dirname(path)) !== 'assembly') continue;
  kernels[basename(path, '.ts')] = await compile(new URL(path, chemometrics));
}
await writeFile(
  new URL('kernels.generated.ts', boosting),
  `// Written by scripts/build-kernels.mjs.\nexport const KERNELS = ${JSON.stringify(kernels, null, 2)};\n`,
);
