const FIRST_SLOTS = 64;
/** A slot holds a pair and its number plus one. */
const WIDTH = 3;

/** Numbers pairs of 32-bit integers as they first appear. For millions of look-ups, it is several times quicker than a Map. */
export class PairNumbers {
  count = 0;
  #slots = new Int32Array(WIDTH * FIRST_SLOTS);
  #mask = FIRST_SLOTS - 1;

  /** -1 for a pair that has no number. */
  find(a: number, b: number): number {
    return this.#slots[this.#placeOf(a, b) + 2]! - 1;
  }

  numberOf(a: number, b: number): number {
    const known = this.find(a, b);
    return known >= 0 ? known : this.add(a, b);
  }

  /** Gives the pair the next number, even if it has one. */
  add(a: number, b: number): number {
    if (2 * this.count > this.#mask) this.#grow();
    this.#enter(a, b, ++this.count);
    return this.count - 1;
  }

  /** Of the pair's slot, or of the empty one where it would go. */
  #placeOf(a: number, b: number): number {
    const slots = this.#slots;
    const mask = this.#mask;
    const hash = Math.imul(Math.imul(a, 0x9e3779b1) + b, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = WIDTH * slot;
      if (slots[at + 2] === 0 || (slots[at] === a && slots[at + 1] === b)) return at;
    }
  }

  #enter(a: number, b: number, entry: number): void {
    const at = this.#placeOf(a, b);
    this.#slots[at] = a;
    this.#slots[at + 1] = b;
    this.#slots[at + 2] = entry;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    this.#mask = 2 * this.#mask + 1;
    for (let at = 0; at < old.length; at += WIDTH) if (old[at + 2]) this.#enter(old[at]!, old[at + 1]!, old[at + 2]!);
  }
}
