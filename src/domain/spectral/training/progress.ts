/** From 0 to 1. */
export type Progress = (share: number) => void;

/** The progress of a part of the work that takes the whole from `start` to `end`. */
export function within(progress: Progress, start: number, end: number): Progress {
  return (share) => progress(start + (end - start) * share);
}
