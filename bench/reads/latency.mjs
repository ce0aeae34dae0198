import assert from 'node:assert/strict';
import { read, utils } from '@e965/xlsx';
import { fileOf, samplesIn, underNewIds } from '../data/rows.mjs';
import { repeat, timed } from '../harness/measure.mjs';

export const LATENCY_BOUND = { runs: 30, seconds: 2 };
const SMALL_BATCH = 20;
const BUDGET = 500;

/** `sheetRows` spares reading the cells: the sheet's full range is still given. */
function rowsInWorkbook(bytes) {
  const [sheet] = Object.values(read(bytes, { sheetRows: 1 }).Sheets);
  return utils.decode_range(sheet['!fullref']).e.r;
}

/** Each is a name, a request, and a count in its answer with the number that it should be. */
function requestsOf(program, file) {
  const { header, samples } = samplesIn(file.text());
  const all = file.counts.samples;
  const [one, batch, thousand] = [1, SMALL_BATCH, 1000].map((count) => fileOf(header, samples.slice(-count)));
  const risk = '/risk?by=food,origin&limit=1000';
  const inSegments = ({ items }) => items.reduce((sum, item) => sum + item.samples, 0);
  const scored = ({ scores }) => scores.length;

  async function postAndRead(run) {
    await program.upload(underNewIds(batch, `batch${run}-`));
    return (await program.get('/summary')).samples - SMALL_BATCH * (run + 1);
  }

  return [
    ['Summary', () => program.get('/summary'), (summary) => summary.samples, all],
    // A `from` date before all samples defeats the cache without changing the answer.
    ['`/risk` by food and origin, fresh', (run) => program.get(`${risk}&from=${1950 + run}-01-01`), inSegments, all],
    ['The same question again, cached', () => program.get(`${risk}&from=1950-01-01`), inSegments, all],
    ['The 100 riskiest samples', () => program.get('/samples?sort=-risk&limit=100'), ({ items }) => items.length, 100],
    [
      'One sample, with reasons',
      (run) => program.get(`/samples/${encodeURIComponent(samples[100 * run][0][0])}`),
      ({ reasons }) => reasons.length > 0,
      true,
    ],
    ['`/score` of 1 sample', () => program.postFile('/score', one), scored, 1],
    ['`/score` of 1,000 samples', () => program.postFile('/score', thousand), scored, 1000],
    [
      `A plan of ${BUDGET} samples by food and origin`,
      () => program.post('/plans', { budget: BUDGET, by: ['food', 'origin'] }),
      inSegments,
      BUDGET,
    ],
    [
      '`/forecast` of 1,000 samples',
      () => program.postFile('/forecast', thousand),
      ({ forecasts }) => forecasts.length,
      1000,
    ],
    [
      'Every sample as CSV',
      () => program.download('/samples?format=csv'),
      ({ bytes }) => String(bytes).trimEnd().split('\r\n').length - 1,
      all,
    ],
    ['Every sample as XLSX', () => program.download('/samples?format=xlsx'), ({ bytes }) => rowsInWorkbook(bytes), all],
    [`A batch of ${SMALL_BATCH} samples, and then the summary`, postAndRead, (before) => before, all],
  ];
}

/** The seconds of each run, by the request's name. */
export async function timeRequests(program, file) {
  const latencies = {};
  for (const [name, request, count, expected] of requestsOf(program, file)) {
    const runs = await repeat(LATENCY_BOUND, (run) => timed(() => request(run)));
    for (const { result } of runs) assert.equal(count(result), expected, `${name}: the answer is wrong.`);
    latencies[name] = runs.map(({ seconds }) => seconds);
  }
  return latencies;
}
