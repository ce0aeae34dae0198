/** If the threads together get less CPU than this many cores, one thread is faster. */
const MIN_CORES = 1.3;
/** Several of the scheduler's time slices. */
const TRIAL_MILLISECONDS = 25;
/** Each failed trial doubles the time spent on one thread, up to this many times the trial's length. */
const MAX_BACKOFF = 16;

export interface Clocks {
  readonly wall: number;
  readonly processor: number;
}

function readClocks(): Clocks {
  const { user, system } = process.cpuUsage();
  return { wall: performance.now(), processor: (user + system) / 1000 };
}

/**
 * On a busy machine every step waits for a descheduled thread, so one thread is faster than two. This detects that from
 * the CPU time that the process gets, and falls back to one thread for a while.
 */
export class ContentionWatch {
  readonly #read: () => Clocks;
  #wall = 0;
  #processor = 0;
  #backoff = 1;
  #soloUntil = 0;

  constructor(read = readClocks) {
    this.#read = read;
  }

  run<Result>(work: (isSolo: boolean) => Result): Result {
    const start = this.#read();
    if (start.wall < this.#soloUntil) return work(true);
    const result = work(false);
    const end = this.#read();
    this.#wall += end.wall - start.wall;
    this.#processor += end.processor - start.processor;
    if (this.#wall >= TRIAL_MILLISECONDS) this.#endTrial(end.wall);
    return result;
  }

  #endTrial(now: number): void {
    const isContended = this.#processor < MIN_CORES * this.#wall;
    if (isContended) this.#soloUntil = now + this.#backoff * this.#wall;
    this.#backoff = isContended ? Math.min(2 * this.#backoff, MAX_BACKOFF) : 1;
    this.#wall = 0;
    this.#processor = 0;
  }
}
