import { inMegabytes, inMilliseconds, inSeconds, paragraph, table, times, whole } from '../harness/report.mjs';
import { withService, withWorkers } from '../harness/service.mjs';
import { BATCH_SAMPLES, SMALL, timeProgram } from './growth.mjs';
import { AT_ONCE, timeTrainings } from './workers.mjs';

const SIZES = [10_000, 100_000, 1_000_000];

const ROWS = [
  ['Every batch stored, s', ({ batches }) => inSeconds(batches.reduce((sum, seconds) => sum + seconds))],
  ['The first batch / the last, s', ({ batches }) => `${inSeconds(batches[0])} / ${inSeconds(batches.at(-1))}`],
  ['A generation straight after, forecast included, s', ({ training }) => inSeconds(training)],
  ['The API’s first read, s', ({ firstRead }) => inSeconds(firstRead)],
  ['A page of 100 by date, ms', ({ byDate }) => inMilliseconds(byDate)],
  ['A page of 100 by risk, ms', ({ byRisk }) => inMilliseconds(byRisk)],
  ['The summary, ms', ({ summary }) => inMilliseconds(summary)],
  [`A batch of ${SMALL.samples}, and then the summary, ms`, ({ small }) => inMilliseconds(small.stored)],
  ['Its scan for alerts, ms', ({ small }) => inMilliseconds(small.scanned)],
  ['The worker’s peak memory, MB', ({ peaks }) => inMegabytes(peaks.worker)],
  ['The API’s peak memory, MB', ({ peaks }) => inMegabytes(peaks.api)],
];

async function growth(service, sizes) {
  const measured = [];
  for (const samples of sizes) measured.push(await withWorkers(1, ([worker]) => timeProgram(service, worker, samples)));
  paragraph(
    `Synthetic samples, posted as jobs in batches of up to ${whole(BATCH_SAMPLES)}. One process serves the API, and each`,
    'size has a fresh worker, which scans for alerts as the batches arrive. Seconds are of single runs, and',
    'milliseconds are medians.',
  );
  table(
    ['Samples', ...sizes.map(whole)],
    ROWS.map(([name, cell]) => [name, ...measured.map(cell)]),
  );
}

async function workers(service) {
  const [one, two] = [await timeTrainings(service, 1), await timeTrainings(service, 2)];
  paragraph(`### ${AT_ONCE.programs} programs of ${whole(AT_ONCE.samples)} synthetic samples, training at once`);
  paragraph('A worker runs three jobs at a time in threads, so a second one gains only where cores are left over.');
  table(['One worker, s', 'Two workers, s', 'Ratio'], [[inSeconds(one), inSeconds(two), times(one / two)]]);
}

export default async function scale({ small }) {
  paragraph('## Scale');
  if (!process.env.DATABASE_URL) return paragraph('It is left out: separate workers need DATABASE_URL.');
  await withService(
    async (service) => {
      await growth(service, small ? SIZES.slice(0, -1) : SIZES);
      await workers(service);
    },
    ['--no-worker'],
  );
}
