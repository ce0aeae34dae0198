import { foldText } from '../../text/fold.ts';

const SEVERAL = Symbol();

/** Without the number that OPUS (`M-5.0`) or a file of several spectra (`M-5#2`) gives a scan. */
export const withoutScanNumber = (id: string) => id.replace(/(?<=.)(?:\.\d{1,4}|#[^#]+)$/, '');

/** Equal for `M-5`, `m 05` and `M_5`. Numbers stay apart, so `1-23` is not `12-3`, and `M-5.1` is not `M-5-1`. */
function looseKey(id: string): string {
  const parts = foldText(id).match(/\d+(?:\.\d+)*|[^\d\s._/\\#:-]+/g) ?? [id];
  return parts
    .map((part) => part.replace(/^0+(?=\d)/, ''))
    .join(' ')
    .replace(/(?<=\D) (?=\D)/g, '');
}

/**
 * The known id that each written one stands for. An id counts as it is, then without a scan's number, and then both
 * without regard to case, separators and leading zeros. One that could be either of two matches neither.
 */
export function matchIds(written: Iterable<string>, known: () => Iterable<string>): Map<string, string> {
  const matches = new Map<string, string>();
  let left = [...new Set(written)];
  for (const keyOf of [String, looseKey]) {
    if (left.length === 0) break;
    const keysOf = (id: string) => [keyOf(id), keyOf(withoutScanNumber(id))];
    const found = new Map<string, string | typeof SEVERAL | undefined>(
      left.flatMap(keysOf).map((key) => [key, undefined]),
    );
    for (const id of known()) {
      const key = keyOf(id);
      if (found.has(key)) found.set(key, (found.get(key) ?? id) === id ? id : SEVERAL);
    }
    for (const id of left) {
      const match = keysOf(id)
        .map((key) => found.get(key))
        .find((one) => one !== undefined);
      if (typeof match === 'string') matches.set(id, match);
    }
    left = left.filter((id) => !matches.has(id));
  }
  return matches;
}
