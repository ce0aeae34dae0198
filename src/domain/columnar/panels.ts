import type { SampleTable } from './sample-table.ts';

/**
 * What samples were tested for. A full panel has hundreds of non-detects, and they are the same for many samples, so
 * they are kept once. A panel lists all of a sample's analytes in order. Those that are not among the sample's results
 * are its non-detects. A sample with none has no panel.
 */
export interface Panels {
  /** For each sample: its panel, or -1. */
  ofSample: Int32Array;
  /** A panel's tests run from its start to the next panel's. */
  starts: Int32Array;
  tests: {
    /** An index into the table's `analytes.values`. */
    analyte: Int32Array;
    /** In mg/kg, or NOT_BY_WEIGHT, or NaN if none is given. It and `limit` are UNSEEN where every sample has a result. */
    reportingLimit: Float64Array;
    /** As in `Judgement`, with NaN for null. */
    limit: Float64Array;
  };
}

/** One panel's tests. */
export type Panel = { [Name in keyof Panels['tests']]: ArrayLike<number> };

export const NO_PANEL = -1;
export const UNSEEN = Number.NEGATIVE_INFINITY;
/** A reporting limit that is no mass fraction of the whole food, such as one in mg/L. */
export const NOT_BY_WEIGHT = Number.POSITIVE_INFINITY;
/** Bounds the search where each sample has reporting limits of its own. */
const MOST_VARIANTS = 1000;

export function panelAt({ starts, tests }: Panels, panel: number): Panel {
  const [from, to] = [starts[panel], starts[panel + 1]];
  return {
    analyte: tests.analyte.subarray(from, to),
    reportingLimit: tests.reportingLimit.subarray(from, to),
    limit: tests.limit.subarray(from, to),
  };
}

interface KeptPanel {
  number: number;
  analyte: Int32Array;
  reportingLimit: Float64Array;
  limit: Float64Array;
}

function agree(kept: KeptPanel, { analyte, reportingLimit, limit }: Panel): boolean {
  if (kept.analyte.length !== analyte.length) return false;
  for (let test = 0; test < analyte.length; test++) {
    if (kept.analyte[test] !== analyte[test]) return false;
    if (kept.limit[test] === UNSEEN || limit[test] === UNSEEN) continue;
    if (!Object.is(kept.limit[test], limit[test]) || !Object.is(kept.reportingLimit[test], reportingLimit[test]))
      return false;
  }
  return true;
}

export class PanelsBuilder {
  readonly #kept: KeptPanel[] = [];
  readonly #byAnalytes = new Map<number, KeptPanel[]>();

  /** The number of a panel that agrees with this one. `panel` is copied, so the caller may reuse its arrays. */
  numberOf(panel: Panel): number {
    let hash = 0;
    for (let test = 0; test < panel.analyte.length; test++) hash = (Math.imul(hash, 31) + panel.analyte[test]!) | 0;
    if (!this.#byAnalytes.has(hash)) this.#byAnalytes.set(hash, []);
    const variants = this.#byAnalytes.get(hash)!;
    const kept = variants.findLast((variant) => agree(variant, panel));
    if (!kept) {
      if (variants.length === MOST_VARIANTS) variants.shift();
      variants.push({
        number: this.#kept.length,
        analyte: Int32Array.from(panel.analyte),
        reportingLimit: Float64Array.from(panel.reportingLimit),
        limit: Float64Array.from(panel.limit),
      });
      return this.#kept.push(variants.at(-1)!) - 1;
    }
    for (let test = kept.limit.indexOf(UNSEEN); test >= 0; test = kept.limit.indexOf(UNSEEN, test + 1)) {
      kept.limit[test] = panel.limit[test]!;
      kept.reportingLimit[test] = panel.reportingLimit[test]!;
    }
    return kept.number;
  }

  build(ofSample: Int32Array): Panels {
    const starts = new Int32Array(this.#kept.length + 1);
    for (const { number, analyte } of this.#kept) starts[number + 1] = starts[number]! + analyte.length;
    const length = starts.at(-1)!;
    const tests = {
      analyte: new Int32Array(length),
      reportingLimit: new Float64Array(length),
      limit: new Float64Array(length),
    };
    for (const panel of this.#kept) {
      for (const name of ['analyte', 'reportingLimit', 'limit'] as const) {
        tests[name].set(panel[name], starts[panel.number]);
      }
    }
    return { ofSample, starts, tests };
  }
}

export const hasNonDetects = ({ panels }: SampleTable, row: number) => panels.ofSample[row] !== NO_PANEL;

/** How many analytes the sample lists, with its non-detects. */
export function analyteCount({ panels, resultStarts }: SampleTable, row: number): number {
  const panel = panels.ofSample[row]!;
  if (panel === NO_PANEL) return resultStarts[row + 1]! - resultStarts[row]!;
  return panels.starts[panel + 1]! - panels.starts[panel]!;
}

/** Visits the sample's non-detects, as indexes into `panels.tests`. To count them in many samples, use `countNonDetects`. */
export function forEachNonDetect(table: SampleTable, row: number, visit: (test: number) => void): void {
  const { ofSample, starts, tests } = table.panels;
  const panel = ofSample[row]!;
  if (panel === NO_PANEL) return;
  const end = table.resultStarts[row + 1]!;
  for (let test = starts[panel]!, result = table.resultStarts[row]!; test < starts[panel + 1]!; test++) {
    if (result < end && table.analytes.codes[result] === tests.analyte[test]) result++;
    else visit(test);
  }
}

/** For each test: in how many of these samples it is a non-detect. The work grows with samples and findings only. */
export function countNonDetects(table: SampleTable, include: (row: number) => boolean = () => true): Int32Array {
  const { ofSample, starts, tests } = table.panels;
  const counts = new Int32Array(tests.analyte.length);
  const samples = new Int32Array(starts.length - 1);
  for (let row = 0; row < table.count; row++) {
    const panel = ofSample[row]!;
    if (panel === NO_PANEL || !include(row)) continue;
    samples[panel]!++;
    for (
      let result = table.resultStarts[row]!, test = starts[panel]!;
      result < table.resultStarts[row + 1]!;
      result++
    ) {
      test = tests.analyte.indexOf(table.analytes.codes[result]!, test);
      counts[test]!--;
    }
  }
  for (const [panel, count] of samples.entries()) {
    for (let test = starts[panel]!; test < starts[panel + 1]!; test++) counts[test]! += count;
  }
  return counts;
}
