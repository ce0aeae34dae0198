import { dayNumber, isoDate } from '../../dist/domain/dates.js';
import { fileOf, samplesIn } from '../data/rows.mjs';
import { median, repeat, secondsOf, timed } from '../harness/measure.mjs';
import { createProgram } from '../harness/program.mjs';

const FROM_THE_LABORATORY = ['analyte', 'value', 'unit', 'lod', 'limit', 'verdict'];
const SINGLE_CALLS = { runs: 200, seconds: 3 };

/** The samples as they were known before the laboratory. */
function beforeTesting(header, samples) {
  const known = (row) => row.filter((_, column) => !FROM_THE_LABORATORY.includes(header[column]));
  return fileOf(
    known(header),
    samples.map(([row]) => [known(row)]),
  );
}

/**
 * For each period between two of `dates`: posts all that came before it, trains, and forecasts its samples. Gives each
 * of those its `date`, `probability` and whether it `fails`, and the times of the last period. With `delay`,
 * each result is reported that many days after its sample, and counts from then on.
 */
export async function walkForward(service, file, dates, { settings = {}, delay } = {}) {
  const { header, samples } = samplesIn(file.text());
  const dateOf = ([row]) => row[header.indexOf('sampled_on')];
  const between = (from = '', to) => samples.filter((sample) => dateOf(sample) >= from && dateOf(sample) < to);
  const program = await createProgram(service);
  await service.call('PUT', `/v1/programs/${program.name}`, settings);

  const shifted = (date, days) => isoDate(dayNumber(date) + days);
  let posted = '';
  async function postKnownBefore(date) {
    const until = shifted(date, -(delay ?? 0));
    const known = between(posted, until);
    posted = until;
    if (known.length === 0) return;
    const reported = (sample) => sample.map((row) => [...row, shifted(dateOf(sample), delay)]);
    await program.upload(delay ? fileOf([...header, 'reported_on'], known.map(reported)) : fileOf(header, known));
  }

  const forecasts = [];
  let last;
  for (const [period, start] of dates.slice(0, -1).entries()) {
    await postKnownBefore(start);
    const training = await timed(() => program.train());
    const coming = between(start, dates[period + 1]);
    if (coming.length === 0) continue;
    if (delay) await postKnownBefore(dates[period + 1]);
    const answer = await program.postFile('/forecast', beforeTesting(header, coming));
    const { scores } = await program.postFile('/score', fileOf(header, coming));
    for (const [index, { probability }] of answer.forecasts.entries()) {
      forecasts.push({ date: dateOf(coming[index]), probability, fails: Number(scores[index].verdict === 'fail') });
    }
    last = { training, coming };
  }

  await program.settle();
  const [one, all] = [last.coming.slice(0, 1), samples].map((asked) => beforeTesting(header, asked));
  const ask = (asked) => secondsOf(() => program.postFile('/forecast', asked));
  const seconds = {
    train: last.training.seconds,
    one: median(await repeat(SINGLE_CALLS, () => ask(one))),
    all: await ask(all),
  };
  const { forecast } = await program.get(`/generations/${last.training.result}`);
  return { forecasts, seconds, learnedFrom: forecast.samples };
}
