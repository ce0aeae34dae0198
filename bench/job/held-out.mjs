import assert from 'node:assert/strict';
import { fileOf, samplesIn, splitOffFifth } from '../data/rows.mjs';
import { createProgram } from '../harness/program.mjs';

async function heldOutError(service, file) {
  const { header, samples } = samplesIn(file.text());
  const [training, heldOut] = splitOffFifth(samples);
  const program = await createProgram(service);
  await program.upload(fileOf(header, training));
  const { metrics, data } = await program.get(`/generations/${await program.train()}`);
  const { scores } = await program.postFile('/score', fileOf(header, heldOut));

  const failing = data.failing + scores.filter(({ verdict }) => verdict === 'fail').length;
  assert.deepEqual([data.samples + scores.length, failing], [file.counts.samples, file.counts.failing]);
  const errors = scores.map(({ risk, prior }) => Math.abs(risk - prior));
  return {
    label: file.label,
    samples: scores.length,
    trained: metrics.rmse,
    heldOut: Math.hypot(...errors) / Math.sqrt(errors.length),
    largest: Math.max(...errors),
  };
}

export async function heldOutErrors(service, files) {
  const errors = [];
  for (const file of files) errors.push(await heldOutError(service, file));
  return errors;
}
