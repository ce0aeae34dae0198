import { type Random, seededRandom } from '../random.ts';
import { binMatrix } from './binning/binning.ts';
import { ContentionWatch } from './growing/contention.ts';
import { baselineScore, Gradients } from './growing/gradients.ts';
import { growTree } from './growing/grower.ts';
import type { WorkerStarter } from './growing/threads.ts';
import { createWorkspace, type Workspace } from './growing/workspace.ts';
import type { Matrix } from './matrix.ts';
import { freezeModel, MODEL_FORMAT, type Model, type Tree } from './model.ts';
import { resolveSettings, type Settings, type TrainOptions } from './options.ts';
import { EarlyStopping } from './stopping.ts';

/**
 * Trains gradient-boosted trees on the calling thread. This layer starts no threads, so `threads` is capped by the
 * `workers` supplied. The model is the same on any number of threads.
 */
export function fit(
  matrix: Matrix,
  target: ArrayLike<number>,
  options: TrainOptions = {},
  workers: readonly WorkerStarter[] = [],
): Model {
  return fitChecked(matrix, target, resolveSettings(matrix, target, options), workers);
}

/** `fit`, for a request that has been through `resolveSettings`. */
export function fitChecked(
  matrix: Matrix,
  target: ArrayLike<number>,
  settings: Settings,
  workers: readonly WorkerStarter[],
): Model {
  const baseline = baselineScore(target, settings);
  const binned = binMatrix(matrix, settings);
  const workspace = createWorkspace(binned, matrix.columns, settings, workers.slice(0, settings.threads - 1));
  try {
    const trees = boost(workspace, target, baseline, settings);
    const { objective } = settings;
    return freezeModel({ format: MODEL_FORMAT, objective, columns: matrix.columns, baseline: baseline + 0, trees });
  } finally {
    workspace.kernels.stopWorkers();
  }
}

function boost(workspace: Workspace, target: ArrayLike<number>, baseline: number, settings: Settings): Tree[] {
  const { validation, earlyStoppingRounds, rowFraction, columnFraction, onProgress } = settings;
  const gradients = new Gradients(workspace, target, baseline, settings);
  const random = seededRandom(settings.seed);
  const stopping =
    validation && earlyStoppingRounds > 0
      ? new EarlyStopping(validation.matrix, validation.target, settings.objective, baseline)
      : undefined;
  const columns = Int32Array.from(workspace.columns.keys()).sort();
  const contention = new ContentionWatch();
  function grow(isSolo: boolean) {
    workspace.kernels.setSolo(isSolo);
    return growTree(workspace, gradients, settings, random());
  }
  const trees: Tree[] = [];
  workspace.sampledColumns.fill(1);
  for (let round = 1; round <= settings.trees; round++) {
    if (columnFraction < 1) drawColumns(columns, columnFraction, random, workspace.sampledColumns);
    const tree = settings.threads > 1 ? contention.run(grow) : grow(true);
    if (tree) trees.push(tree);
    // Without sampling, a round that found no split would only repeat itself.
    const isOver = tree ? stopping && stopping.add(tree) >= earlyStoppingRounds : rowFraction * columnFraction === 1;
    onProgress?.(isOver ? settings.trees : round, settings.trees);
    if (isOver) break;
  }
  return trees.slice(0, stopping?.bestLength);
}

/** Selection sampling: each column is taken with the chance that still gives the wanted number. */
function drawColumns(columns: Int32Array, fraction: number, random: Random, drawn: Uint8Array): void {
  let wanted = Math.max(1, Math.round(fraction * columns.length));
  for (let at = 0; at < columns.length; at++) {
    const isDrawn = Number(random() * (columns.length - at) < wanted);
    drawn[columns[at]!] = isDrawn;
    wanted -= isDrawn;
  }
}
