import type { Matrix } from '../matrix.ts';
import type { Settings } from '../options.ts';
import { BUNDLE_CODES } from '../sizes.ts';
import { binColumn, codesOf, entriesOf } from './binner.ts';
import { BUNDLE_DENSITY, type Bundle, copySparse, SharedBundle, type SparseColumn } from './bundles.ts';
import { readColumns } from './columns.ts';
import { compress } from './compress.ts';
import { createScratch } from './scratch.ts';

/** Every column that can be split is stored either in a bundle or as a sparse column. */
export interface BinnedMatrix {
  readonly rows: number;
  readonly bundles: readonly Bundle[];
  readonly sparse: readonly SparseColumn[];
}

/** A column with more bins than this does not share a bundle. */
const SHARING_BINS = 128;
/** Sparse storage has a fixed cost of about this many bundles, so up to this many nearly empty bundles are kept. */
const THIN_BUNDLES = 6;

export function binMatrix(source: Matrix, settings: Settings): BinnedMatrix {
  const matrix = compress(source);
  const { rows } = matrix;
  const scratch = createScratch(matrix);
  const bundles: Bundle[] = [];
  const sparse: SparseColumn[] = [];
  const open: SharedBundle[] = [];
  const thin: { bundle: Bundle; asSparse: SparseColumn[] }[] = [];
  const close = (shared: SharedBundle) => {
    if (shared.asSparse) thin.push({ bundle: shared.finish(), asSparse: shared.asSparse });
    else bundles.push(shared.finish());
    if (sparse.length > 0 || thin.length > THIN_BUNDLES)
      sparse.push(...thin.splice(0).flatMap(({ asSparse }) => asSparse));
    return shared.codes;
  };

  for (const raw of readColumns(matrix, scratch)) {
    const binned = binColumn(raw, scratch, settings);
    const { column, uncommonRows } = binned;
    // Any split has a side without the commonest bin, and that side would be too small.
    if (uncommonRows < Math.max(1, settings.minLeafRows)) continue;
    if (column.binCount > SHARING_BINS && column.binCount <= BUNDLE_CODES && uncommonRows >= BUNDLE_DENSITY * rows) {
      bundles.push({ codes: codesOf(binned, scratch), columns: [column] });
      continue;
    }
    const member = { column, entries: entriesOf(binned, scratch) };
    // Even a bundle full of columns this rare would be too empty to keep.
    const tooRare = uncommonRows * (BUNDLE_CODES / (column.binCount - 1)) < BUNDLE_DENSITY * rows;
    if (column.binCount > SHARING_BINS || (tooRare && sparse.length > 0)) sparse.push(copySparse(member));
    else if (!open.some((bundle) => bundle.tryToAdd(member))) {
      const bundle = new SharedBundle(scratch, scratch.openBundles[open.length] ?? close(open.shift()!));
      bundle.tryToAdd(member);
      open.push(bundle);
    }
  }
  open.forEach(close);
  return { rows, bundles: [...bundles, ...thin.map(({ bundle }) => bundle)], sparse };
}
