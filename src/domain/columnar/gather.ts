import { firstIndex } from '../../numeric/statistics.ts';
import { NO_PANEL, type Panels, PanelsBuilder, panelAt } from './panels.ts';
import { type Column, ColumnBuilder, idAt, MISSING, type SampleTable } from './sample-table.ts';

type Numbers = Int32Array | Uint8Array | Float32Array | Float64Array;

/** Below this many values, a loop copies quicker than `set`. */
const LONG_RUN = 64;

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

export function gatherArrays<Arrays extends { [Name in keyof Arrays]: Numbers }>(
  sources: Arrays[],
  picks: Picks,
): Arrays {
  const gathered = (Object.keys(sources[0]!) as (keyof Arrays)[]).map((name) => {
    const arrays = sources.map((source) => source[name]);
    const values = new (arrays[0]!.constructor as new (length: number) => Numbers)(picks.count);
    picks.forEach((source, start, end, at) => {
      const from = arrays[source]!;
      if (end - start >= LONG_RUN) values.set(from.subarray(start, end), at);
      else for (let row = start; row < end; row++) values[at++] = from[row]!;
    });
    return [name, values];
  });
  return Object.fromEntries(gathered);
}

/** Fills `codes` with the picked codes, renumbered. `renumber` is asked once for each code of each source. */
function gatherCodes(
  sources: ({ codes: Int32Array; distinct: number } | undefined)[],
  picks: Picks,
  codes: Int32Array,
  renumber: (source: number, code: number) => number,
): void {
  const newCodes = sources.map((source) => new Int32Array(source?.distinct ?? 0).fill(MISSING));
  picks.forEach((source, start, end, at) => {
    const from = sources[source]?.codes;
    const known = newCodes[source]!;
    if (!from) return;
    for (let row = start; row < end; row++, at++) {
      const code = from[row]!;
      if (code < 0) continue;
      if (known[code] === MISSING) known[code] = renumber(source, code);
      codes[at] = known[code]!;
    }
  });
}

function gatherColumn(sources: (Column | undefined)[], picks: Picks): ColumnBuilder {
  const builder = new ColumnBuilder(picks.count);
  gatherCodes(
    sources.map((column) => column && { codes: column.codes, distinct: column.values.length }),
    picks,
    builder.column.codes,
    (source, code) => builder.codeOf(sources[source]!.values[code]!),
  );
  return builder;
}

function gatherColumns(sources: Map<string, Column>[], picks: Picks): Map<string, Column> {
  const columns = new Map<string, Column>();
  for (const key of new Set(sources.flatMap((source) => [...source.keys()]))) {
    const { column } = gatherColumn(
      sources.map((source) => source.get(key)),
      picks,
    );
    if (column.values.length > 0) columns.set(key, column);
  }
  return columns;
}

function gatherPanels(tables: SampleTable[], picks: Picks, analytes: ColumnBuilder): Panels {
  const builder = new PanelsBuilder();
  const ofSample = new Int32Array(picks.count).fill(NO_PANEL);
  const sources = tables.map(({ panels }) => ({ codes: panels.ofSample, distinct: panels.starts.length }));
  gatherCodes(sources, picks, ofSample, (source, number) => {
    const table = tables[source]!;
    const panel = panelAt(table.panels, number);
    const analyte = Array.from(panel.analyte, (code) => analytes.codeOf(table.analytes.values[code]!));
    return builder.numberOf({ ...panel, analyte });
  });
  return builder.build(ofSample);
}

/** For what each row has several of, such as results: the new starts, and which of those items to gather. */
function pickItems(sources: Int32Array[], picks: Picks): { starts: Int32Array; items: Picks } {
  const starts = new Int32Array(picks.count + 1);
  const items = new Picks();
  picks.forEach((source, start, end, at) => {
    const from = sources[source]!;
    const shift = items.count - from[start]!;
    for (let row = start; row < end; row++) starts[++at] = from[row + 1]! + shift;
    items.add(source, from[start]!, from[end]!);
  });
  return { starts, items };
}

/** Makes one table from rows of one or more. */
export function gather(tables: SampleTable[], picks: Picks): SampleTable {
  const each = <Part extends keyof SampleTable>(part: Part) => tables.map((table) => table[part]);
  const letters = pickItems(each('idStarts'), picks);
  const ids: string[] = [];
  letters.items.forEach((source, start, end) => void ids.push(tables[source]!.ids.slice(start, end)));
  const results = pickItems(each('resultStarts'), picks);
  const analytes = gatherColumn(each('analytes'), results.items);
  return {
    count: picks.count,
    ids: ids.join(''),
    idStarts: letters.starts,
    samples: gatherArrays(each('samples'), picks),
    attributes: gatherColumns(each('attributes'), picks),
    derived: gatherColumns(each('derived'), picks),
    resultStarts: results.starts,
    analytes: analytes.column,
    results: gatherArrays(each('results'), results.items),
    panels: gatherPanels(tables, picks, analytes),
  };
}
