/** A binary heap, with the highest priority on top. */
export class Heap<Item> {
  readonly #entries: { item: Item; priority: number }[] = [];

  push(item: Item, priority: number): void {
    const entries = this.#entries;
    let at = entries.length;
    for (; at > 0 && entries[(at - 1) >> 1]!.priority < priority; at = (at - 1) >> 1)
      entries[at] = entries[(at - 1) >> 1]!;
    entries[at] = { item, priority };
  }

  pop(): Item | undefined {
    const entries = this.#entries;
    const [top, last] = [entries[0], entries.pop()];
    if (entries.length === 0) return top?.item;
    let at = 0;
    for (let child = 1; child < entries.length; at = child, child = 2 * at + 1) {
      if (child + 1 < entries.length && entries[child + 1]!.priority > entries[child]!.priority) child++;
      if (entries[child]!.priority <= last!.priority) break;
      entries[at] = entries[child]!;
    }
    entries[at] = last!;
    return top!.item;
  }
}
