import { indices, type Matrix } from '../matrix.ts';

/** A node of a dendrogram. A single row has no parts. */
export interface Cluster {
  rows: number[];
  /** The mean distance between the rows of one part and those of the other. */
  height: number;
  parts: Cluster[];
}

/** Agglomerative clustering with unweighted average linkage, in n² steps by following chains of nearest neighbours. */
export function averageLinkage({ rows: size, values }: Matrix): Cluster {
  const distances = values.slice();
  const clusters = indices(size).map((row): Cluster => ({ rows: [row], height: 0, parts: [] }));
  const open = indices(size);
  const chain: number[] = [];
  while (open.length > 1) {
    if (chain.length === 0) chain.push(open[0]!);
    const [last, before] = [chain.at(-1)!, chain.at(-2)];
    // A tie goes to the previous cluster of the chain, so that the chain cannot loop.
    let nearest = before ?? (open[0] === last ? open[1]! : open[0]!);
    for (const other of open) {
      if (other !== last && distances[last * size + other]! < distances[last * size + nearest]!) nearest = other;
    }
    if (nearest !== before) {
      chain.push(nearest);
      continue;
    }
    chain.length -= 2;
    const [a, b] = [clusters[last]!, clusters[nearest]!];
    clusters[last] = { rows: a.rows.concat(b.rows), height: distances[last * size + nearest]!, parts: [a, b] };
    open.splice(open.indexOf(nearest), 1);
    const share = a.rows.length / (a.rows.length + b.rows.length);
    for (const other of open) {
      const distance = share * distances[last * size + other]! + (1 - share) * distances[nearest * size + other]!;
      distances[last * size + other] = distance;
      distances[other * size + last] = distance;
    }
  }
  return clusters[open[0]!]!;
}

/** The largest clusters that `holds` accepts, each with its rows in order. It must accept a single row. */
export function cutTree(root: Cluster, holds: (cluster: Cluster) => boolean): number[][] {
  const found: number[][] = [];
  const waiting = [root];
  for (const cluster of waiting) {
    if (holds(cluster)) found.push(cluster.rows.toSorted((a, b) => a - b));
    else waiting.push(...cluster.parts);
  }
  return found.sort((a, b) => a[0]! - b[0]!);
}
