/** With fewer cores than this among them, threads lose more in waiting for each other than they gain. */
const CORES_NEEDED = 1.3;
/** Several of the scheduler's time slices. */
const TRIAL_MILLISECONDS = 25;
/** Each trial that fails doubles the time spent alone, up to this many times the trial's length. */
const LONGEST_REST = 16;

export interface Clocks {
  readonly wall: number;
  readonly processor: number;
}

function readClocks(): Clocks {
  const { user, system } = process.cpuUsage();
  return { wall: performance.now(), processor: (user + system) / 1000 };
}

/**
 * When other work has the cores, every step waits for whichever thread was set aside, and one thread is faster than
 * two. This notices that from the processor time that the team gets, and has the leader work alone for a while.
 */
export class ContentionWatch {
  readonly #read: () => Clocks;
  #wall = 0;
  #processor = 0;
  #rest = 1;
  #aloneUntil = 0;

  constructor(read = readClocks) {
    this.#read = read;
  }

  run<Result>(work: (isAlone: boolean) => Result): Result {
    const start = this.#read();
    if (start.wall < this.#aloneUntil) return work(true);
    const result = work(false);
    const end = this.#read();
    this.#wall += end.wall - start.wall;
    this.#processor += end.processor - start.processor;
    if (this.#wall >= TRIAL_MILLISECONDS) this.#judge(end.wall);
    return result;
  }

  #judge(now: number): void {
    const isCrowded = this.#processor < CORES_NEEDED * this.#wall;
    if (isCrowded) this.#aloneUntil = now + this.#rest * this.#wall;
    this.#rest = isCrowded ? Math.min(2 * this.#rest, LONGEST_REST) : 1;
    this.#wall = 0;
    this.#processor = 0;
  }
}
