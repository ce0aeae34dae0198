/** Rising numbers, typed with spaces or semicolons between, or a comma and a space. Null if they are not. */
export function readCuts(typed: string): number[] | null {
  const parts = typed
    .normalize('NFKC')
    .split(/,?\s+|[;、]/)
    .filter(Boolean);
  // "5,7" could be two cuts or one, and a wrong guess would grade every sample wrongly.
  const cuts = parts.map((part) => (/^-?\d*\.?\d+(?:e[+-]?\d+)?$/i.test(part) ? Number(part) : Number.NaN));
  const rise = cuts.every((cut, place) => cut > (cuts[place - 1] ?? -Infinity));
  return cuts.length > 0 && rise ? cuts : null;
}
