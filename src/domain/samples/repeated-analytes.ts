import type { AnalyteName } from '../results/analytes.ts';

/** Stands for one analyte, however it is spelled. It notes the last search that met it, and where. */
export interface AnalyteMark {
  search: number;
  index: number;
}

const LISTED = -1;
const NONE: readonly number[] = [];

/** Finds the results of a sample that share an analyte, with no look-up for each result. Only those bear on each other. */
export class RepeatedAnalytes {
  readonly #marks = new Map<string, AnalyteMark>();
  readonly #nameAnalyte: (written: string) => AnalyteName;
  #searches = 0;

  constructor(nameAnalyte: (written: string) => AnalyteName) {
    this.#nameAnalyte = nameAnalyte;
  }

  markOf(written: string): AnalyteMark {
    const { key } = this.#nameAnalyte(written);
    if (!this.#marks.has(key)) this.#marks.set(key, { search: 0, index: 0 });
    return this.#marks.get(key)!;
  }

  /** In rising order. */
  indexesIn(results: readonly { analyte: AnalyteMark }[]): readonly number[] {
    const search = ++this.#searches;
    let repeated: number[] | undefined;
    for (let index = 0; index < results.length; index++) {
      const mark = results[index]!.analyte;
      if (mark.search !== search) {
        mark.search = search;
        mark.index = index;
        continue;
      }
      repeated ??= [];
      if (mark.index !== LISTED) repeated.push(mark.index);
      repeated.push(index);
      mark.index = LISTED;
    }
    return repeated?.sort((a, b) => a - b) ?? NONE;
  }
}
