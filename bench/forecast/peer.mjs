import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findScript, runPython } from '../harness/python.mjs';
import { paragraph } from '../harness/report.mjs';
import { withFolder } from '../harness/scratch.mjs';

/** Gives a function that runs an analyst's LightGBM script on the same quarters, or null if it can't be run here. */
export async function findPeer() {
  const script = await findScript('forecast.py', ['lightgbm', 'pandas', 'sklearn']);
  if (!script) return null;
  paragraph(`The peer is forecast.py, with ${script.versions}.`);

  return (file, year, quarters) =>
    withFolder(async (folder) => {
      const path = join(folder, file.name);
      writeFileSync(path, file.bytes);
      const printed = await runPython([script.path, path, `${year}-01`, String(quarters)], { OMP_NUM_THREADS: '1' });
      const [samples, failures] = /(\d+) samples forecast, (\d+) failed/.exec(printed).slice(1).map(Number);
      const models = [...printed.matchAll(/^(.+): AUC (\S+), lift (\S+)$/gm)].map((line) => line.slice(1));
      return { counts: { samples, failures }, models };
    });
}
