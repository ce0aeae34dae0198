import { inspections } from '../data/inspections.mjs';
import { findScript } from '../harness/python.mjs';
import { asError, inMegabytes, inSeconds, paragraph, table, times, whole } from '../harness/report.mjs';
import { withService } from '../harness/service.mjs';
import { describeRuns, sizes } from '../harness/sizes.mjs';
import { heldOutErrors } from './held-out.mjs';
import { timeMainPath } from './main-path.mjs';
import { timeScript } from './peer.mjs';

const THREADS = [1, 2];
const onThreads = (count) => `${count} ${count === 1 ? 'thread' : 'threads'}`;

/** Our step, and the script's step that it is compared with. */
const STEPS = [
  ['Upload stored durably, by HTTP', 'upload', 'all'],
  ['The same, as a fresh service’s first work', 'firstUpload', 'all'],
  ['The same by `tierwatch import`', 'command', 'all'],
  ['First read', 'read'],
  ['First generation, until its scores are read', 'generation', 'all'],
  ['Upload, read and generation together', 'path', 'all'],
  ['The same, as a fresh service’s first work', 'firstPath', 'all'],
  ['The trees alone, default settings', 'defaultTrees', 'train'],
  ['The trees alone, the script’s settings', 'peerTrees', 'train'],
  ['A correction, until the next generation’s scores are read', 'correction', 'all'],
];

function printSteps({ seconds }, peers) {
  const comparison = (step, peerStep) => [
    peerStep,
    ...peers.map((peer) => inSeconds(peer[peerStep])),
    ...peers.map((peer) => times(peer[peerStep] / seconds[step])),
  ];
  const peerHeadings = [
    'Script’s step',
    ...THREADS.map((count) => `On ${onThreads(count)}, s`),
    ...THREADS.map((count) => `Ratio to ${onThreads(count)}`),
  ];
  table(
    ['Step', 'Tierwatch, s', ...(peers ? peerHeadings : [])],
    STEPS.map(([name, step, peerStep]) => [
      name,
      inSeconds(seconds[step]),
      ...(peers ? comparison(step, peerStep) : []),
    ]),
  );
}

function printScript(peers) {
  const steps = ['read', 'label', 'features', 'train', 'score', 'all', 'process'];
  table(
    ['The script, s', ...steps, 'Columns', 'RMSE'],
    peers.map((peer, at) => [
      onThreads(THREADS[at]),
      ...steps.map((step) => inSeconds(peer[step])),
      peer.columns,
      asError(peer.rmse),
    ]),
  );
  if (peers.at(-1).train > 1.5 * peers[0].train) {
    paragraph('**LightGBM was far slower on more threads, as it is when cores are busy. Don’t quote those ratios.**');
  }
}

function printFigures({ metrics, memory }) {
  paragraph(
    `Tierwatch’s model has ${metrics.default.features} columns. The RMSE of \`risk\` against \`prior\` is`,
    `${asError(metrics.default.rmse)} with default settings, and ${asError(metrics.peer.rmse)} with the script’s.`,
    `The service’s peak memory is ${inMegabytes(memory.started)} MB once started,`,
    `${inMegabytes(memory.trained)} MB after one upload and generation, and ${inMegabytes(memory.ended)} MB after every step.`,
  );
}

export default async function job(options) {
  paragraph('## From records to scores');
  const script = await findScript('risk.py', ['lightgbm', 'pandas']);
  paragraph(
    'Each file has a fresh service.',
    describeRuns(options),
    'Tierwatch’s time for the trees includes binning.',
  );
  if (script) {
    paragraph(
      `The script is risk.py (${script.versions}), which stores nothing. Its \`all\` is the sum of its steps, and`,
      '`process` adds Python’s start and imports. A ratio is its time over ours, so above 1 Tierwatch is faster.',
    );
  }
  for (const size of sizes(options)) {
    const file = inspections(size);
    const { runs } = options;
    const ours = await withService((service) => timeMainPath(service, file, runs));
    const peers = script && (await timeScript(script, file, THREADS, runs));
    const { samples, results, failing } = file.counts;
    paragraph(`### ${file.label}`);
    paragraph(`${whole(samples)} samples, ${whole(results)} results, ${whole(failing)} failing.`);
    printSteps(ours, peers);
    if (peers) printScript(peers);
    printFigures(ours);
  }

  paragraph('### Samples that the model has not seen');
  paragraph('`risk` against `prior`: trained with default settings on four fifths, and the rest sent to `/score`.');
  const files = ['usual', 'uk', 'chicago'].map(inspections).filter(Boolean);
  const errors = await withService((service) => heldOutErrors(service, files));
  table(
    ['File', 'Held-out samples', 'RMSE, trained on', 'RMSE, held out', 'Largest error, held out'],
    errors.map(({ label, samples, trained, heldOut, largest }) => [
      label,
      whole(samples),
      ...[trained, heldOut, largest].map(asError),
    ]),
  );
}
