import { runCommand } from './commands.mjs';
import { paragraph } from './report.mjs';

const PYTHON = process.env.PEER_PYTHON ?? 'python3';

export const runPython = (args, environment) => runCommand(PYTHON, args, environment);

/** Names the modules with their versions. If one is missing, it says how to get them, and gives null. */
export async function findPeers(modules) {
  const program = `import ${modules}; print(*(f"{m.__name__} {m.__version__}" for m in [${modules}]), sep=", ")`;
  try {
    return (await runPython(['-c', program])).trim();
  } catch {
    paragraph(
      `The peers are left out: they need a Python with ${modules.join(', ')}. To make one, run`,
      '`micromamba create -p DIR -c conda-forge python=3.12 lightgbm scikit-learn py-xgboost-cpu pandas`,',
      'and set PEER_PYTHON to `DIR/bin/python`.',
    );
    return null;
  }
}
