import { firstIndex } from '../../numeric/statistics.ts';
import { idAt, type SampleTable } from './sample-table.ts';

/** The rows to gather, as runs of neighbours in their sources. A few changes to a large table make only a few runs. */
export class Picks {
  count = 0;
  readonly #sources: number[] = [];
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];

  /** Appends the source's rows from `start` up to `end`. */
  add(source: number, start: number, end: number): void {
    if (start === end) return;
    this.count += end - start;
    const last = this.#sources.length - 1;
    if (last >= 0 && this.#sources[last] === source && this.#ends[last] === start) this.#ends[last] = end;
    else {
      this.#sources.push(source);
      this.#starts.push(start);
      this.#ends.push(end);
    }
  }

  /** How many of the first source's first rows stay where they are. */
  get unmoved(): number {
    return this.#sources[0] === 0 && this.#starts[0] === 0 ? this.#ends[0]! : 0;
  }

  /** `at` is where the run's first row goes. */
  forEach(visit: (source: number, start: number, end: number, at: number) => void): void {
    for (let run = 0, at = 0; run < this.#sources.length; run++) {
      visit(this.#sources[run]!, this.#starts[run]!, this.#ends[run]!, at);
      at += this.#ends[run]! - this.#starts[run]!;
    }
  }
}

/** Picks the rows to keep in order of date and then id, so that a table never depends on how it was put together. */
export function pickInOrder(tables: SampleTable[], keep: (source: number, id: string) => boolean = () => true): Picks {
  const [sources, rows, ids]: [number[], number[], string[]] = [[], [], []];
  const byDay = new Map<number, number[]>();
  for (const [source, table] of tables.entries()) {
    for (let row = 0; row < table.count; row++) {
      const [id, day] = [idAt(table, row), table.samples.day[row]!];
      if (!keep(source, id)) continue;
      if (!byDay.get(day)?.push(ids.length)) byDay.set(day, [ids.length]);
      sources.push(source);
      rows.push(row);
      ids.push(id);
    }
  }
  const picks = new Picks();
  for (const day of Int32Array.from(byDay.keys()).sort()) {
    for (const index of byDay.get(day)!.sort((a, b) => (ids[a]! < ids[b]! ? -1 : 1))) {
      picks.add(sources[index]!, rows[index]!, rows[index]! + 1);
    }
  }
  return picks;
}

/** As `pickInOrder([base, added])` without base's `dropped` rows, for two tables in order. It reads few of base's rows. */
export function pickMerged(base: SampleTable, added: SampleTable, dropped: number[]): Picks {
  const picks = new Picks();
  const gaps = dropped.toSorted((a, b) => b - a);
  let next = 0;
  function takeUpTo(end: number): void {
    while (gaps.length > 0 && gaps.at(-1)! < end) {
      picks.add(0, next, gaps.at(-1)!);
      next = gaps.pop()! + 1;
    }
    picks.add(0, next, end);
    next = end;
  }
  const days = base.samples.day;
  for (let row = 0; row < added.count; row++) {
    const [day, id] = [added.samples.day[row]!, idAt(added, row)];
    takeUpTo(firstIndex(base.count, (at) => (days[at] === day ? idAt(base, at) > id : days[at]! > day)));
    picks.add(1, row, row + 1);
  }
  takeUpTo(base.count);
  return picks;
}
