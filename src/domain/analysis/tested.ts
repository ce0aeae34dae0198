import type { Dataset } from '../columnar/dataset.ts';
import { countNonDetects, NO_PANEL } from '../columnar/panels.ts';
import { FAIL, isRated, PASS, type SampleTable } from '../columnar/sample-table.ts';

/** What samples were tested for, apart from the analytes of their results. Many samples share one set of analytes. */
export interface Tested {
  /** For each sample, an index into `sets`. */
  setOf: Int32Array;
  sets: ReadonlySet<number>[];
  /** False where the sample may be listed for the analyte only because it was found. */
  hasRate(row: number, analyte: number): boolean;
}

/** Whether a passing sample lists results under a tenth as often as a failing one, as in regulators' lists. */
export function listsOnlyFailures(table: SampleTable): boolean {
  const shareListed = (verdict: number) => {
    let [samples, listed] = [0, 0];
    for (let row = 0; row < table.count; row++) {
      if (!isRated(table, row) || table.samples.verdict[row] !== verdict) continue;
      samples++;
      if (table.samples.resultCount[row]! > 0) listed++;
    }
    return listed / samples;
  };
  return shareListed(PASS) < shareListed(FAIL) / 10;
}

/** We know who was tested if the analyte's non-detects are listed, or if others' are and every rated sample has results. */
function knownAnalytes({ table, analytes }: Dataset): boolean[] {
  const listsNonDetects = analytes.keys.map(() => false);
  if (listsOnlyFailures(table)) return listsNonDetects;
  // A list of failures may hold a non-detect too, so only one in a passing sample shows that all tests are listed.
  for (const [test, count] of countNonDetects(table, (row) => table.samples.verdict[row] === PASS).entries()) {
    if (count > 0) listsNonDetects[analytes.ofTests[test]!] = true;
  }
  const allListed = table.samples.day.every((_, row) => !isRated(table, row) || table.samples.resultCount[row]! > 0);
  return allListed && listsNonDetects.includes(true) ? listsNonDetects.fill(true) : listsNonDetects;
}

export function testedIn(dataset: Dataset): Tested {
  const { table, analytes, scope } = dataset;
  const { ofSample, starts } = table.panels;
  const scopes = scope.analytes.map((codes) => new Set(codes));
  const sets: Set<number>[] = [];
  // Panels that differ only in their limits are one set.
  const numbers = new Map<string, number>();
  const known = new Map<number, number>();
  const setOf = ofSample.map((panel, row) => {
    const inScope = scope.ofSample[row]!;
    const pair = (inScope + 1) * starts.length + panel;
    if (!known.has(pair)) {
      const listed = panel === NO_PANEL ? [] : analytes.ofTests.subarray(starts[panel], starts[panel + 1]);
      const codes = new Set([...listed, ...(scopes[inScope] ?? [])]);
      const key = `${inScope} ${[...codes]}`;
      if (!numbers.has(key)) numbers.set(key, sets.push(codes) - 1);
      known.set(pair, numbers.get(key)!);
    }
    return known.get(pair)!;
  });
  const isKnown = knownAnalytes(dataset);
  const hasRate = (row: number, analyte: number) =>
    isKnown[analyte]! || scopes[scope.ofSample[row]!]?.has(analyte) === true;
  return { setOf, sets, hasRate };
}
