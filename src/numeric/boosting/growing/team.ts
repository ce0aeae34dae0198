import { instantiate, type Memory } from '../wasm.ts';

/** What another thread needs in order to join in. It can be posted to a worker. */
export interface Assignment {
  readonly memory: Memory;
  readonly layout: object;
  readonly board: SharedArrayBuffer;
  readonly seat: number;
  readonly seats: number;
}

/** Starts `assist(assignment)` on another thread, and returns without waiting for it. */
export type Teammate = (assignment: Assignment) => void;

/** Each takes a task number first. Its tasks may run in any order, on any thread. */
const KERNELS = [
  'advanceScores',
  'quantise',
  'plantRoot',
  'markListedRows',
  'divideLeaf',
  'sumRows',
  'findSplits',
] as const;
type Kernel = (typeof KERNELS)[number];
type Kernels = Record<Kernel, (task: number, a: number, b: number, c: number) => void>;

// The board is a call (kernel, tasks and three arguments, as f64), and then these flags.
const CALL_BYTES = 64;
const ROUND = 0;
const SLEEPERS = 1;
const SHARES_LEFT = 16;
const FAILED = 17;
/** For each seat, the last round in which some thread took its share of the tasks. */
const CLAIMS = 32;
const DISMISSED = -1;
/** Rounds are microseconds apart, and waking a thread takes longer, so it spins this many times before it sleeps. */
const SPINS = 20_000;

class Board {
  readonly call: Float64Array;
  readonly flags: Int32Array;
  readonly #kernels: Kernels;
  readonly #seats: number;

  constructor(buffer: SharedArrayBuffer, kernels: Kernels, seats: number) {
    this.call = new Float64Array(buffer, 0, CALL_BYTES / 8);
    this.flags = new Int32Array(buffer, CALL_BYTES);
    this.#kernels = kernels;
    this.#seats = seats;
  }

  /** Does this seat's share, and then any that is still unclaimed, so nobody waits for a thread that is not there. */
  work(round: number, seat: number): void {
    const { call, flags } = this;
    for (let step = 0; step < this.#seats; step++) {
      const share = (seat + step) % this.#seats;
      if (Atomics.compareExchange(flags, CLAIMS + share, previous(round), round) !== previous(round)) continue;
      try {
        const kernel = this.#kernels[KERNELS[call[0]!]!];
        const end = Math.floor((call[1]! * (share + 1)) / this.#seats);
        for (let task = Math.floor((call[1]! * share) / this.#seats); task < end; task++) {
          kernel(task, call[2]!, call[3]!, call[4]!);
        }
      } catch (error) {
        Atomics.store(flags, FAILED, 1);
        throw error;
      } finally {
        if (Atomics.sub(flags, SHARES_LEFT, 1) === 1) this.wake(SHARES_LEFT);
      }
    }
  }

  /** Returns the flag's next value. */
  awaitChange(flag: number, value: number): number {
    for (let spins = 0; Atomics.load(this.flags, flag) === value; spins++) {
      if (spins < SPINS) continue;
      Atomics.add(this.flags, SLEEPERS, 1);
      Atomics.wait(this.flags, flag, value);
      Atomics.sub(this.flags, SLEEPERS, 1);
    }
    return Atomics.load(this.flags, flag);
  }

  wake(flag: number): void {
    if (Atomics.load(this.flags, SLEEPERS) > 0) Atomics.notify(this.flags, flag);
  }
}

const ROUNDS = 2 ** 30;
const previous = (round: number) => (round + ROUNDS - 1) % ROUNDS;

/** Runs kernels on this thread and on its teammates, which share its memory. */
export class Team {
  readonly #kernels: Kernels;
  readonly #seats: number;
  readonly #board: Board;
  #round = 0;

  constructor(memory: Memory, layout: object, teammates: readonly Teammate[]) {
    const seats = teammates.length + 1;
    const board = new SharedArrayBuffer(CALL_BYTES + (CLAIMS + seats) * 4);
    this.#seats = seats;
    this.#kernels = instantiate(seats > 1 ? 'growingShared' : 'growing', memory, layout);
    this.#board = new Board(board, this.#kernels, seats);
    for (const [at, teammate] of teammates.entries()) teammate({ memory, layout, board, seat: at + 1, seats });
  }

  run(name: Kernel, tasks: number, a = 0, b = 0, c = 0): void {
    if (this.#seats === 1 || tasks === 1) {
      const kernel = this.#kernels[name];
      for (let task = 0; task < tasks; task++) kernel(task, a, b, c);
      return;
    }
    const board = this.#board;
    board.call.set([KERNELS.indexOf(name), tasks, a, b, c]);
    Atomics.store(board.flags, SHARES_LEFT, this.#seats);
    this.#round = (this.#round + 1) % ROUNDS;
    this.#announce(this.#round);
    board.work(this.#round, 0);
    for (let left = Atomics.load(board.flags, SHARES_LEFT); left > 0; ) left = board.awaitChange(SHARES_LEFT, left);
    if (Atomics.load(board.flags, FAILED)) throw new Error('A training thread failed');
  }

  dismiss(): void {
    this.#announce(DISMISSED);
  }

  #announce(round: number): void {
    Atomics.store(this.#board.flags, ROUND, round);
    this.#board.wake(ROUND);
  }
}

/** Works for a training on another thread, and returns when that ends. */
export function assist({ memory, layout, board: buffer, seat, seats }: Assignment): void {
  const board = new Board(buffer, instantiate('growingShared', memory, layout), seats);
  for (let round = board.awaitChange(ROUND, 0); round !== DISMISSED; round = board.awaitChange(ROUND, round)) {
    board.work(round, seat);
  }
}
