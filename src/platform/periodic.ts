import type { Logger } from 'pino';
import { failureLog } from './log.ts';

export interface Periodic {
  /** Runs now, or again straight after the run that is under way. */
  trigger(): void;
  stop(): Promise<void>;
}

/** Repeats `work` with a pause between runs. Runs never overlap, and one that fails is logged and does not stop the next. */
export function periodically(name: string, seconds: number, log: Logger, work: () => Promise<unknown>): Periodic {
  let running: Promise<void> | undefined;
  let again = false;
  let stopped = false;
  const report = failureLog(log, `${name} failed`);
  const timer = setTimeout(trigger, seconds * 1000);

  async function run(): Promise<void> {
    do {
      again = false;
      await work().catch(report);
    } while (again && !stopped);
    running = undefined;
    if (!stopped) timer.refresh();
  }

  function trigger(): void {
    if (running) again = true;
    else if (!stopped) running = run();
  }

  return {
    trigger,
    async stop() {
      stopped = true;
      clearTimeout(timer);
      await running;
    },
  };
}
