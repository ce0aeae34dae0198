import { availableParallelism } from 'node:os';

const THREADS = Math.max(3, availableParallelism());

/**
 * Work waits only for other work of its own lane, which runs `size` tasks at once. Background work has a lower priority
 * for the processor and the embedded database. Brief work is cheaper to finish than a thread is to replace.
 */
export const LANES = {
  query: { size: THREADS, priority: 'foreground', brief: true },
  'small-upload': { size: THREADS, priority: 'foreground', brief: true },
  // Twice the size, so that a small program's scan finds room while a full lane of large uploads is being scanned.
  alerts: { size: 2 * THREADS, priority: 'foreground', brief: false },
  'large-upload': { size: THREADS, priority: 'background', brief: false },
  // One such file may take over a gigabyte of memory.
  'huge-upload': { size: 1, priority: 'background', brief: false },
  // Not the uploads' lane: an upload holds its thread while it waits for the view to start from.
  'large-view': { size: THREADS, priority: 'background', brief: false },
  'heavy-read': { size: THREADS, priority: 'background', brief: false },
  // One at a time: records that are not stored are read whole, and take many times their file's size.
  'large-scoring': { size: 1, priority: 'background', brief: false },
  training: { size: THREADS, priority: 'background', brief: false },
} as const;

/** Work on more samples than this would keep other queries waiting. */
export const MOST_SAMPLES_IN_QUERY = 5000;

export type Lane = keyof typeof LANES;
export type Priority = (typeof LANES)[Lane]['priority'];
