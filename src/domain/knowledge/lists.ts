/** The entries of a list that is written as text. Commas with a space after them, and line ends, separate them. */
export const entriesOf = (list = ''): string[] =>
  list
    .split(/,\s+|\n/)
    .map((entry) => entry.trim())
    .filter(Boolean);

/** Builds an index when it is first needed, so that a thread that never asks does not pay for it. */
export function lazily<Index>(build: () => Index): () => Index {
  let index: Index | undefined;
  return () => (index ??= build());
}
