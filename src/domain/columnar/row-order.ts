import { sharedArray } from '../../numeric/arrays.ts';
import { firstIndex } from '../../numeric/statistics.ts';
import type { Picks } from './picks.ts';
import { MISSING } from './sample-table.ts';

/** The order of the picks' first source, whose rows have kept their figures and their sequence. */
export interface EarlierOrder {
  order: Int32Array;
  picks: Picks;
}

/** Rows by rising figure, and equal figures by row. Only the rows that `earlier` does not have are sorted. */
export function orderRows(figures: Float64Array, earlier?: EarlierOrder): Int32Array {
  const compare = (a: number, b: number) => figures[a]! - figures[b]! || a - b;
  const order = sharedArray(Int32Array, figures.length);
  if (!earlier) {
    for (let row = 0; row < order.length; row++) order[row] = row;
    return order.sort(compare);
  }

  const added: number[] = [];
  const { unmoved } = earlier.picks;
  const movedTo = new Int32Array(earlier.order.length - unmoved).fill(MISSING);
  earlier.picks.forEach((source, start, end, at) => {
    if (at < unmoved) return;
    for (let row = start; row < end; row++, at++) {
      if (source === 0) movedTo[row - unmoved] = at;
      else added.push(at);
    }
  });
  let kept = 0;
  for (let place = 0; place < earlier.order.length; place++) {
    const row = earlier.order[place]!;
    const now = row < unmoved ? row : movedTo[row - unmoved]!;
    if (now !== MISSING) order[kept++] = now;
  }
  // From the last to the first, so that each kept row is moved once.
  added.sort(compare);
  while (added.length > 0) {
    const row = added.pop()!;
    const place = firstIndex(kept, (at) => compare(order[at]!, row) > 0);
    order.copyWithin(place + added.length + 1, place, kept);
    order[place + added.length] = row;
    kept = place;
  }
  return order;
}
