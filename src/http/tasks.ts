import type { FastifyReply } from 'fastify';
import type { ByteSource } from '../formats/byte-source.ts';
import { isPacked } from '../formats/sent-file.ts';
import { say } from '../messages/index.ts';
import { MOST_SAMPLES_IN_QUERY } from '../platform/lanes.ts';
import { Problem } from '../platform/problem.ts';
import type { Task, TaskFunction, Threads } from '../platform/threads.ts';

const LARGEST_SMALL_UPLOAD = 2 ** 18;
/** About how much larger a gzipped file or a workbook is when unpacked. */
const PACKING_RATIO = 10;
const MOST_HEAVY_READS = 10;
const RETRY_SECONDS = 5;

/** Those that wait or run in this process, by key. */
const heavyReads = new Map<string | null, number>();

/** Moves a task of the `query` or `small-upload` lane to the background if its files are large. */
export function sizedFor<Run extends TaskFunction>(task: Task<Run>, files: { bytes: ByteSource }[]): Task<Run> {
  const size = files.reduce(
    (sum, { bytes }) => sum + bytes.length * (isPacked(bytes.subarray(0, 2)) ? PACKING_RATIO : 1),
    0,
  );
  if (size <= LARGEST_SMALL_UPLOAD) return task;
  return { ...task, lane: task.lane === 'query' ? 'heavy-read' : 'large-upload' };
}

/** Moves a task that goes through all of a program's samples to the background if they are many. */
export function sizedForSamples<Run extends TaskFunction>(task: Task<Run>, samples: number): Task<Run> {
  return samples > MOST_SAMPLES_IN_QUERY ? { ...task, lane: 'heavy-read' } : task;
}

/** Aborts when the caller hangs up. Fastify's `request.signal` won't do: it aborts once the body has been read. */
export function hangUpSignal({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  const abort = () => controller.abort(new Problem(499, 'caller-gone', say('caller-gone')));
  if (raw.destroyed) abort();
  else raw.once('close', abort);
  return controller.signal;
}

/** Counts a heavy read against the caller's key until its answer has been sent, or refuses it. */
function admitHeavyRead(reply: FastifyReply, ended: AbortSignal): void {
  const { keyId } = reply.request.caller;
  const count = heavyReads.get(keyId) ?? 0;
  ended.throwIfAborted();
  if (count >= MOST_HEAVY_READS) {
    reply.header('retry-after', RETRY_SECONDS);
    throw new Problem(429, 'too-many-heavy-reads', say('too-many-heavy-reads', { most: MOST_HEAVY_READS }));
  }
  heavyReads.set(keyId, count + 1);
  ended.addEventListener('abort', () => heavyReads.set(keyId, heavyReads.get(keyId)! - 1));
}

/** Gives a function that runs the task for as long as its caller waits for the answer. It limits each key's heavy reads. */
export function tasksForCaller<Run extends TaskFunction>(threads: Threads, reply: FastifyReply, task: Task<Run>) {
  const signal = hangUpSignal(reply);
  if (task.lane === 'heavy-read' || task.lane === 'large-scoring') admitHeavyRead(reply, signal);
  return (input: Parameters<Run>[1]) => threads.run(task, input, { signal });
}

export async function runForCaller<Run extends TaskFunction>(
  threads: Threads,
  reply: FastifyReply,
  task: Task<Run>,
  input: Parameters<Run>[1],
): Promise<Awaited<ReturnType<Run>>> {
  return await tasksForCaller(threads, reply, task)(input);
}
