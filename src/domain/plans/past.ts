import { spreadIndices } from '../../numeric/matrices.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, isRepresentative, MISSING, UNJUDGED } from '../columnar/sample-table.ts';
import { isoDate } from '../dates.ts';
import type { LimitHistory } from '../limit-history/history.ts';
import type { SampleEntry } from '../records.ts';

/** What a segment's samples have shown, up to a plan's date. */
export interface Past {
  /** In order of date. */
  rows: number[];
  judged: number;
  failures: number;
  /** Under the limits in force on the plan's date. */
  failuresNow: number;
  /** Samples that pass under those limits, and yet reach the acute reference dose. */
  acute: number;
  /** `judged` and `acute`, faded by age. */
  evidence: number;
  acuteEvidence: number;
}

export const RECENT_DAYS = 730;
const EVIDENCE_HALF_LIFE_DAYS = 240;

export const noPast = (): Past => ({
  rows: [],
  judged: 0,
  failures: 0,
  failuresNow: 0,
  acute: 0,
  evidence: 0,
  acuteEvidence: 0,
});

/** By segment. One with no samples has no entry. */
export function pastsOf(
  { table, harm }: Dataset,
  limits: LimitHistory,
  segmentOf: (row: number) => number | undefined,
  day: number,
): (Past | undefined)[] {
  const pasts: Past[] = [];
  const { day: days, verdict } = table.samples;
  for (let row = 0; row < table.count && days[row]! <= day; row++) {
    const segment = isRepresentative(table, row) ? segmentOf(row) : undefined;
    if (segment === undefined) continue;
    pasts[segment] ??= noPast();
    const past = pasts[segment];
    past.rows.push(row);
    if (verdict[row] === UNJUDGED) continue;
    const weight = 2 ** ((days[row]! - day) / EVIDENCE_HALF_LIFE_DAYS);
    const failsNow = limits.failsOn(row, day);
    const isAcute = !failsNow && harm !== null && harm.results.share[harm.samples.worst[row]!]! >= 1;
    past.judged++;
    past.failures += Number(verdict[row] === FAIL);
    past.failuresNow += Number(failsNow);
    past.acute += Number(isAcute);
    past.evidence += weight;
    past.acuteEvidence += isAcute ? weight : 0;
  }
  return pasts;
}

function latestRows({ table }: Dataset, { rows }: Past): number[] {
  const { day } = table.samples;
  return rows.filter((row) => day[row]! > day[rows.at(-1)!]! - RECENT_DAYS);
}

/** The calendar years of the samples that stand in for a segment. */
export function yearsSampled(dataset: Dataset, past: Past): number {
  const days = new Set(latestRows(dataset, past).map((row) => dataset.table.samples.day[row]!));
  return new Set([...days].map((day) => isoDate(day).slice(0, 4))).size;
}

/**
 * Up to `most` of a segment's last two years of samples, as if each were taken again in the same month of the plan. Their
 * mean forecast is the segment's. `month` is an index into `months`, or -1 if the plan has no such month.
 */
export function standInsFor(dataset: Dataset, past: Past, most: number, date: string, months: string[]) {
  const { day } = dataset.table.samples;
  const latest = latestRows(dataset, past);
  const written = dataset.attributes.filter(({ derived }) => !derived);
  return spreadIndices(latest.length, most).map((index) => {
    const row = latest[index]!;
    const cells = written.flatMap(({ name, values, codes }) =>
      codes[row] === MISSING ? [] : [[name, values[codes[row]!]]],
    );
    const ofYear = isoDate(day[row]!).slice(4, 7);
    const month = months.findIndex((one) => one.endsWith(ofYear));
    const sampledOn = month > 0 ? `${months[month]}-01` : date;
    const entry: SampleEntry = { id: '', sampledOn, attributes: Object.fromEntries(cells), results: [] };
    return { entry, month };
  });
}
