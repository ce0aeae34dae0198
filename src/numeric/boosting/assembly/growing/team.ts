// Shares out the steps of a training among threads. Each has its own instance of these kernels, on the same memory.
import { CACHE_LINE } from '../../sizes';
import { advancePart, quantisePart } from './gradients';
import { sumRows } from './histogram';
import { board, threadCount } from './layout';
import { divideLeaf, plantRoot } from './partition';
import { leafAt } from './records';
import { copyByRow } from './rows';
import { findSplits } from './splitting';

/** A step's tasks may run in any order, on any thread. */
export enum Step {
  CopyByRow,
  AdvanceScores,
  Quantise,
  PlantRoot,
  DivideLeaf,
  SumRows,
  FindSplits,
}

function perform(step: Step, task: u32, a: f64, b: f64, c: f64): void {
  if (step === Step.CopyByRow) copyByRow(task);
  else if (step === Step.AdvanceScores) advancePart(task, a as u32);
  else if (step === Step.Quantise) quantisePart(task, a as f32, b as f32, c as f32);
  else if (step === Step.PlantRoot) plantRoot(task, a, b as u32);
  else if (step === Step.DivideLeaf) divideLeaf(task, a as u32);
  else if (step === Step.SumRows) sumRows(task, a as u32);
  else findSplits(task, leafAt(a as u32), leafAt(b as u32));
}

@unmanaged
class Call {
  a: f64;
  b: f64;
  c: f64;
  step: Step;
  tasks: u32;
}

// The board starts with the Call, and these counters follow it.
const ROUND = offsetof<Call>();
const SLEEPERS = ROUND + 4;
const IS_OVER = ROUND + 8;
const SHARES_LEFT = CACHE_LINE;
/** On a line for each seat, the last round in which some thread took its share of the tasks. */
const CLAIMS = 2 * CACHE_LINE;
/** Rounds are microseconds apart, and waking a thread takes longer, so it spins for some tens of them before it sleeps. */
const SPINS = 150_000;

let isAlone = false;

/** While the leader is alone there are no rounds, so the others fall asleep. */
export function workAlone(alone: bool): void {
  isAlone = alone;
}

/** Returns when all the tasks are done. */
export function run(step: Step, tasks: u32, a: f64 = 0, b: f64 = 0, c: f64 = 0): void {
  if (threadCount === 1 || isAlone || tasks === 1) {
    for (let task: u32 = 0; task < tasks; task++) perform(step, task, a, b, c);
    return;
  }
  const call = changetype<Call>(board);
  call.step = step;
  call.tasks = tasks;
  call.a = a;
  call.b = b;
  call.c = c;
  atomic.store<i32>(board + SHARES_LEFT, threadCount);
  work(advance(ROUND, 1), 0);
  for (let left = atomic.load<i32>(board + SHARES_LEFT); left > 0; ) left = awaitChange(SHARES_LEFT, left);
  if (atomic.load<i32>(board + IS_OVER)) unreachable();
}

/** Works for another thread's training, until that ends. */
export function assist(seat: u32): void {
  for (let round = awaitChange(ROUND, 0); !atomic.load<i32>(board + IS_OVER); round = awaitChange(ROUND, round)) {
    work(round, seat);
  }
}

/** Sends the assistants away. If one of them calls this, because it has failed, the leader fails too. */
export function dismiss(): void {
  atomic.store<i32>(board + IS_OVER, 1);
  advance(ROUND, 1);
  advance(SHARES_LEFT, -threadCount);
}

/** Does this seat's share, and then any that is still unclaimed, so nobody waits for a thread that is not there. */
function work(round: i32, seat: u32): void {
  const call = changetype<Call>(board);
  for (let turn: u32 = 0; turn < threadCount; turn++) {
    const share = (seat + turn) % threadCount;
    if (atomic.cmpxchg<i32>(board + CLAIMS + share * CACHE_LINE, round - 1, round) !== round - 1) continue;
    const end = (call.tasks * (share + 1)) / threadCount;
    for (let task = (call.tasks * share) / threadCount; task < end; task++) {
      perform(call.step, task, call.a, call.b, call.c);
    }
    advance(SHARES_LEFT, -1);
  }
}

/** Adds to a counter, wakes whoever waits for it, and returns its new value. */
function advance(counter: usize, amount: i32): i32 {
  const value = atomic.add<i32>(board + counter, amount) + amount;
  if (atomic.load<i32>(board + SLEEPERS) > 0) atomic.notify(board + counter);
  return value;
}

/** Returns the counter's next value. */
function awaitChange(counter: usize, value: i32): i32 {
  const address = board + counter;
  for (let spins = 0; atomic.load<i32>(address) === value; spins++) {
    if (spins < SPINS) continue;
    atomic.add<i32>(board + SLEEPERS, 1);
    atomic.wait<i32>(address, value);
    atomic.sub<i32>(board + SLEEPERS, 1);
  }
  return atomic.load<i32>(address);
}
