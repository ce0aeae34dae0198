// Times `tierwatch/boosting` on the arrays that run.mjs wrote to a folder. usage: ours.mjs FOLDER JOB_JSON
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { predict, train } from '../../dist/library/boosting.js';
import { compress } from '../../dist/numeric/boosting/index.js';
import { peakMemory } from '../harness/measure.mjs';

const [folder, job] = [process.argv[2], JSON.parse(process.argv[3])];

function read(name, Kind) {
  const { buffer, byteOffset, length } = readFileSync(join(folder, name));
  return new Kind(buffer, byteOffset, length / Kind.BYTES_PER_ELEMENT);
}

function readMatrix(name) {
  const values = read(name, Float32Array);
  const matrix = { rows: values.length / job.columns, columns: job.columns, values };
  return job.compressed ? compress(matrix) : matrix;
}

async function repeat(work) {
  const seconds = [];
  let result;
  for (let total = 0; seconds.length < job.repeats && total < job.enoughSeconds; total += seconds.at(-1)) {
    const start = performance.now();
    result = await work();
    seconds.push((performance.now() - start) / 1000);
  }
  return [seconds, result];
}

const [features, heldOut, target] = [readMatrix('train'), readMatrix('test'), read('target', Float64Array)];
const [trainSeconds, model] = await repeat(() => train(features, target, job.options));
const peak = peakMemory();
const [predictSeconds, predictions] = await repeat(() => predict(model, heldOut));
console.log(JSON.stringify({ train: trainSeconds, predict: predictSeconds, peak, predictions: [...predictions] }));
