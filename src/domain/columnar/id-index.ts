import { sharedArray } from '../../numeric/arrays.ts';
import { hashOfText } from '../../text/hash.ts';

interface Ids {
  ids: string;
  idStarts: Int32Array;
}

export interface IndexedIds extends Ids {
  /** A hash table of row + 1, with 0 for an empty slot. */
  idSlots: Int32Array;
}

/** The high bits are folded into the low ones that choose the slot. */
function hashOf(text: string, start: number, end: number): number {
  const hash = hashOfText(text, start, end);
  return hash ^ (hash >>> 15);
}

/** The first slot that holds `wanted`, from the one that the row's id hashes to. */
function slotWith(slots: Int32Array, { ids, idStarts }: Ids, row: number, wanted: number): number {
  const mask = slots.length - 1;
  let slot = hashOf(ids, idStarts[row]!, idStarts[row + 1]!) & mask;
  while (slots[slot] !== wanted) slot = (slot + 1) & mask;
  return slot;
}

/** `earlier` is a table whose first `rows` are the same. Rows are entered in order, so its later ones can be taken out. */
export function indexIds(table: Ids, earlier?: { table: IndexedIds; rows: number }): Int32Array {
  const slots = sharedArray(Int32Array, 2 ** Math.ceil(Math.log2(2 * table.idStarts.length)));
  let entered = 0;
  if (earlier?.table.idSlots.length === slots.length && 2 * earlier.rows > earlier.table.idStarts.length) {
    slots.set(earlier.table.idSlots);
    entered = earlier.rows;
    for (let row = entered; row + 1 < earlier.table.idStarts.length; row++) {
      slots[slotWith(slots, earlier.table, row, row + 1)] = 0;
    }
  }
  for (let row = entered; row + 1 < table.idStarts.length; row++) slots[slotWith(slots, table, row, 0)] = row + 1;
  return slots;
}

/** The row that has this id, if any. */
export function lookUpId({ ids, idStarts, idSlots: slots }: IndexedIds, id: string): number | undefined {
  const mask = slots.length - 1;
  for (let slot = hashOf(id, 0, id.length) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
    const row = slots[slot]! - 1;
    if (idStarts[row + 1]! - idStarts[row]! === id.length && ids.startsWith(id, idStarts[row])) return row;
  }
  return undefined;
}
