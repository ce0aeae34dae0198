import { leadingEigenpairs } from '../algebra/eigen.ts';
import { gram, product, rowProducts } from '../algebra/products.ts';
import { indexOfLargest, scale, unit } from '../algebra/vectors.ts';
import type { Step } from '../contracts.ts';
import { centred, columnMeans, type Matrix, rowsOf, type StoredMatrix, stored, transpose } from '../matrix.ts';
import { divideColumns } from './scaling.ts';

export interface PcaSettings {
  components?: number;
  /** Gives every score the same variance. */
  whiten?: boolean;
}

export interface Components {
  means: number[];
  /** One unit row for each component. */
  axes: StoredMatrix;
  /** Of the training scores. */
  deviations: number[];
  whiten: boolean;
}

export const pca: Step<PcaSettings, Components> = {
  fit: ({ x }, settings) => principalComponents(x, settings),
  apply({ means, axes, deviations, whiten }, x) {
    const scores = rowProducts(centred(x, means), axes);
    return whiten ? divideColumns(scores, deviations) : scores;
  },
};

export function principalComponents(x: Matrix, { components = 10, whiten = false }: PcaSettings): Components {
  const means = columnMeans(x);
  const spectra = centred(x, means);
  const wide = x.rows < x.columns;
  const { values, vectors } = leadingEigenpairs(gram(wide ? spectra : transpose(spectra)), components);
  const axes = wide ? product(vectors, spectra) : vectors;
  // An axis may point either way. Its largest loading is made positive, as scikit-learn does.
  for (const axis of rowsOf(axes)) scale(unit(axis), Math.sign(axis[indexOfLargest(axis.map(Math.abs))]!));
  return { means, axes: stored(axes), deviations: values.map((value) => Math.sqrt(value / (x.rows - 1))), whiten };
}

/** Truncates a PCA to its first components. */
export function fewerComponents(fitted: Components, { components = 10, whiten = false }: PcaSettings): Components {
  const deviations = fitted.deviations.slice(0, components);
  const [rows, columns] = [deviations.length, fitted.axes.columns];
  const axes = { rows, columns, values: fitted.axes.values.slice(0, rows * columns) };
  return { means: fitted.means, axes, deviations, whiten };
}
