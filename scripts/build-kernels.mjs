// Compiles the AssemblyScript kernels into a TypeScript module, so that loading them needs no file access.
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const boosting = new URL('../src/numeric/boosting/', import.meta.url);
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--importMemory', '--use', 'abort='];
const SHARED = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', '65536'];

async function compile(entry, flags = []) {
  let binary;
  const source = fileURLToPath(new URL(`assembly/${entry}.ts`, boosting));
  const { error, stderr } = await asc.main([source, '--outFile', 'kernel.wasm', ...FLAGS, ...flags], {
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw new Error(`${entry}.ts does not compile:\n${stderr}`);
  return Buffer.from(binary).toString('base64');
}

const kernels = {
  binning: await compile('binning'),
  growing: await compile('growing'),
  growingShared: await compile('growing', SHARED),
  predicting: await compile('predicting'),
};
await writeFile(
  new URL('kernels.generated.ts', boosting),
  `// Written by scripts/build-kernels.mjs.\nexport const KERNELS = ${JSON.stringify(kernels, null, 2)};\n`,
);
