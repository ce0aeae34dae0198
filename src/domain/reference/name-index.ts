export interface NameIndex<Item> {
  (name: string): Item | undefined;
  /** Builds the index, with a pause after each item. Otherwise it is built when it is first asked. */
  build(): Iterable<void>;
}

/**
 * Finds items by the keys of their names. Each ring of names is weaker than the one before, and is asked only about
 * keys that those lack. A key that two items share in one ring finds neither.
 */
export function indexByNames<Item>(
  items: readonly Item[],
  keyOf: (name: string) => string,
  namings: ((item: Item) => readonly string[])[],
): NameIndex<Item> {
  const rings = namings.map((namesOf) => ({ namesOf, index: new Map<string, Item | null>(), done: 0 }));

  function addNext(ring: (typeof rings)[number]): void {
    const [item, { index }] = [items[ring.done++]!, ring];
    for (const key of ring.namesOf(item).map(keyOf)) {
      if (key) index.set(key, index.has(key) && index.get(key) !== item ? null : item);
    }
  }

  function find(name: string): Item | undefined {
    const key = keyOf(name);
    for (const ring of rings) {
      while (ring.done < items.length) addNext(ring);
      if (ring.index.has(key)) return ring.index.get(key) ?? undefined;
    }
    return undefined;
  }

  function* build(): Iterable<void> {
    for (const ring of rings) while (ring.done < items.length) yield addNext(ring);
  }
  return Object.assign(find, { build });
}
