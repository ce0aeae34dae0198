// How long a small upload and its alert take beside heavy work, and on a quiet server.
import { EventEmitter, once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { toCsv } from '../data/rows.mjs';
import { HEADER, syntheticRecords } from '../data/synthetic.mjs';
import { median, repeat, secondsOf } from '../harness/measure.mjs';
import { createProgram } from '../harness/program.mjs';
import { inMilliseconds, inSeconds, paragraph, table, whole } from '../harness/report.mjs';
import { withService } from '../harness/service.mjs';
import { loadsOn, startReceiver } from './loads.mjs';

const SMALL_SAMPLES = 20;
const UPLOADS_PER_ALERT = 5;
const PAUSE_MS = 100;

/** A batch of today's samples of a food of its own. If it is `failing`, its first sample raises an alert. */
function smallBatch(food, failing) {
  const today = new Date().toISOString().slice(0, 10);
  const rows = Array.from({ length: SMALL_SAMPLES }, (_, row) => {
    return [`${food}-${row}`, today, food, 'lead', failing && row === 0 ? 5 : 0.01, 'mg/kg', 0.1];
  });
  return { bytes: toCsv([['sample_id', 'sampled_on', 'food', 'analyte', 'value', 'unit', 'limit'], ...rows]) };
}

/** Gives a function that times one alert, from the upload to the webhook, and several uploads meanwhile. */
async function startProbe(service) {
  const program = await createProgram(service);
  const alerts = new EventEmitter();
  const receiver = await startReceiver(service, [program.name], async (request, response) => {
    for (const [food] of (await text(request)).matchAll(/food\d+/g)) alerts.emit(food);
    response.end();
  });
  let batches = 0;
  async function probe() {
    const alert = secondsOf(() => once(alerts, `food${batches}`, { signal: AbortSignal.timeout(300_000) }));
    const uploads = await repeat({ runs: UPLOADS_PER_ALERT }, async (run) => {
      const seconds = await secondsOf(() => program.upload(smallBatch(`food${batches++}`, run === 0)));
      return setTimeout(PAUSE_MS, seconds);
    });
    return { alert: await alert, uploads };
  }
  return { probe, stop: receiver.stop };
}

export default async function turns({ runs, small }) {
  const samples = small ? 20_000 : 100_000;
  const file = { bytes: toCsv([HEADER, ...syntheticRecords(samples).rows]) };
  process.env.TIERWATCH_WEBHOOK_NETWORKS = '127.0.0.1/32';
  const rows = await withService(async (service) => {
    const programs = await repeat({ runs: 3 }, () => createProgram(service));
    for (const program of programs) await program.upload(file);
    for (const program of programs) await program.settle();
    const { probe, stop } = await startProbe(service);
    await probe();
    const rows = [];
    for (const [name, start] of Object.entries(loadsOn(service, programs, file))) {
      const end = await start();
      const probes = await repeat({ runs }, probe);
      const [alerts, uploads] = [probes.map(({ alert }) => alert), probes.flatMap(({ uploads }) => uploads)];
      const spread = (seconds, format) => [median(seconds), Math.max(...seconds)].map(format).join(' / ');
      rows.push([name, spread(alerts, inSeconds), spread(uploads, inMilliseconds)]);
      console.error(`(${rows.at(-1).join(': ')})`);
      await end();
    }
    await stop();
    return rows;
  });
  paragraph('## Beside heavy work');
  paragraph(
    `The heavy work is on programs of ${whole(samples)} synthetic samples. Another program gets batches of ${SMALL_SAMPLES}.`,
    `An alert is timed from its upload until a webhook has it. Each row has ${runs} alerts and ${runs * UPLOADS_PER_ALERT} uploads.`,
  );
  table(['Beside', 'An alert, median / slowest, s', 'A small upload, median / slowest, ms'], rows);
}
