import { secondsOf } from '../harness/measure.mjs';
import { createProgram } from '../harness/program.mjs';
import { withWorkers } from '../harness/service.mjs';
import { syntheticBatch } from './batches.mjs';

export const AT_ONCE = { programs: 6, samples: 20_000 };

/** The seconds until new programs, all asked at once, each have a generation. */
export function timeTrainings(service, workers) {
  return withWorkers(workers, async () => {
    const programs = [];
    for (let number = 1; number <= AT_ONCE.programs; number++) {
      programs.push(await createProgram(service));
      await programs.at(-1).upload(syntheticBatch(AT_ONCE.samples, number));
    }
    for (const program of programs) await program.settle();
    const train = async (program) => service.follow((await program.post('/generations', {})).job);
    return secondsOf(() => Promise.all(programs.map(train)));
  });
}
