// Times the built service beside its peers, and prints Markdown tables. A wrong count ends it with an error.
// usage: node bench/run.mjs [job] [panels] [reads] [files] [models] [forecast] [alerts] [spectra] [scale] [turns] [--runs 3] [--small]
//        node bench/run.mjs trainer [the flags of trainer/run.mjs]
//   --runs   how often a step of a few seconds is repeated
//   --small  leaves out the size that is ten times the usual one
// BENCH_SHARED names the folder of data and peers, and PEER_PYTHON the Python that runs them. With DATABASE_URL and
// REDIS_URL, the service uses those. The programs that it makes stay there, so give it a database to throw away.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { describeMachine } from './harness/machine.mjs';
import { timed } from './harness/measure.mjs';
import { paragraph } from './harness/report.mjs';

const SECTIONS = ['job', 'panels', 'reads', 'files', 'models', 'forecast', 'alerts', 'spectra', 'scale', 'turns'];

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const words = process.argv.slice(2);
const handOver = words.includes('trainer') ? words.indexOf('trainer') : words.length;
const { values: flags, positionals } = parseArgs({
  args: words.slice(0, handOver),
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' }, small: { type: 'boolean', default: false } },
});
const unknown = positionals.find((name) => !SECTIONS.includes(name));
if (unknown) refuse(`There is no section "${unknown}". Choose from ${SECTIONS.join(', ')} and trainer.`);
if (!/^[1-9]\d*$/.test(flags.runs)) refuse('--runs takes a whole number from 1.');

const withTrainer = handOver < words.length;
paragraph(describeMachine());
for (const name of positionals.length > 0 || withTrainer ? positionals : SECTIONS) {
  const { default: section } = await import(`./${name}/run.mjs`);
  const { seconds } = await timed(() => section({ runs: Number(flags.runs), small: flags.small }));
  console.error(`(${name} took ${Math.round(seconds)} s)\n`);
}
if (withTrainer) {
  paragraph('## The trainer');
  const script = fileURLToPath(new URL('trainer/run.mjs', import.meta.url));
  const { status } = spawnSync(process.execPath, [script, ...words.slice(handOver + 1)], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
