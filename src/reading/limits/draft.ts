import type { Cell } from '../../formats/tables/table.ts';
import type { DraftSource } from '../draft.ts';
import type { Finding, Place } from '../reading.ts';
import type { LimitField } from './fields.ts';

export type LimitCells = { [Field in LimitField]?: Cell };

/** One limit as a table or JSON wrote it, with nothing yet checked. */
export interface LimitDraft {
  source: Pick<DraftSource, 'pointIsDecimal'>;
  cells: LimitCells;
  /** An error that the layout already shows. */
  fault?: Finding;
  placeOf(field: LimitField): Place;
}
