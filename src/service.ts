import { buildApp } from './app.ts';
import type { Config } from './config.ts';
import type { Services } from './core/services.ts';
import { prepareForTraining } from './features/generations/index.ts';
import { prepareForBatches } from './features/ingest/index.ts';
import { createFirstKey } from './features/keys/index.ts';
import { auditUpgrade } from './features/upgrade/index.ts';
import { createLog } from './platform/log.ts';
import { disableOnnxTelemetry } from './platform/onnx-runtime.ts';
import { Closers, openServices } from './wiring.ts';
import { clearUpAfterLastRun, startWorker } from './worker.ts';

export interface Duties {
  api: boolean;
  worker: boolean;
}

/** A generation trains in two threads: the one that stores large batches, and one more. */
function prepareThreads(services: Services, { worker }: Duties): Promise<unknown> {
  const forTraining = () => worker && prepareForTraining(services);
  return Promise.all([prepareForBatches(services).then<unknown>(forTraining), forTraining()]);
}

/** Starts the service. `adminKey` is set only if one has just been made. */
export async function startService(config: Config, duties: Duties) {
  disableOnnxTelemetry();
  const closers = new Closers();
  try {
    const services = await openServices(config, createLog(config.logLevel, config.adminKey), closers);
    // Beside the rest of the start, on another core.
    const prepared = prepareThreads(services, duties);
    if (services.databaseKind === 'embedded') await clearUpAfterLastRun(services);
    await auditUpgrade(services);
    let url: string | undefined;

    if (duties.api) {
      const app = await buildApp(services);
      closers.add(() => app.close());
      await prepared;
      url = await app.listen({ host: config.host, port: config.port });
    }
    // After the API, so that it stops first and takes no job while requests drain.
    if (duties.worker) startWorker(services, closers);
    // Last, so that no failure can come between making the key and showing it.
    const adminKey = duties.api && !config.adminKey ? await createFirstKey(services.db) : undefined;
    return { services, url, adminKey, stop: () => closers.close() };
  } catch (error) {
    await closers.close();
    throw error;
  }
}
