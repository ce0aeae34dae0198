// Training sets that stand for the other instrument.
import { columnMeans, fromRows, indices, rowOf } from '../../../numeric/chemometrics/matrix.ts';
import { normal, type Random, seededRandom } from '../../../numeric/random.ts';
import { sum } from '../../../numeric/statistics.ts';
import { foldsOf, subset, type TrainingSet } from '../training/training-set.ts';
import { MIN_STANDARDS } from './standards.ts';

/** The first instrument's rows and the other's in one set. A sample has the same group on both. */
export interface Scans {
  set: TrainingSet;
  /** The rows that the model learned from. None if its dataset is gone. */
  training: number[];
  standards: number[];
  /** For a standard that was scanned on both: its row on the first instrument. */
  partners: Map<number, number>;
}

const BLOCKS = 5;
/** Below this many training rows, each is combined with two standards in place of one. */
const FEW_ROWS = 100;
/** The share of a difference's variance that drifts along the axis, and the waves that make up that drift. */
const [DRIFT, WAVES] = [0.1, 4];
/** The standards are repeated until they are about this share of the training rows. */
const POOLED_SHARE = 0.25;

export const pairedOf = ({ standards, partners }: Scans) => standards.filter((row) => partners.has(row));

export const countSamples = ({ set }: Scans, rows: readonly number[]) =>
  new Set(rows.map((row) => set.groups[row])).size;
export const hasPairs = (scans: Scans) => countSamples(scans, pairedOf(scans)) >= MIN_STANDARDS;

/** As if these standards had never been scanned, on either instrument. */
export function without(scans: Scans, heldOut: readonly number[]): Scans {
  const { groups } = scans.set;
  const gone = new Set(heldOut.map((row) => groups[row]));
  const stays = (row: number) => !gone.has(groups[row]);
  return { ...scans, training: scans.training.filter(stays), standards: scans.standards.filter(stays) };
}

/** Splits rows into parts that keep groups together. */
export function blocksOf(set: TrainingSet, rows: readonly number[], count = BLOCKS): number[][] {
  return foldsOf(subset(set, rows), count).map(({ test }) => test.map((place) => rows[place]!));
}

/**
 * Adds the standards' differences between the instruments to copies of the training spectra, so that any learner comes
 * to ignore them. Each copy has a twin with the difference mirrored about the mean, so none can pass for a signal.
 * A block of training rows takes its differences from one block of standards. Folds of whole blocks therefore test on
 * new samples and new differences at once.
 */
export function withDifferences(scans: Scans): TrainingSet {
  const { set, training, partners } = scans;
  const differenceOf = (row: number) => {
    const first = rowOf(set.x, partners.get(row)!);
    return rowOf(set.x, row).map((value, band) => value - first[band]!);
  };
  const paired = pairedOf(scans);
  const usual = columnMeans(fromRows(paired.map(differenceOf)));
  const blocks = blocksOf(set, paired);
  const differences = blocks.map((rows) => rows.map(differenceOf));
  const ofStandard = new Map(blocks.flatMap((rows, block) => rows.map((row) => [set.groups[row]!, block] as const)));
  const random = seededRandom(set.seed);
  const copies = blocksOf(set, training, blocks.length).flatMap((rows, drawn) =>
    rows.flatMap((row, place) => {
      const block = ofStandard.get(set.groups[row]!) ?? drawn;
      const own = differences[block]!;
      return indices(training.length < FEW_ROWS ? 2 : 1).flatMap((turn) => {
        const [difference, gain] = [own[(place + turn) % own.length]!, driftingGain(set.x.columns, random)];
        const twin = (side: number) =>
          rowOf(set.x, row).map(
            (value, band) => value + usual[band]! + side * gain[band]! * (difference[band]! - usual[band]!),
          );
        return [1, -1].map((side) => ({ row, block, spectrum: twin(side) }));
      });
    }),
  );
  return {
    ...subset(
      set,
      copies.map(({ row }) => row),
    ),
    x: fromRows(copies.map(({ spectrum }) => spectrum)),
    groups: copies.map(({ block }) => block),
  };
}

/** A gain near 1 that changes slowly along the axis. Without it, a model could ignore the standards' exact shapes alone. */
function driftingGain(bands: number, random: Random): Float64Array {
  const waves = indices(WAVES).map(() => ({ turns: normal(random), phase: random() }));
  const wave = (band: number) =>
    sum(waves.map(({ turns, phase }) => Math.cos(2 * Math.PI * ((turns * band) / bands + phase))));
  return new Float64Array(bands).map((_, band) => Math.sqrt(1 - DRIFT) + Math.sqrt((2 * DRIFT) / WAVES) * wave(band));
}

/** The training rows and the standards together. It needs no scan of a standard on the first instrument. */
export function pooled({ set, training, standards }: Scans): TrainingSet {
  const repeats = Math.max(1, Math.round((POOLED_SHARE * training.length) / standards.length));
  return subset(set, [...training, ...indices(repeats).flatMap(() => standards)]);
}
