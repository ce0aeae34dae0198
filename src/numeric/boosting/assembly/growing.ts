export { advanceScores, quantise } from './gradients';
export { drawRows, markListedRows, partition } from './partition';
export { examineLeaves } from './splitting';
