const DIGIT_BITS = 10;
const DIGITS = 2 ** DIGIT_BITS;

/** A stable counting sort of `rows` by one digit of their keys. */
function sortByDigit(rows: Int32Array, keys: Int32Array, shift: number): Int32Array {
  const next = new Int32Array(DIGITS + 1);
  for (let row = 0; row < keys.length; row++) next[((keys[row]! >> shift) & (DIGITS - 1)) + 1]!++;
  for (let digit = 1; digit < DIGITS; digit++) next[digit]! += next[digit - 1]!;
  const sorted = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) sorted[next[(keys[rows[at]!]! >> shift) & (DIGITS - 1)]!++] = rows[at]!;
  return sorted;
}

/** Rows by rising risk, and equal risks by row. Risks have six decimals, or 20 bits, so two passes order them. */
export function orderByRisk(risk: Float64Array): Int32Array {
  const [keys, rows] = [new Int32Array(risk.length), new Int32Array(risk.length)];
  for (let row = 0; row < risk.length; row++) {
    keys[row] = Math.round(risk[row]! * 1e6);
    rows[row] = row;
  }
  return sortByDigit(sortByDigit(rows, keys, 0), keys, DIGIT_BITS);
}
