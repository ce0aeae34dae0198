import { shuffled } from '../../random.ts';
import type { Examples } from '../contracts.ts';
import { indices } from '../matrix.ts';
import { kennardStone, spxy } from './farthest.ts';
import { hacLlr } from './hac-llr.ts';

export const SELECTION_METHODS = ['hac-llr', 'kennard-stone', 'spxy', 'random'] as const;
export type SelectionMethod = (typeof SELECTION_METHODS)[number];

/** `count` distinct rows in the order picked. A smaller count gives the start of the same list. Only SPXY reads `y`. */
export function pickRows(method: SelectionMethod, { x, y, random }: Omit<Examples, 'folds'>, count: number): number[] {
  switch (method) {
    case 'hac-llr':
      return hacLlr(x, count);
    case 'kennard-stone':
      return kennardStone(x, count);
    case 'spxy':
      return spxy(x, y, count);
    case 'random':
      return shuffled(indices(x.rows), random).slice(0, count);
  }
}
