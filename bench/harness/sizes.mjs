/** The large size is about ten times the usual one. */
export const sizes = ({ small }) => (small ? ['usual'] : ['usual', 'large']);

export const runsAt = (size, { runs }) => (size === 'usual' ? runs : 1);

export function describeRuns({ runs, small }) {
  if (runs === 1) return 'Each time is of a single run.';
  return `Times are medians of ${runs} runs${small ? '' : ' at the usual size, and single runs at the larger'}.`;
}
