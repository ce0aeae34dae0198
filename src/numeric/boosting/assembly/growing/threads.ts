// Divides each step of a training among threads. Each thread has its own instance of these kernels, on shared memory.
import { CACHE_LINE } from '../../sizes';
import { advancePart, quantisePart } from './gradients';
import { sumRows } from './histogram';
import { control, threadCount } from './layout';
import { initRoot, partitionLeaf } from './partition';
import { leafAt } from './records';
import { copyByRow } from './rows';
import { findSplits } from './splitting';

/** A step's tasks may run in any order, on any thread. */
export enum Step {
  CopyByRow,
  AdvanceScores,
  Quantise,
  InitRoot,
  PartitionLeaf,
  SumRows,
  FindSplits,
}

function perform(step: Step, task: u32, a: f64, b: f64, c: f64): void {
  if (step === Step.CopyByRow) copyByRow(task, a !== 0);
  else if (step === Step.AdvanceScores) advancePart(task, a as u32);
  else if (step === Step.Quantise) quantisePart(task, a as f32, b as f32, c as f32);
  else if (step === Step.InitRoot) initRoot(task, a, b as u32);
  else if (step === Step.PartitionLeaf) partitionLeaf(task, a as u32);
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

// The control block starts with the Call, and these counters follow it.
const ROUND = offsetof<Call>();
const SLEEPERS = ROUND + 4;
const IS_OVER = ROUND + 8;
const SHARES_LEFT = CACHE_LINE;
/** For each thread's share of the tasks, on its own cache line: the last round in which it was claimed. */
const CLAIMS = 2 * CACHE_LINE;
/** Waking a thread takes longer than the gap between rounds, so a thread spins for tens of microseconds first. */
const SPINS = 150_000;

let isSolo = false;

/** In single-threaded mode no rounds start, so the workers sleep. */
export function setSolo(solo: bool): void {
  isSolo = solo;
}

/** Returns when all the tasks are done. */
export function run(step: Step, tasks: u32, a: f64 = 0, b: f64 = 0, c: f64 = 0): void {
  if (threadCount === 1 || isSolo || tasks === 1) {
    for (let task: u32 = 0; task < tasks; task++) perform(step, task, a, b, c);
    return;
  }
  const call = changetype<Call>(control);
  call.step = step;
  call.tasks = tasks;
  call.a = a;
  call.b = b;
  call.c = c;
  atomic.store<i32>(control + SHARES_LEFT, threadCount);
  work(advance(ROUND, 1), 0);
  for (let left = atomic.load<i32>(control + SHARES_LEFT); left > 0; ) left = awaitChange(SHARES_LEFT, left);
  if (atomic.load<i32>(control + IS_OVER)) unreachable();
}

/** A worker's loop. It returns when the training ends. */
export function runWorker(threadId: u32): void {
  for (let round = awaitChange(ROUND, 0); !atomic.load<i32>(control + IS_OVER); round = awaitChange(ROUND, round)) {
    work(round, threadId);
  }
}

/** Ends the workers' loops. A worker that has failed calls this too, which fails the training. */
export function stopWorkers(): void {
  atomic.store<i32>(control + IS_OVER, 1);
  advance(ROUND, 1);
  advance(SHARES_LEFT, -threadCount);
}

/** Does this thread's share, then steals any unclaimed share, so a late thread holds up no one. */
function work(round: i32, threadId: u32): void {
  const call = changetype<Call>(control);
  for (let turn: u32 = 0; turn < threadCount; turn++) {
    const share = (threadId + turn) % threadCount;
    if (atomic.cmpxchg<i32>(control + CLAIMS + share * CACHE_LINE, round - 1, round) !== round - 1) continue;
    const end = (call.tasks * (share + 1)) / threadCount;
    for (let task = (call.tasks * share) / threadCount; task < end; task++) {
      perform(call.step, task, call.a, call.b, call.c);
    }
    advance(SHARES_LEFT, -1);
  }
}

/** Adds to a counter, wakes whoever waits for it, and returns its new value. */
function advance(counter: usize, amount: i32): i32 {
  const value = atomic.add<i32>(control + counter, amount) + amount;
  if (atomic.load<i32>(control + SLEEPERS) > 0) atomic.notify(control + counter);
  return value;
}

/** Returns the counter's next value. */
function awaitChange(counter: usize, value: i32): i32 {
  const address = control + counter;
  for (let spins = 0; atomic.load<i32>(address) === value; spins++) {
    if (spins < SPINS) continue;
    atomic.add<i32>(control + SLEEPERS, 1);
    atomic.wait<i32>(address, value);
    atomic.sub<i32>(control + SLEEPERS, 1);
  }
  return atomic.load<i32>(address);
}
