import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED } from '../data/inspections.mjs';
import { runCommand } from './commands.mjs';
import { paragraph } from './report.mjs';

const PYTHON = process.env.PEER_PYTHON ?? 'python3';

export const ONE_THREAD = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };

export const runPython = (args, environment) => runCommand(PYTHON, args, environment);

/** Names the modules with their versions. If one is missing, it says how to get them, and gives null. */
export async function findPeers(modules) {
  const program = `import ${modules}; print(*(f"{m.__name__} {m.__version__}" for m in [${modules}]), sep=", ")`;
  try {
    return (await runPython(['-c', program])).trim();
  } catch {
    paragraph(
      `The peers are left out: they need a Python with ${modules.join(', ')}. To make one, run`,
      '`micromamba create -p DIR -c conda-forge python=3.12 lightgbm scikit-learn py-xgboost-cpu pandas pyarrow python-duckdb`,',
      'and set PEER_PYTHON to `DIR/bin/python`.',
    );
    return null;
  }
}

/** An analyst's script under BENCH_SHARED, with its modules' versions, or null if it can't be run here. */
export async function findScript(name, modules) {
  const path = join(SHARED, 'peers', name);
  if (!existsSync(path)) {
    paragraph(
      `The peer is left out: it is ${name}, an analyst’s script that is not part of this project.`,
      'To use it, set BENCH_SHARED to a folder that has it under `peers/`.',
    );
    return null;
  }
  const versions = await findPeers(modules);
  return versions && { path, versions };
}
