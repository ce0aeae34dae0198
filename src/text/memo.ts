const CAPACITY = 50_000;
const LONGEST_KEY = 200;

/** Remembers what `read` made of each text. Memory is bounded: long texts aren't kept, and a full memo starts afresh. */
export function memoise<T extends object | string | number | null>(read: (text: string) => T): (text: string) => T {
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

/** Stands for a list of names, and leads to the longer ones that begin with it. */
interface NameList<T> {
  name: string;
  value: T | undefined;
  longer: Map<string, NameList<T>> | undefined;
  /** The one of those that was last asked for. */
  likely: NameList<T> | undefined;
}

const nameList = <T>(name: string): NameList<T> => ({ name, value: undefined, longer: undefined, likely: undefined });

/** Remembers what `read` made of the names of a record's members, in their order. Bulk records have few such lists. */
export function memoiseByNames<T extends object>(read: (names: string[]) => T): (record: object) => T {
  let [empty, size] = [nameList<T>(''), 0];
  return (record) => {
    if (size >= CAPACITY) [empty, size] = [nameList(''), 0];
    let list = empty;
    for (const name in record) {
      if (list.likely?.name !== name) {
        list.longer ??= new Map();
        if (!list.longer.has(name)) {
          list.longer.set(name, nameList(name));
          size++;
        }
        list.likely = list.longer.get(name)!;
      }
      list = list.likely;
    }
    list.value ??= read(Object.keys(record));
    return list.value;
  };
}
