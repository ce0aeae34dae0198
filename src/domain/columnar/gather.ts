import { NO_PANEL, type Panels, PanelsBuilder, panelAt } from './panels.ts';
import { type Column, ColumnBuilder, idAt, MISSING, type SampleTable, startsOf } from './sample-table.ts';

/** For each row to make: which source it comes from, and its row there. */
export interface Picks {
  source: Int32Array;
  row: Int32Array;
}

type Numbers = Int32Array | Uint8Array | Float64Array;

/** Picks the rows to keep in order of date and then id, so that a table never depends on how it was put together. */
export function pickInOrder(tables: SampleTable[], keep: (source: number, id: string) => boolean): Picks {
  const rows: { source: number; row: number; day: number; id: string }[] = [];
  for (const [source, table] of tables.entries()) {
    for (let row = 0; row < table.count; row++) {
      const id = idAt(table, row);
      if (keep(source, id)) rows.push({ source, row, day: table.samples.day[row]!, id });
    }
  }
  rows.sort((a, b) => a.day - b.day || (a.id < b.id ? -1 : 1));
  const picks = { source: new Int32Array(rows.length), row: new Int32Array(rows.length) };
  for (let index = 0; index < rows.length; index++) {
    picks.source[index] = rows[index]!.source;
    picks.row[index] = rows[index]!.row;
  }
  return picks;
}

export function gatherArrays<Arrays extends { [Name in keyof Arrays]: Numbers }>(
  sources: Arrays[],
  { source, row }: Picks,
): Arrays {
  const gathered = (Object.keys(sources[0]!) as (keyof Arrays)[]).map((name) => {
    const from = sources.map((arrays) => arrays[name]);
    const values = new (from[0]!.constructor as new (length: number) => Numbers)(row.length);
    for (let index = 0; index < row.length; index++) values[index] = from[source[index]!]![row[index]!]!;
    return [name, values];
  });
  return Object.fromEntries(gathered);
}

function gatherColumn(sources: (Column | undefined)[], { source, row }: Picks): ColumnBuilder {
  const builder = new ColumnBuilder(row.length);
  const newCodes = sources.map((column) => new Int32Array(column?.values.length ?? 0).fill(MISSING));
  for (let index = 0; index < row.length; index++) {
    const from = sources[source[index]!];
    const code = from?.codes[row[index]!] ?? MISSING;
    if (code === MISSING) continue;
    const known = newCodes[source[index]!]!;
    if (known[code] === MISSING) known[code] = builder.codeOf(from!.values[code]!);
    builder.column.codes[index] = known[code]!;
  }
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

function pickResults(tables: SampleTable[], { source, row }: Picks): { starts: Int32Array; picks: Picks } {
  const startIn = (index: number, offset: number) => tables[source[index]!]!.resultStarts[row[index]! + offset]!;
  const starts = startsOf(row.length, (index) => startIn(index, 1) - startIn(index, 0));
  const picks = { source: new Int32Array(starts.at(-1)!), row: new Int32Array(starts.at(-1)!) };
  for (let index = 0; index < row.length; index++) {
    for (let to = starts[index]!, from = startIn(index, 0); to < starts[index + 1]!; to++, from++) {
      picks.source[to] = source[index]!;
      picks.row[to] = from;
    }
  }
  return { starts, picks };
}

function gatherPanels(tables: SampleTable[], { source, row }: Picks, analytes: ColumnBuilder): Panels {
  const builder = new PanelsBuilder();
  const numbers = tables.map(({ panels }) => new Int32Array(panels.starts.length).fill(NO_PANEL));
  const ofSample = new Int32Array(row.length).fill(NO_PANEL);
  for (let index = 0; index < row.length; index++) {
    const [table, known] = [tables[source[index]!]!, numbers[source[index]!]!];
    const number = table.panels.ofSample[row[index]!]!;
    if (number === NO_PANEL) continue;
    if (known[number] === NO_PANEL) {
      const panel = panelAt(table.panels, number);
      const analyte = Array.from(panel.analyte, (code) => analytes.codeOf(table.analytes.values[code]!));
      known[number] = builder.numberOf({ ...panel, analyte });
    }
    ofSample[index] = known[number]!;
  }
  return builder.build(ofSample);
}

/** Neighbouring rows mostly stay neighbours, so their ids are cut out together. */
function gatherIds(tables: SampleTable[], { source, row }: Picks): Pick<SampleTable, 'ids' | 'idStarts'> {
  const startIn = (index: number, offset: number) => tables[source[index]!]!.idStarts[row[index]! + offset]!;
  const runs: string[] = [];
  for (let first = 0, last = 0; last < row.length; last++) {
    if (source[last + 1] === source[last] && row[last + 1] === row[last]! + 1) continue;
    runs.push(tables[source[first]!]!.ids.slice(startIn(first, 0), startIn(last, 1)));
    first = last + 1;
  }
  return { ids: runs.join(''), idStarts: startsOf(row.length, (index) => startIn(index, 1) - startIn(index, 0)) };
}

/** Makes one table from rows of one or more. */
export function gather(tables: SampleTable[], picks: Picks): SampleTable {
  const each = <Part extends keyof SampleTable>(part: Part) => tables.map((table) => table[part]);
  const results = pickResults(tables, picks);
  const analytes = gatherColumn(each('analytes'), results.picks);
  return {
    count: picks.row.length,
    ...gatherIds(tables, picks),
    samples: gatherArrays(each('samples'), picks),
    attributes: gatherColumns(each('attributes'), picks),
    derived: gatherColumns(each('derived'), picks),
    resultStarts: results.starts,
    analytes: analytes.column,
    results: gatherArrays(each('results'), results.picks),
    panels: gatherPanels(tables, picks, analytes),
  };
}
