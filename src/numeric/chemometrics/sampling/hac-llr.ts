import { gram } from '../algebra/products.ts';
import { indexOfLargest } from '../algebra/vectors.ts';
import { centred, indices, type Matrix, rowsOf, takeRows } from '../matrix.ts';
import { averageLinkage, cutTree } from './linkage.ts';
import { reconstructionOrder } from './llr.ts';

/** The paper's cut of the dendrogram. */
const THRESHOLD = 0.8;
/** Reconstruction costs the cube of a cluster's size, so the cut goes lower in a branch that is larger than this. */
const MAX_CLUSTER = 800;

/** Clusters give diversity, and reconstruction within each picks the rows that represent it. */
export function hacLlr(x: Matrix, count: number): number[] {
  const clusters = cutTree(
    averageLinkage(cosineDistances(x)),
    ({ height, rows }) => height <= THRESHOLD && rows.length <= MAX_CLUSTER,
  ).map((rows) => ({ rows, order: reconstructionOrder(takeRows(x, rows)), picked: 0 }));
  return indices(count).map(() => {
    // Sainte-Laguë's rule keeps the picks in proportion to the clusters' sizes at every count.
    const cluster = clusters[indexOfLargest(clusters.map(({ rows, picked }) => rows.length / (picked + 0.5)))]!;
    cluster.picked++;
    return cluster.rows[cluster.order.next().value!]!;
  });
}

/** 1 − the cosine of the centred spectra. Without centring, all spectra of one product point the same way. */
export function cosineDistances(x: Matrix): Matrix {
  const distances = gram(centred(x));
  const rows = rowsOf(distances);
  const lengths = rows.map((cells, row) => Math.sqrt(cells[row]!) || 1);
  for (const [row, cells] of rows.entries()) {
    for (let other = 0; other < cells.length; other++) {
      cells[other] = 1 - cells[other]! / (lengths[row]! * lengths[other]!);
    }
  }
  return distances;
}
