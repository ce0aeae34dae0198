import { pino } from 'pino';
import { buildApp } from './app.ts';
import type { Config } from './config.ts';
import { createFirstKey } from './features/keys/service.ts';
import { disableOnnxTelemetry } from './platform/onnx-runtime.ts';
import { Closers, openServices } from './wiring.ts';
import { startWorker } from './worker.ts';

export interface Duties {
  api: boolean;
  worker: boolean;
}

/** Starts the service. `adminKey` is set only if one has just been made. */
export async function startService(config: Config, duties: Duties) {
  disableOnnxTelemetry();
  const closers = new Closers();
  try {
    const services = await openServices(config, pino({ level: config.logLevel }), closers);
    if (duties.worker) await startWorker(services, closers);
    let url: string | undefined;
    let adminKey: string | undefined;
    if (duties.api) {
      const app = await buildApp(services);
      closers.add(() => app.close());
      url = await app.listen({ host: config.host, port: config.port });
      // Last, so that no failure can come between making the key and showing it.
      if (!config.adminKey) adminKey = await createFirstKey(services.db);
    }
    return { services, url, adminKey, stop: () => closers.close() };
  } catch (error) {
    await closers.close();
    throw error;
  }
}
