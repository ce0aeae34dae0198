// What binning/scratch.ts declares as `Kernels`.
export { findBins, findCommonestBin } from './bins';
export { countColumns, dropZeros, hasInfinity, hasMissing, sortIntoColumns } from './columns';
export { joinLane, listEntries, spreadBins } from './lanes';
export { chooseThresholds } from './thresholds';
