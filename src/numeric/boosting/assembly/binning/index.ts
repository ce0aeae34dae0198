// What binning/scratch.ts declares as `Kernels`.
export { findBins, findCommonestBin } from './bins';
export { joinBundle, listEntries, spreadBins } from './bundles';
export { countColumns, dropZeros, hasInfinity, hasMissing, sortIntoColumns } from './columns';
export { chooseThresholds } from './thresholds';
