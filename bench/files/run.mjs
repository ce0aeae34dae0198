import assert from 'node:assert/strict';
import { syntheticRecords } from '../data/synthetic.mjs';
import { median, probeDuring, repeat } from '../harness/measure.mjs';
import { createProgram } from '../harness/program.mjs';
import { inMegabytes, inMilliseconds, inSeconds, paragraph, table, times, whole } from '../harness/report.mjs';
import { withService } from '../harness/service.mjs';
import { describeRuns, sizes } from '../harness/sizes.mjs';
import { formsOf } from './forms.mjs';

const SAMPLES = { usual: 8000, large: 80_000 };

/** Counts alone would miss a misread date, number or charset. */
async function readingOf(program) {
  const questions = ['month', 'analyte', 'food', 'net_weight'].map((by) => `/risk?by=${by}&sort=segment&limit=1000`);
  return Promise.all(questions.map(program.get));
}

async function timeUpload(service, form, counts) {
  const program = await createProgram(service);
  const { seconds, waits } = await probeDuring(() => program.upload(form), [() => service.send('GET', '/healthz')]);
  await program.expectCounts(counts);
  return { seconds, waits, reading: await readingOf(program) };
}

async function timeForms(service, samples, runs) {
  const { rows, counts } = syntheticRecords(samples);
  const forms = formsOf(rows).map((form) => ({ ...form, uploads: [] }));
  // The forms take turns, so that a busy moment does not fall on one alone.
  await repeat({ runs }, async () => {
    for (const form of forms) form.uploads.push(await timeUpload(service, form, counts));
  });
  return forms.map(({ name, bytes, uploads }) => {
    assert.deepEqual(uploads[0].reading, forms[0].uploads[0].reading, `${name} is not read as the clean CSV is.`);
    return {
      name,
      rows: rows.length,
      bytes: bytes.length,
      seconds: median(uploads.map(({ seconds }) => seconds)),
      slowestHealth: Math.max(...uploads.flatMap(({ waits }) => waits)),
    };
  });
}

export default async function files(options) {
  paragraph('## Untidy files');
  paragraph(
    'Synthetic records, posted by HTTP to a new program until they are stored. The untidy files have title rows,',
    'semicolons, decimal commas, other headers, day-first dates and blank rows; no charset or mapping is given.',
    'Each form must read the same as the clean one, and one upload of each comes first, untimed.',
    describeRuns(options),
  );
  const measured = await withService(async (service) => {
    await timeForms(service, SAMPLES.usual, 1);
    const bySize = [];
    for (const size of sizes(options)) bySize.push(await timeForms(service, SAMPLES[size], options.runs));
    return bySize;
  });
  table(
    ['File', 'Rows', 'MB', 'Seconds', 'Over the clean CSV’s', 'Over the usual size’s', 'Slowest `/healthz`, ms'],
    measured.flatMap((forms, size) =>
      forms.map(({ name, rows, bytes, seconds, slowestHealth }, form) => [
        name,
        whole(rows),
        inMegabytes(bytes),
        inSeconds(seconds),
        form > 0 ? times(seconds / forms[0].seconds) : null,
        size > 0 ? times(seconds / measured[0][form].seconds) : null,
        inMilliseconds(slowestHealth),
      ]),
    ),
  );
}
