import type { Dataset } from '../columnar/dataset.ts';
import { analyteCount, forEachNonDetect, hasNonDetects } from '../columnar/panels.ts';
import { FAIL, isRated, MISSING, PASS, type SampleTable, UNJUDGED } from '../columnar/sample-table.ts';
import type { Trend } from './candidate.ts';
import { ALL_RESULTS, type Facet, type Facets, Segments, WHOLE_PROGRAM } from './segments.ts';

/** The samples that one trend watches, by date. Each has an entry for every segment that it is in, parents first. */
export interface Stream {
  segments: Segments;
  analyteFacet: Facet;
  /** For each sample: its row in the table, its day, its first entry, and how many segments there are so far. */
  rows: Int32Array;
  days: Int32Array;
  starts: Int32Array;
  segmentCounts: Int32Array;
  /** For each entry. The context is the sample's food and origin, or for a result its analyte in that food. */
  segment: Int32Array;
  context: Int32Array;
  value: Float32Array;
}

/** From 0 to 1, or NaN for what the trend leaves out. */
interface Measure {
  ofResult(table: SampleTable, result: number): number;
  ofSample(table: SampleTable, row: number): number;
}

const MEASURES: Record<Trend, Measure> = {
  failures: {
    ofResult: ({ results: { verdict } }, result) =>
      verdict[result] === UNJUDGED ? Number.NaN : Number(verdict[result] === FAIL),
    ofSample: ({ samples }, row) => Number(samples.verdict[row] === FAIL),
  },
  levels: {
    ofResult: ({ results }, result) => (results.verdict[result] === PASS ? results.closeness[result]! : Number.NaN),
    ofSample(table, row) {
      let nearest = hasNonDetects(table, row) ? 0 : -1;
      for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
        const closeness = MEASURES.levels.ofResult(table, result);
        if (closeness > nearest) nearest = closeness;
      }
      return nearest >= 0 && table.samples.verdict[row] === PASS ? nearest : Number.NaN;
    },
  },
};

function watchedRows(table: SampleTable, { ofSample }: Measure): Int32Array {
  return Int32Array.from({ length: table.count }, (_, row) => row).filter(
    (row) => isRated(table, row) && !table.samples.dateIsDefault[row] && !Number.isNaN(ofSample(table, row)),
  );
}

export function streamOf({ table, analytes }: Dataset, { attributes, food, origin }: Facets, trend: Trend): Stream {
  const measure = MEASURES[trend];
  const rows = watchedRows(table, measure);
  const segments = new Segments();
  const analyteFacet = { name: 'analyte', values: analytes.values };
  const byAnalyte = segments.narrowing(analyteFacet);
  const byFood = food && segments.narrowing(food);
  const others = attributes
    .filter((attribute) => attribute !== food)
    .map((attribute) => ({ attribute, narrow: segments.narrowing(attribute) }));

  let room = rows.reduce((entries, row) => entries + 2 + 3 * analyteCount(table, row), 0);
  for (const { codes } of attributes) for (const row of rows) if (codes[row] !== MISSING) room += 2;
  const [segment, context, value] = [new Int32Array(room), new Int32Array(room), new Float32Array(room)];
  const [starts, segmentCounts] = [new Int32Array(rows.length + 1), new Int32Array(rows.length)];
  let count = 0;

  function enter(id: number): number {
    segment[count++] = id;
    return id;
  }

  function complete(from: number, narrowest: number, amount: number): void {
    for (let entry = from; entry < count; entry++) {
      context[entry] = narrowest;
      value[entry] = amount;
    }
  }

  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    const foodCode = food?.codes[row] ?? MISSING;
    enter(WHOLE_PROGRAM);
    const ofFood = foodCode === MISSING ? WHOLE_PROGRAM : enter(byFood!(WHOLE_PROGRAM, foodCode));
    let narrowest = ofFood;
    for (const { attribute, narrow } of others) {
      const code = attribute.codes[row]!;
      if (code === MISSING) continue;
      const alone = enter(narrow(WHOLE_PROGRAM, code));
      const paired = foodCode === MISSING ? alone : enter(narrow(ofFood, code));
      if (attribute === origin) narrowest = paired;
    }
    complete(starts[index]!, narrowest, measure.ofSample(table, row));

    function enterResult(analyte: number, amount: number): void {
      if (Number.isNaN(amount)) return;
      const from = count;
      const ofAnalyte = enter(byAnalyte(enter(ALL_RESULTS), analyte));
      complete(from, foodCode === MISSING ? ofAnalyte : enter(byFood!(ofAnalyte, foodCode)), amount);
    }
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      enterResult(analytes.codes[result]!, measure.ofResult(table, result));
    }
    forEachNonDetect(table, row, (test) => enterResult(analytes.ofTests[test]!, 0));
    starts[index + 1] = count;
    segmentCounts[index] = segments.parents.length;
  }
  const days = rows.map((row) => table.samples.day[row]!);
  return { segments, analyteFacet, rows, days, starts, segmentCounts, segment, context, value };
}
