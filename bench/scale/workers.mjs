import { secondsOf } from '../harness/measure.mjs';
import { createProgram } from '../harness/program.mjs';
import { withWorkers } from '../harness/service.mjs';
import { syntheticBatch } from './batches.mjs';

export const AT_ONCE = { programs: 6, samples: 20_000 };
const WARM_UP_SAMPLES = 3000;

/** The seconds until new programs, all asked at once, each have a generation. */
async function trainAtOnce(service, samples) {
  const programs = [];
  for (let number = 1; number <= AT_ONCE.programs; number++) {
    programs.push(await createProgram(service));
    await programs.at(-1).upload(syntheticBatch(samples, number));
  }
  for (const program of programs) await program.settle();
  const train = async (program) => service.follow((await program.post('/generations', {})).job);
  return secondsOf(() => Promise.all(programs.map(train)));
}

/** A small round comes first, since two workers have twice the threads to start. */
export function timeTrainings(service, workers) {
  return withWorkers(workers, async () => {
    await trainAtOnce(service, WARM_UP_SAMPLES);
    return trainAtOnce(service, AT_ONCE.samples);
  });
}
