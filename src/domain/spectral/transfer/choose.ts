import { fromRows, type Matrix, rowsOf, takeRows } from '../../../numeric/chemometrics/matrix.ts';
import { sum } from '../../../numeric/statistics.ts';
import { type Member, outputsOf } from '../model.ts';
import { averaged } from '../outputs.ts';
import { lossOf, shareWrong } from '../training/candidates.ts';
import { selectEnsemble } from '../training/ensemble.ts';
import { type Progress, within } from '../training/progress.ts';
import { subset } from '../training/training-set.ts';
import type { Choice } from '../training/tuning.ts';
import { TRANSFER_METHODS, type TransferReport } from '../types.ts';
import { METHODS, type Transfer } from './methods.ts';
import { blocksOf, without } from './mixing.ts';

interface ChosenMethods {
  members: Member[];
  /** For each standard, from methods that were fitted without it. */
  outputs: Matrix;
  methods: TransferReport['methods'];
  /** Of the kept methods that trained again, best first. */
  learnt: Choice[];
}

/** The share of the work that is done when each method begins. Those that train again take nearly all of it. */
const STARTS = { none: 0, bias: 0, 'slope-and-bias': 0, pds: 0, pooling: 0.4, differences: 0.5 };

/** Cross-validates each method on the standards. So few cannot tell close methods apart, so those are averaged. */
export function chooseMethods(transfer: Transfer, progress: Progress): ChosenMethods {
  const { scans } = transfer;
  const { set, standards } = scans;
  const measured = subset(set, standards);
  const folds = blocksOf(set, standards);
  const tried = TRANSFER_METHODS.flatMap((method, index) => {
    const next = TRANSFER_METHODS[index + 1];
    const prepared = METHODS[method](transfer, within(progress, STARTS[method], next ? STARTS[next] : 0.9));
    if (!prepared) return [];
    const heldOut = new Map(
      folds.flatMap((rows) => {
        const members = prepared.fit(without(scans, rows));
        const outputs = rowsOf(outputsOf({ goal: set.goal, members }, takeRows(set.x, rows)));
        return rows.map((row, place) => [row, outputs[place]!] as const);
      }),
    );
    const outputs = fromRows(standards.map((row) => heldOut.get(row)!));
    return [{ method, ...prepared, outputs, loss: lossOf(measured, outputs) }];
  }).sort((a, b) => a.loss - b.loss);

  const kept = selectEnsemble(measured, tried);
  return {
    members: kept.flatMap(({ fit }) => {
      const members = fit(scans);
      const total = sum(members.map(({ weight = 1 }) => weight));
      return members.map((member) => ({ ...member, weight: (member.weight ?? 1) / total }));
    }),
    outputs: averaged(kept.map(({ outputs }) => outputs)),
    methods: tried.map((one) => ({
      method: one.method,
      error: set.goal.kind === 'number' ? one.loss : shareWrong(measured, one.outputs),
      weight: kept.includes(one) ? 1 / kept.length : 0,
    })),
    learnt: kept.flatMap(({ learnt }) => learnt ?? []),
  };
}
