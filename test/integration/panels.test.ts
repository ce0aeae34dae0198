import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { useService } from '../support/service.ts';
import { day, times } from '../support/synthetic.ts';

const api = useService();

const [SAMPLES, ANALYTES] = [400, 180];
const cell = (sample, analyte) => (analyte === sample % ANALYTES ? (sample % 10 ? '0.3' : '0.9') : '<0.01');
const about = (sample) => `S${sample},${day(sample >> 2)},${sample % 2 ? 'pear' : '"kale, curly"'}`;
const row = (sample, analyte) => `${about(sample)},p${analyte},${cell(sample, analyte)},mg/kg`;
const HEADER = 'sample_id,sampled_on,food,analyte,value,unit';
const rows = times(SAMPLES, (sample) => times(ANALYTES, (analyte) => row(sample, analyte))).flat();
const long = [HEADER, ...rows].join('\n');

async function programWithLimits() {
  const program = await api.newProgram();
  await program.ok('PUT', '/limits', 'analyte,food,limit,unit\n*,"kale, curly",0.5,mg/kg\n*,pear,0.1,mg/kg');
  return program;
}

test('a full panel is the same batch whether it is long, wide, gzipped, queued or has an id for each row', async () => {
  const program = await programWithLimits();
  const first = await program.post(long);
  // Every pear is above its limit, and every tenth sample is kale above its own.
  expect(first).toMatchObject({ results: SAMPLES * ANALYTES, failing: 200 + 40, warnings: [] });

  const wide = [
    `sample_id,sampled_on,food,${times(ANALYTES, (analyte) => `p${analyte} (mg/kg)`)}`,
    ...times(SAMPLES, (sample) => `${about(sample)},${times(ANALYTES, (analyte) => cell(sample, analyte))}`),
  ].join('\n');
  const numbered = [`${HEADER},Result ID`, ...rows.map((text, index) => `${text},R${index}`)].join('\n');
  for (const file of [wide, gzipSync(long), numbered]) {
    expect(await program.post(file)).toMatchObject({ id: first.id, duplicate: true });
  }
  const { job } = await program.ok('POST', '/batches', long, { prefer: 'respond-async' });
  expect(await api.done(job)).toMatchObject({ id: first.id, duplicate: true });

  const { results } = await program.sample('S399');
  expect(results.map(({ value }) => value)).toEqual(times(ANALYTES, (analyte) => cell(399, analyte)));
  const [p39] = (await program.get('/risk?by=analyte&analyte=p39')).items;
  expect(p39).toMatchObject({ samples: SAMPLES, failures: 3 });
});

test('a fault that many rows share is reported, and left out, at each of its own rows', async () => {
  const program = await programWithLimits();
  const spoiled = [300 * ANALYTES + 7, 301 * ANALYTES + 7];
  const file = [HEADER, ...rows.map((text, at) => (spoiled.includes(at) ? text.replace('<0.01', 'see note') : text))];
  const answer = await program.ok('POST', '/batches?onError=skip', file.join('\n'));
  expect(answer.errors.map(({ row }) => row)).toEqual(spoiled.map((at) => at + 2));
  expect([answer.samples.added, answer.rejected.rows]).toEqual([SAMPLES - 2, 2 * ANALYTES]);
});

test('a thread writes the page of an enormous sample, with the members of any other', async () => {
  const program = await programWithLimits();
  await program.post(
    [HEADER, ...rows.slice(0, 60 * ANALYTES), ...times(3000, (analyte) => row(70, analyte))].join('\n'),
  );
  await program.train();
  const usual = await program.sample('S10');
  const run = vi.spyOn(api.services().threads, 'run');
  const enormous = await program.sample('S70');
  expect(run.mock.calls.filter(([{ module }]) => module.href.endsWith('write-answer.js'))).toHaveLength(1);
  run.mockRestore();

  const membersOf = (sample) =>
    [sample, sample.results[0], sample.revisions[0], sample.reasons[0]].map((part) => Object.keys(part).sort());
  expect(membersOf(enormous)).toEqual(membersOf(usual));
  expect([enormous.verdict, enormous.results.length]).toEqual(['fail', 3000]);
});

test('a stray cell is an error in a row whose result has been read before', async () => {
  const program = await programWithLimits();
  const file = [HEADER, `${row(5, 1)},`, `${row(5, 2)},`, `${row(6, 1)},`, `${row(6, 2)},7`].join('\n');
  expect((await program.send('POST', '/batches', file)).body.errors).toMatchObject([{ code: 'extra-cells', row: 5 }]);
});
