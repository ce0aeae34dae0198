/** The large size is about ten times the usual one. */
export const sizes = ({ small }) => (small ? ['usual'] : ['usual', 'large']);

export const describeRuns = ({ runs }) =>
  runs === 1 ? 'Each time is of a single run.' : `Times are medians of ${runs} runs.`;
