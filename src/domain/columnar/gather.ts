// Every table numbers its values and panels as they first appear. So rows that stay where they are keep their codes, and
// are copied as plain memory.
import { sharedArray } from '../../numeric/arrays.ts';
import { indexIds } from './id-index.ts';
import { type Panels, PanelsBuilder, panelAt } from './panels.ts';
import { Picks } from './picks.ts';
import { type Column, MISSING, type SampleTable } from './sample-table.ts';

type Numbers = Int32Array | Uint8Array | Float32Array | Float64Array;

/** Below this many values, a loop copies quicker than `set`. */
const LONG_RUN = 64;

export function gatherArrays<Arrays extends { [Name in keyof Arrays]: Numbers }>(
  sources: Arrays[],
  picks: Picks,
): Arrays {
  const gathered = (Object.keys(sources[0]!) as (keyof Arrays)[]).map((name) => {
    const arrays = sources.map((source) => source[name]);
    const values = sharedArray(arrays[0]!.constructor as Int32ArrayConstructor, picks.count);
    picks.forEach((source, start, end, at) => {
      const from = arrays[source]!;
      if (end - start >= LONG_RUN) values.set(from.subarray(start, end), at);
      else for (let row = start; row < end; row++) values[at++] = from[row]!;
    });
    return [name, values];
  });
  return Object.fromEntries(gathered);
}

interface Coded {
  codes: Int32Array;
  distinct: number;
}

/** How many codes the first source's unmoved rows use. */
function codesKept(first: Coded | undefined, { unmoved }: Picks): number {
  if (!first) return 0;
  const { codes, distinct } = first;
  let last = MISSING;
  for (let row = 0; row < unmoved && last < distinct - 1; row++) if (codes[row]! > last) last = codes[row]!;
  return last + 1;
}

/** The first source's first `kept` codes stay as they are. `renumber` is asked once for each other code of each source. */
function gatherCodes(
  sources: (Coded | undefined)[],
  picks: Picks,
  kept: number,
  renumber: (source: number, code: number) => number,
): Int32Array {
  const codes = sharedArray(Int32Array, picks.count);
  const newCodes = sources.map((source) => new Int32Array(source?.distinct ?? 0).fill(MISSING));
  for (let code = 0; code < kept; code++) newCodes[0]![code] = code;
  picks.forEach((source, start, end, at) => {
    const from = sources[source]?.codes;
    const known = newCodes[source]!;
    if (!from) codes.fill(MISSING, at, at + end - start);
    else if (at < picks.unmoved) codes.set(from.subarray(0, end));
    else {
      for (let row = start; row < end; row++, at++) {
        const code = from[row]!;
        if (code >= 0 && known[code] === MISSING) known[code] = renumber(source, code);
        codes[at] = code < 0 ? code : known[code]!;
      }
    }
  });
  return codes;
}

/** `codeOf` gives a source's code its new one, and adds its value to the column if need be. */
function gatherColumn(sources: (Column | undefined)[], picks: Picks) {
  const coded = sources.map((column) => column && { codes: column.codes, distinct: column.values.length });
  const kept = codesKept(coded[0], picks);
  const values = sources[0]?.values.slice(0, kept) ?? [];
  // Only the values that the other sources have can come twice, so only those are indexed.
  const known = new Map(sources.slice(1).flatMap((column) => column?.values.map((value) => [value, MISSING]) ?? []));
  for (let code = 0; code < kept; code++) if (known.has(values[code]!)) known.set(values[code]!, code);
  function codeOf(source: number, code: number): number {
    if (source === 0 && code < kept) return code;
    const value = sources[source]!.values[code]!;
    const found = known.get(value) ?? MISSING;
    if (found !== MISSING) return found;
    known.set(value, values.length);
    return values.push(value) - 1;
  }
  return { column: { values, codes: gatherCodes(coded, picks, kept, codeOf) }, codeOf };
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

function gatherPanels(
  tables: SampleTable[],
  picks: Picks,
  analyteOf: (source: number, code: number) => number,
): Panels {
  const coded = tables.map(({ panels }) => ({ codes: panels.ofSample, distinct: panels.starts.length - 1 }));
  const kept = codesKept(coded[0], picks);
  const builder = new PanelsBuilder(tables[0]!.panels, kept, (code) => analyteOf(0, code));
  const ofSample = gatherCodes(coded, picks, kept, (source, number) => {
    const panel = panelAt(tables[source]!.panels, number);
    return builder.numberOf({ ...panel, analyte: panel.analyte.map((code) => analyteOf(source, code)) });
  });
  return builder.build(ofSample);
}

/** For what each row has several of, such as results: the new starts, and which of those items to gather. */
function pickItems(sources: Int32Array[], picks: Picks): { starts: Int32Array; items: Picks } {
  const starts = sharedArray(Int32Array, picks.count + 1);
  const items = new Picks();
  picks.forEach((source, start, end, at) => {
    const from = sources[source]!;
    const shift = items.count - from[start]!;
    for (let row = start; row < end; row++) starts[++at] = from[row + 1]! + shift;
    items.add(source, from[start]!, from[end]!);
  });
  return { starts, items };
}

/** Makes one table from rows of one or more. Its long arrays are in shared memory. */
export function gather(tables: SampleTable[], picks: Picks): SampleTable {
  const each = <Part extends keyof SampleTable>(part: Part) => tables.map((table) => table[part]);
  const letters = pickItems(each('idStarts'), picks);
  const pieces: string[] = [];
  letters.items.forEach((source, start, end) => void pieces.push(tables[source]!.ids.slice(start, end)));
  const ids = { ids: pieces.join(''), idStarts: letters.starts };
  const results = pickItems(each('resultStarts'), picks);
  const analytes = gatherColumn(each('analytes'), results.items);
  return {
    count: picks.count,
    ...ids,
    idSlots: indexIds(ids, { table: tables[0]!, rows: picks.unmoved }),
    samples: gatherArrays(each('samples'), picks),
    attributes: gatherColumns(each('attributes'), picks),
    derived: gatherColumns(each('derived'), picks),
    resultStarts: results.starts,
    analytes: analytes.column,
    results: gatherArrays(each('results'), results.items),
    panels: gatherPanels(tables, picks, analytes.codeOf),
  };
}
