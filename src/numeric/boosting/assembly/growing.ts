export { advanceScores, quantise } from './gradients';
export { sumRows } from './histogram';
export { divideLeaf, markListedRows, plantRoot } from './partition';
export { findSplits } from './splitting';
