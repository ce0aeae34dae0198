import { median, repeat, secondsOf, timed } from '../harness/measure.mjs';
import { textOf } from './sets.mjs';

const PREDICTIONS = 60;

/** Uploads a set, and gives a function that trains on it and times one prediction, all over HTTP. */
export async function upload({ send, call, follow }, set) {
  const csv = textOf(set);
  const { id: dataset } = JSON.parse(
    (await send('POST', '/v1/spectral/datasets', csv, { 'content-type': 'text/csv' })).bytes,
  );
  const [header, cells] = csv.split(/\r?\n/, 2).map((line) => line.split(','));
  const first = header.findIndex((name) => Number.isFinite(Number(name)));
  const one = { spectra: [{ id: 'one', x: header.slice(first).map(Number), y: cells.slice(first).map(Number) }] };

  return async (method) => {
    const { seconds, result } = await timed(async () => {
      const { job } = await call('POST', '/v1/spectral/models', { dataset, ...set.task, ...method });
      return follow(job);
    });
    const path = `/v1/spectral/models/${result.model}`;
    const { report } = await call('GET', path);
    if (report.judgedOn !== 'test-rows') throw new Error(`${set.name} has no test rows.`);
    const waits = await repeat({ runs: PREDICTIONS }, () => secondsOf(() => call('POST', `${path}/predict`, one)));
    return { ...report.metrics, rows: report.rows, seconds, prediction: median(waits) };
  };
}
