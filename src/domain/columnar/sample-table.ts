import { memoise, memoiseByNames } from '../../text/memo.ts';
import { dayNumber, lastDayOf } from '../dates.ts';
import { STRATEGIES, VERDICTS } from '../records.ts';
import { isNonDetect } from '../results/judgement.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import { deriveAttributes } from '../samples/derived.ts';
import type { JudgedResult, JudgedSample, Rules } from '../samples/rules.ts';
import { type IndexedIds, indexIds, lookUpId } from './id-index.ts';
import { NO_PANEL, NOT_BY_WEIGHT, type Panels, PanelsBuilder, UNSEEN } from './panels.ts';

export const MISSING = -1;
export const PASS = VERDICTS.indexOf('pass');
export const FAIL = VERDICTS.indexOf('fail');
export const UNJUDGED = VERDICTS.indexOf('unjudged');
const FAILURES_ONLY = STRATEGIES.indexOf('failures-only');
const FOLLOW_UP = STRATEGIES.indexOf('follow-up');

/** Each cell is an index into `values`, or MISSING. */
export interface Column {
  values: AttributeValue[];
  codes: Int32Array;
}

/**
 * Judged samples as flat arrays, which are small and quick to scan and to send between threads.
 * A sample's id and results run from its start to the next sample's. Its non-detects are not among those results, but
 * in its panel.
 */
export interface SampleTable extends IndexedIds {
  count: number;
  samples: {
    day: Int32Array;
    /** Later than `day` where only a month or a year was written. */
    lastDay: Int32Array;
    /** When the results were known: `reportedOn`, or the sampling date where that is missing or later. */
    knownDay: Int32Array;
    dateIsDefault: Uint8Array;
    verdict: Uint8Array;
    strategy: Uint8Array;
    needsReview: Uint8Array;
    /** Every result, where the table keeps only the gravest for each analyte. */
    resultCount: Int32Array;
  };
  /** As spelled, by the key of the attribute's name. */
  attributes: Map<string, Column>;
  derived: Map<string, Column>;
  resultStarts: Int32Array;
  /** The codes are the results'. The values are the panels' too. */
  analytes: Column;
  /** As in `Judgement`, with NaN for null. */
  results: {
    verdict: Uint8Array;
    closeness: Float64Array;
    amount: Float64Array;
    exceedance: Float64Array;
    limit: Float64Array;
    isMassFraction: Uint8Array;
  };
  panels: Panels;
}

export function idAt({ ids, idStarts }: SampleTable, row: number): string {
  return ids.slice(idStarts[row], idStarts[row + 1]);
}

/** MISSING if the table has no such sample. */
export function findRow(table: SampleTable, id: string): number {
  return lookUpId(table, id) ?? MISSING;
}

/** False of a sample that is listed only because it failed, or was taken only because another did. */
export function isRepresentative({ samples }: SampleTable, row: number): boolean {
  return samples.strategy[row] !== FAILURES_ONLY && samples.strategy[row] !== FOLLOW_UP;
}

/** Whether the sample counts in rates and weights. */
export function isRated(table: SampleTable, row: number): boolean {
  return table.samples.verdict[row] !== UNJUDGED && isRepresentative(table, row);
}

/** False of a result that is unreadable, or exactly at its LOD. Like a non-detect, it has no effect on any score. */
export function isDetection({ results }: SampleTable, result: number): boolean {
  return results.closeness[result] !== 0;
}

/** Tests for the samples of a period. One with only a month or a year is in it only if all of that is. */
export function takenIn({ samples: { day, lastDay } }: SampleTable, { from, to }: { from: number; to: number }) {
  return (row: number) => day[row]! >= from && lastDay[row]! <= to;
}

/** The newest sampling day. A date in the future is a typing error, and must not make every other sample old. */
export function newestUpTo({ samples }: SampleTable, today: number): number {
  return samples.day.findLast((day) => day <= today + 1) ?? today;
}

export function countOf(codes: Uint8Array | Int32Array, wanted: number): number {
  let count = 0;
  for (let index = 0; index < codes.length; index++) if (codes[index] === wanted) count++;
  return count;
}

export function totalsOf({ count, samples }: SampleTable) {
  const results = samples.resultCount.reduce((sum, each) => sum + each, 0);
  return { samples: count, results, failing: countOf(samples.verdict, FAIL) };
}

export class ColumnBuilder {
  readonly column: Column;
  readonly #codes = new Map<AttributeValue, number>();
  /** The code that was last asked for, and is often asked for next. */
  #last = 0;

  constructor(length: number) {
    this.column = { values: [], codes: new Int32Array(length).fill(MISSING) };
  }

  codeOf(value: AttributeValue): number {
    if (this.column.values[this.#last] === value) return this.#last;
    let code = this.#codes.get(value);
    if (code === undefined) {
      code = this.column.values.push(value) - 1;
      this.#codes.set(value, code);
    }
    this.#last = code;
    return code;
  }

  set(row: number, value: AttributeValue): void {
    this.column.codes[row] = this.codeOf(value);
  }
}

function startsOf(count: number, lengthAt: (row: number) => number): Int32Array {
  const starts = new Int32Array(count + 1);
  for (let row = 0; row < count; row++) starts[row + 1] = starts[row]! + lengthAt(row);
  return starts;
}

function columnsOf(rows: Record<string, AttributeValue | null>[], keyOf: (name: string) => string) {
  const builders = new Map<string, ColumnBuilder>();
  const buildersOf = memoiseByNames((names) =>
    names.map(keyOf).map((key) => builders.get(key) ?? builders.set(key, new ColumnBuilder(rows.length)).get(key)!),
  );
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row]!;
    const own = buildersOf(cells);
    let at = 0;
    for (const name in cells) {
      const value = cells[name]!;
      if (value !== null) own[at]!.set(row, value);
      at++;
    }
  }
  return new Map([...builders].flatMap(([key, { column }]) => (column.values.length > 0 ? [[key, column]] : [])));
}

function filled<Item, Values extends Int32Array | Uint8Array | Float64Array>(
  Type: new (length: number) => Values,
  items: readonly Item[],
  read: (item: Item) => number,
): Values {
  const values = new Type(items.length);
  for (let index = 0; index < items.length; index++) values[index] = read(items[index]!);
  return values;
}

const dayOf = memoise(dayNumber);
const isFinding = ({ judgement }: JudgedResult) => !isNonDetect(judgement);

function reportingLimitOf({ judgement: { reportingLimit, isMassFraction } }: JudgedResult): number {
  if (reportingLimit === null) return Number.NaN;
  return isMassFraction ? reportingLimit : NOT_BY_WEIGHT;
}

/** `tested` has each sample's results, one for each analyte. */
function panelsOf(tested: JudgedResult[][], analytes: ColumnBuilder): Panels {
  const panels = new PanelsBuilder();
  let above: JudgedResult[] = [];
  const panel = { analyte: [] as number[], limit: [] as number[], reportingLimit: [] as number[] };
  const ofSample = filled(Int32Array, tested, (results) => {
    if (results.every(isFinding)) return NO_PANEL;
    for (let test = 0; test < results.length; test++) {
      const result = results[test]!;
      if (result === above[test]) continue;
      panel.analyte[test] = analytes.codeOf(result.analyte.name);
      panel.limit[test] = isFinding(result) ? UNSEEN : (result.judgement.limit ?? Number.NaN);
      panel.reportingLimit[test] = isFinding(result) ? UNSEEN : reportingLimitOf(result);
    }
    for (const column of Object.values(panel)) column.length = results.length;
    above = results;
    return panels.numberOf(panel);
  });
  return panels.build(ofSample);
}

export function buildTable(samples: readonly JudgedSample[], rules: Rules): SampleTable {
  const entries = samples.map((sample) => sample.entry);
  const gravest = samples.map((sample) => sample.gravest);
  const results: JudgedResult[] = [];
  const resultStarts = new Int32Array(samples.length + 1);
  for (let row = 0; row < samples.length; row++) {
    const own = gravest[row]!;
    for (let at = 0; at < own.length; at++) if (isFinding(own[at]!)) results.push(own[at]!);
    resultStarts[row + 1] = results.length;
  }
  const day = filled(Int32Array, entries, (entry) => dayOf(entry.sampledOn));
  const analytes = new ColumnBuilder(results.length);
  for (let index = 0; index < results.length; index++) analytes.set(index, results[index]!.analyte.name);
  const written = entries.map((entry) => entry.attributes);
  const derived = entries.map((entry) => deriveAttributes(entry, rules.attributes));
  const ids = {
    ids: entries.map((entry) => entry.id).join(''),
    idStarts: startsOf(samples.length, (row) => entries[row]!.id.length),
  };
  return {
    count: samples.length,
    ...ids,
    idSlots: indexIds(ids),
    samples: {
      day,
      lastDay: day.map((sampled, row) => {
        const { sampledOn, sampledOnPrecision } = entries[row]!;
        return sampledOnPrecision ? lastDayOf(sampledOn, sampledOnPrecision) : sampled;
      }),
      knownDay: day.map((sampled, row) => {
        const { reportedOn } = entries[row]!;
        return reportedOn ? Math.max(sampled, dayOf(reportedOn)) : sampled;
      }),
      dateIsDefault: filled(Uint8Array, entries, (entry) => Number(entry.dateIsDefault === true)),
      verdict: filled(Uint8Array, samples, (sample) => VERDICTS.indexOf(sample.verdict)),
      strategy: filled(Uint8Array, entries, (entry) => STRATEGIES.indexOf(entry.strategy ?? 'routine')),
      needsReview: filled(Uint8Array, samples, (sample) => Number(sample.review !== null)),
      resultCount: filled(Int32Array, samples, (sample) => sample.results.length),
    },
    attributes: columnsOf(written, rules.attributes.key),
    derived: columnsOf(derived, (name) => name),
    resultStarts,
    analytes: analytes.column,
    results: {
      verdict: filled(Uint8Array, results, ({ judgement }) => VERDICTS.indexOf(judgement.verdict)),
      closeness: filled(Float64Array, results, ({ judgement }) => judgement.closeness ?? Number.NaN),
      amount: filled(Float64Array, results, ({ judgement }) => judgement.amount ?? Number.NaN),
      exceedance: filled(Float64Array, results, ({ judgement }) => judgement.exceedance),
      limit: filled(Float64Array, results, ({ judgement }) => judgement.limit ?? Number.NaN),
      isMassFraction: filled(Uint8Array, results, ({ judgement }) => Number(judgement.isMassFraction)),
    },
    panels: panelsOf(gravest, analytes),
  };
}
