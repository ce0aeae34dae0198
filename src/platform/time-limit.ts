import { createContext, Script } from 'node:vm';

const [CALL, context] = [new Script('work()'), createContext({})];

/** Stops synchronous `work` that runs too long, and throws what `refusal` gives. */
export function withinTime<Result>(milliseconds: number, work: () => Result, refusal: () => Error): Result {
  context.work = work;
  try {
    return CALL.runInContext(context, { timeout: milliseconds });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? refusal() : error;
  } finally {
    context.work = undefined;
  }
}
