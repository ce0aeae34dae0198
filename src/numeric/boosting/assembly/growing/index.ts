// What growing/threads.ts declares as `Kernels`.
import { partCount, shardCount } from './layout';
import { leafAt, nodeSplitAt } from './records';
import { run, Step } from './threads';

export { growTree } from './grower';
export { writeShuffles } from './partition';
export { runWorker, setSolo, stopWorkers } from './threads';

export function copyByRow(): void {
  run(Step.CopyByRow, shardCount * partCount, 1);
}

export function advanceScores(leaves: u32): void {
  run(Step.AdvanceScores, partCount, leaves);
}

export function quantise(gradientScale: f64, hessianScale: f64, weightScale: f64): void {
  run(Step.Quantise, partCount, gradientScale, hessianScale, weightScale);
}

export function nodeLeaf(node: u32): u32 {
  return nodeSplitAt(node).leaf;
}

export function nodeColumn(node: u32): u32 {
  return nodeSplitAt(node).column.index;
}

export function nodeBin(node: u32): u32 {
  return nodeSplitAt(node).bin;
}

export function nodeMissingLeft(node: u32): bool {
  return nodeSplitAt(node).missingLeft;
}

export function nodeGain(node: u32): f64 {
  return nodeSplitAt(node).gain;
}

export function nodeWeight(node: u32): i32 {
  return i32x4.extract_lane(i32x4.add(nodeSplitAt(node).left, nodeSplitAt(node).right), 3);
}

export function leafValue(leaf: u32): f64 {
  return leafAt(leaf).value;
}

export function leafWeight(leaf: u32): i32 {
  return i32x4.extract_lane(leafAt(leaf).total, 3);
}
