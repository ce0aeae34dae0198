import { join } from 'node:path';
import { secondsOf } from '../harness/measure.mjs';
import { createProgram } from '../harness/program.mjs';
import { withFolder } from '../harness/scratch.mjs';
import { withService } from '../harness/service.mjs';

/** The seconds to a new process's first answers about a trained program. */
export function timeFirstReads(file) {
  return withFolder(async (folder) => {
    const settings = { TIERWATCH_DATA_DIR: join(folder, 'data') };
    async function load(service) {
      const program = await createProgram(service);
      await program.upload(file);
      await program.train();
      await program.settle();
      return program.name;
    }
    const name = await withService(load, [], settings);
    const time = (service, path) => secondsOf(() => service.call('GET', `/v1/programs/${name}${path}`));
    const read = async (service) => ({
      summary: await time(service, '/summary'),
      page: await time(service, '/samples?sort=-risk'),
    });
    return withService(read, process.env.DATABASE_URL ? ['--no-worker'] : [], settings);
  });
}
