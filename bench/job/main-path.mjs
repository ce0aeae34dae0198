import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, mediansOf, repeat, secondsOf } from '../harness/measure.mjs';
import { createProgram } from '../harness/program.mjs';

/** The settings of risk.py. A `minLeafWeight` of 20 matches LightGBM's minimum of 20 rows in a leaf. */
const PEER_PARAMS = { trees: 900, learningRate: 0.01, leaves: 21, maxDepth: 12, maxBins: 200, minLeafWeight: 20 };

async function expectScored(program, { samples, failing }) {
  const { levels } = await program.get('/summary');
  assert.equal(levels.critical, failing, 'The critical samples are not the failing ones.');
  const { items } = await program.get('/risk?by=origin');
  const total = (count) => items.reduce((sum, item) => sum + item[count], 0);
  assert.deepEqual([total('samples'), total('failures')], [samples, failing]);
}

async function firstGeneration(service, file) {
  const program = await createProgram(service);
  const upload = await secondsOf(() => program.upload(file));
  const read = await secondsOf(() => program.expectCounts(file.counts));
  const generation = await secondsOf(() => program.train());
  await expectScored(program, file.counts);
  return {
    program,
    seconds: { upload, read, generation, path: upload + read + generation },
    record: await program.get('/generations/1'),
    peak: service.peakMemory(),
  };
}

async function timeCommand(service, file) {
  const path = join(service.folder, file.name);
  writeFileSync(path, file.bytes);
  const program = await createProgram(service);
  const seconds = await secondsOf(() => service.command('import', path, '--program', program.name));
  await program.expectCounts(file.counts);
  return seconds;
}

export async function timeMainPath(service, file, runs) {
  const started = service.peakMemory();
  const firsts = await repeat({ runs }, () => firstGeneration(service, file));

  // A correction inherits the active generation's settings, and adds a column to every later one.
  const likePeer = await repeat({ runs }, async (run) => {
    const { program } = firsts[run];
    const record = await program.get(`/generations/${await program.train({ params: PEER_PARAMS })}`);
    await program.activate(1);
    return record;
  });
  const change = { attribute: 'country', value: 'South Africa', weight: 5 };
  const corrections = await repeat({ runs }, (run) => secondsOf(() => firsts[run].program.correct(change)));
  const commands = await repeat({ runs }, () => timeCommand(service, file));

  return {
    seconds: {
      ...mediansOf(firsts.map(({ seconds }) => seconds)),
      firstUpload: firsts[0].seconds.upload,
      firstPath: firsts[0].seconds.path,
      defaultTrees: median(firsts.map(({ record }) => record.seconds.train)),
      peerTrees: median(likePeer.map(({ seconds }) => seconds.train)),
      correction: median(corrections),
      command: median(commands),
    },
    metrics: { default: firsts[0].record.metrics, peer: likePeer[0].metrics },
    memory: { started, trained: firsts[0].peak, ended: service.peakMemory() },
  };
}
