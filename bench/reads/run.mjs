import { inspections } from '../data/inspections.mjs';
import { median } from '../harness/measure.mjs';
import { createProgram } from '../harness/program.mjs';
import { inMegabytes, inMilliseconds, inSeconds, paragraph, table, times, whole } from '../harness/report.mjs';
import { withService } from '../harness/service.mjs';
import { sizes } from '../harness/sizes.mjs';
import { timeBackup } from './backup.mjs';
import { LATENCY_BOUND, timeRequests } from './latency.mjs';
import { POLL_BOUND, pollRates } from './polling.mjs';
import { timeFirstReads } from './restart.mjs';
import { dashboardUnderLoad } from './under-load.mjs';

async function measure(service, file, imported) {
  const program = await createProgram(service);
  await program.upload(file);
  await program.train();
  await program.expectCounts(file.counts);
  await program.settle();
  return {
    label: file.label,
    backup: await timeBackup(service),
    rates: await pollRates(service, program),
    latencies: await timeRequests(program, file),
    phases: await dashboardUnderLoad(program, imported),
    peak: service.peakMemory(),
  };
}

function printLatencies(measured) {
  paragraph(
    `One request at a time, up to ${LATENCY_BOUND.runs} times or for ${LATENCY_BOUND.seconds} s. Each cell has the`,
    'median in milliseconds, and in brackets the slowest, which may include starting a thread, and the number of runs.',
  );
  const cell = (runs) => `${inMilliseconds(median(runs))} (${inMilliseconds(Math.max(...runs))}; ${runs.length})`;
  table(
    ['Request', ...measured.map(({ label }) => label)],
    Object.keys(measured[0].latencies).map((name) => [name, ...measured.map(({ latencies }) => cell(latencies[name]))]),
  );
}

function printRates(measured) {
  paragraph('### An unchanged poll');
  paragraph(
    `Answers a second, to ${POLL_BOUND.callers} callers in one process that shares the machine with the service.`,
  );
  table(
    ['Program', '`/healthz`', '`/risk`, answered 304', 'Ratio', 'Ratio with a stored key'],
    measured.map(({ label, rates }) => [
      label,
      whole(rates.health),
      whole(rates.poll),
      times(rates.poll / rates.health),
      times(rates.storedKey / rates.health),
    ]),
  );
}

function printBackups(measured) {
  paragraph('### Backup and restore');
  paragraph(
    'By the commands, with their start, after one upload and one generation. The restore fills a new embedded',
    'database, and its time includes making that.',
  );
  table(
    ['Program', 'Backup, s', 'Size, MB', 'Restore, s'],
    measured.map(({ label, backup }) => [
      label,
      inSeconds(backup.taken),
      inMegabytes(backup.bytes),
      inSeconds(backup.restored),
    ]),
  );
}

function printPhases(measured, imported) {
  paragraph('### A dashboard while the service works');
  paragraph(
    'A dashboard asks in turn for the summary, `/risk` and a page of samples, without ETags. Meanwhile the same',
    `program takes in ${imported.label} under new ids, and trains.`,
  );
  table(
    ['Program', 'During', 'Which took, s', 'Answers', 'Median, ms', 'Slowest, ms'],
    measured.flatMap(({ label, phases }) =>
      Object.entries(phases).map(([name, { seconds, waits }]) => [
        label,
        name,
        inSeconds(seconds),
        waits.length,
        inMilliseconds(median(waits)),
        inMilliseconds(Math.max(...waits)),
      ]),
    ),
  );
  const peaks = measured.map(({ label, peak }) => `${inMegabytes(peak)} MB with ${label}`);
  paragraph(`The service’s peak memory over this whole section: ${peaks.join(', and ')}.`);
}

async function printFirstReads(files) {
  paragraph('### The first read after a restart');
  const rows = [];
  for (const file of files) {
    const { summary, page } = await timeFirstReads(file);
    rows.push([file.label, inMilliseconds(summary), inMilliseconds(page)]);
  }
  table(['Program', '`/summary`, ms', 'Then the 100 riskiest samples, ms'], rows);
}

export default async function reads(options) {
  paragraph('## Reading');
  const files = sizes(options).map(inspections);
  const imported = files.at(-1);
  const measured = [];
  for (const file of files) measured.push(await withService((service) => measure(service, file, imported)));
  printLatencies(measured);
  printRates(measured);
  printBackups(measured);
  printPhases(measured, imported);
  await printFirstReads(files);
}
