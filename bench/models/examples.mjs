import assert from 'node:assert/strict';
import { fileOf, samplesIn, splitOffFifth } from '../data/rows.mjs';
import { createProgram } from '../harness/program.mjs';

const SAMPLES_PER_CALL = 1000;

function arraysOf(scores) {
  const [rows, columns] = [scores.length, scores[0].features.length];
  const values = new Float32Array(rows * columns);
  for (const [row, { features }] of scores.entries()) values.set(features, row * columns);
  return { matrix: { rows, columns, values }, target: Float64Array.from(scores, ({ prior }) => prior) };
}

/** The `paper` preset's own inputs and labels, split as in the paper's section 2.2. */
export async function fetchExamples(service, file) {
  const program = await createProgram(service);
  await program.upload(file);
  await program.expectCounts(file.counts);
  const { columns } = await program.get(`/generations/${await program.train({ preset: 'paper' })}/inputs`);

  const { header, samples } = samplesIn(file.text());
  const scores = [];
  for (let first = 0; first < samples.length; first += SAMPLES_PER_CALL) {
    const some = fileOf(header, samples.slice(first, first + SAMPLES_PER_CALL));
    scores.push(...(await program.postFile('/score?features=true', some)).scores);
  }
  assert.equal(scores.length, file.counts.samples);

  const [rest, test] = splitOffFifth(scores);
  const [training, validation] = splitOffFifth(rest);
  return { columns, parts: { training: arraysOf(training), validation: arraysOf(validation), test: arraysOf(test) } };
}
