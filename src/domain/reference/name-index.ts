/**
 * Finds items by the keys of their names. Each ring of names is weaker than the one before, and is asked only about
 * keys that those lack. A key that two items share in one ring finds neither.
 */
export function indexByNames<Item>(
  items: readonly Item[],
  keyOf: (name: string) => string,
  rings: ((item: Item) => readonly string[])[],
): (name: string) => Item | undefined {
  const indexes: Map<string, Item | null>[] = [];
  function indexOf(ring: number) {
    if (indexes[ring]) return indexes[ring];
    const index = new Map<string, Item | null>();
    for (const item of items) {
      for (const key of rings[ring]!(item).map(keyOf)) {
        index.set(key, index.has(key) && index.get(key) !== item ? null : item);
      }
    }
    index.delete('');
    indexes[ring] = index;
    return index;
  }
  return (name) => {
    const key = keyOf(name);
    for (const ring of rings.keys()) if (indexOf(ring).has(key)) return indexOf(ring).get(key) ?? undefined;
    return undefined;
  };
}
