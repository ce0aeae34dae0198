import { hashOfText } from '../../text/hash.ts';

interface Ids {
  ids: string;
  idStarts: Int32Array;
}

/** A hash table of row + 1, with 0 for an empty slot. It is made at a table's first look-up. */
const indexes = new WeakMap<Int32Array, Int32Array>();

/** The high bits are folded into the low ones that choose the slot. */
function hashOf(text: string, start: number, end: number): number {
  const hash = hashOfText(text, start, end);
  return hash ^ (hash >>> 15);
}

function buildIndex({ ids, idStarts }: Ids): Int32Array {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * idStarts.length)));
  const mask = slots.length - 1;
  for (let row = 0; row + 1 < idStarts.length; row++) {
    let slot = hashOf(ids, idStarts[row]!, idStarts[row + 1]!) & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = row + 1;
  }
  return slots;
}

/** The row that has this id, if any. */
export function lookUpId(table: Ids, id: string): number | undefined {
  const { ids, idStarts } = table;
  if (!indexes.has(idStarts)) indexes.set(idStarts, buildIndex(table));
  const slots = indexes.get(idStarts)!;
  const mask = slots.length - 1;
  for (let slot = hashOf(id, 0, id.length) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
    const row = slots[slot]! - 1;
    if (idStarts[row + 1]! - idStarts[row]! === id.length && ids.startsWith(id, idStarts[row])) return row;
  }
  return undefined;
}
