import { withRoom } from '../../numeric/arrays.ts';
import { PairNumbers } from '../../numeric/pair-numbers.ts';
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

export const panelAt = (panels: Panels, panel: number) => panelsBetween(panels, panel, panel + 1);

function panelsBetween({ starts, tests }: Panels, first: number, end: number): Panels['tests'] {
  const [from, to] = [starts[first], starts[end]];
  return {
    analyte: tests.analyte.subarray(from, to),
    reportingLimit: tests.reportingLimit.subarray(from, to),
    limit: tests.limit.subarray(from, to),
  };
}

function copyOf({ analyte, reportingLimit, limit }: Panels['tests']): Panels['tests'] {
  return { analyte: analyte.slice(), reportingLimit: reportingLimit.slice(), limit: limit.slice() };
}

export class PanelsBuilder {
  readonly #starts = [0];
  #tests: Panels['tests'] = {
    analyte: new Int32Array(),
    reportingLimit: new Float64Array(),
    limit: new Float64Array(),
  };
  /** Panels with the same hash of their analytes form a chain, newest first. */
  readonly #chains = new PairNumbers();
  readonly #newest: number[] = [];
  readonly #older: number[] = [];

  /** It starts with the first `count` of the `earlier` panels, whose analytes `recode` renumbers. */
  constructor(earlier?: Panels, count = 0, recode = (analyte: number) => analyte) {
    if (!earlier) return;
    this.#tests = copyOf(panelsBetween(earlier, 0, count));
    const { analyte } = this.#tests;
    for (let test = 0; test < analyte.length; test++) analyte[test] = recode(analyte[test]!);
    for (let panel = 0; panel < count; panel++) this.#endPanel(earlier.starts[panel + 1]!);
  }

  /** The number of a panel that agrees with this one. `panel` is copied, so the caller may reuse its arrays. */
  numberOf(panel: Panel): number {
    let kept = this.#newest[this.#chainOf(panel.analyte, 0, panel.analyte.length)]!;
    for (let tried = 0; kept !== NO_PANEL && tried < MOST_VARIANTS; tried++, kept = this.#older[kept]!) {
      if (!this.#agrees(kept, panel)) continue;
      const { limit, reportingLimit } = this.#tests;
      for (let test = 0, at = this.#starts[kept]!; test < panel.analyte.length; test++, at++) {
        if (limit[at] !== UNSEEN) continue;
        limit[at] = panel.limit[test]!;
        reportingLimit[at] = panel.reportingLimit[test]!;
      }
      return kept;
    }
    const start = this.#starts.at(-1)!;
    const end = start + panel.analyte.length;
    for (const name of ['analyte', 'reportingLimit', 'limit'] as const) {
      const column = withRoom(this.#tests[name], end);
      column.set(panel[name], start);
      this.#tests[name] = column as never;
    }
    return this.#endPanel(end);
  }

  #chainOf(analytes: ArrayLike<number>, from: number, to: number): number {
    let hash = 0;
    for (let test = from; test < to; test++) hash = (Math.imul(hash, 1021) + analytes[test]!) | 0;
    const chain = this.#chains.numberOf(hash, to - from);
    if (chain === this.#newest.length) this.#newest.push(NO_PANEL);
    return chain;
  }

  #agrees(number: number, { analyte, reportingLimit, limit }: Panel): boolean {
    const [kept, start] = [this.#tests, this.#starts[number]!];
    if (this.#starts[number + 1]! - start !== analyte.length) return false;
    for (let test = 0, at = start; test < analyte.length; test++, at++) {
      if (kept.analyte[at] !== analyte[test]) return false;
      if (kept.limit[at] === UNSEEN || limit[test] === UNSEEN) continue;
      if (!Object.is(kept.limit[at], limit[test]) || !Object.is(kept.reportingLimit[at], reportingLimit[test]))
        return false;
    }
    return true;
  }

  /** Gives the number of the panel whose tests have just been written. */
  #endPanel(end: number): number {
    const number = this.#older.length;
    const chain = this.#chainOf(this.#tests.analyte, this.#starts[number]!, end);
    this.#older.push(this.#newest[chain]!);
    this.#newest[chain] = number;
    this.#starts.push(end);
    return number;
  }

  build(ofSample: Int32Array): Panels {
    const panels = { ofSample, starts: new Int32Array(this.#starts), tests: this.#tests };
    return { ...panels, tests: copyOf(panelsBetween(panels, 0, this.#older.length)) };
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
