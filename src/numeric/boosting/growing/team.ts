import { instantiate, type Memory } from '../wasm.ts';

/** What another thread needs in order to join in. It can be posted to a worker. */
export interface Assignment {
  readonly memory: Memory;
  readonly layout: object;
  readonly seat: number;
}

/** Starts `assist(assignment)` on another thread, and returns without waiting for it. */
export type Teammate = (assignment: Assignment) => void;

/** See assembly/growing/index.ts. Gains, values and weights are in the units of the cells. */
export interface Kernels {
  copyByRow(): void;
  advanceScores(leaves: number): void;
  quantise(gradientScale: number, hessianScale: number, weightScale: number): void;
  growTree(rowFraction: number, seed: number): number;
  nodeLeaf(node: number): number;
  nodeColumn(node: number): number;
  nodeBin(node: number): number;
  nodeMissingLeft(node: number): number;
  nodeGain(node: number): number;
  nodeWeight(node: number): number;
  leafValue(leaf: number): number;
  leafWeight(leaf: number): number;
  assist(seat: number): void;
  workAlone(isAlone: boolean): void;
  dismiss(): void;
}

/** The kernels that it returns share their work with the teammates, until `dismiss`. */
export function formTeam(memory: Memory, layout: object, teammates: readonly Teammate[]): Kernels {
  const kernels = instantiate<Kernels>(teammates.length > 0 ? 'growingShared' : 'growing', memory, layout);
  for (const [at, teammate] of teammates.entries()) teammate({ memory, layout, seat: at + 1 });
  kernels.copyByRow();
  return kernels;
}

/** Works for a training on another thread, and returns when that ends. */
export function assist({ memory, layout, seat }: Assignment): void {
  const kernels = instantiate<Kernels>('growingShared', memory, layout);
  try {
    kernels.assist(seat);
  } finally {
    kernels.dismiss();
  }
}
