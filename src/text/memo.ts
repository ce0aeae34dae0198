const CAPACITY = 50_000;
const LONGEST_KEY = 200;

/** Remembers what `read` made of each text. Memory is bounded: long texts aren't kept, and a full memo starts afresh. */
export function memoise<T extends object | string | null>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const remembered = known.get(text);
    if (remembered !== undefined) return remembered;
    const fresh = read(text);
    if (text.length <= LONGEST_KEY) {
      if (known.size >= CAPACITY) known.clear();
      known.set(text, fresh);
    }
    return fresh;
  };
}
