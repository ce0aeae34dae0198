// `limit`: a limit has changed, and that alters the verdict of recent samples.
import { type Message, say, together } from '../../../messages/index.ts';
import { findRow, idAt, isRated, MISSING } from '../../columnar/sample-table.ts';
import { isoDate } from '../../dates.ts';
import type { LimitChange } from '../../limit-history/history.ts';
import type { Sighting } from '../../limit-history/periods.ts';
import { createTableReader } from '../../limit-history/sightings.ts';
import type { JudgedResult } from '../../samples/rules.ts';
import { type AlertCandidate, blankReport, type Report } from '../candidate.ts';
import type { AlertKind, Detection, Scan } from './kind.ts';
import { percent, placeOf } from './wording.ts';

interface LimitCandidate extends AlertCandidate {
  /** Where the old and the new limit are written: in a sample, or in the table on a day. */
  sources: [old: string | number, current: string | number];
}

/** Recent samples are the food's last year of them before the change, which may be long ago if foods take turns. */
const YEAR = 365;
/** A limit seen on fewer days may be another product's under the same name, unless this many verdicts turn on it. */
const [LEAST_DAYS, LEAST_TURNED] = [3, 10];

/** `rows` are the food's rated samples, in order. */
function candidateOf({ dataset, limits }: Scan, change: LimitChange, rows: number[]): LimitCandidate | [] {
  const { table, analytes } = dataset;
  const { food, analyte, day, before, after } = change;
  const dayOf = (row: number) => table.samples.day[row]!;
  function failsOn(row: number, on: number): boolean {
    const result = analytes.codes.subarray(table.resultStarts[row], table.resultStarts[row + 1]).indexOf(analyte);
    return result >= 0 && limits.resultFailsOn(row, table.resultStarts[row]! + result, on);
  }
  const turns = (row: number) => failsOn(row, day - 1) !== failsOn(row, day);
  const earlier = rows.filter((row) => dayOf(row) < day);
  const recent = earlier.filter((row) => dayOf(row) > dayOf(earlier.at(-1)!) - YEAR);
  const since = rows.filter((row) => dayOf(row) >= day && dayOf(row) < day + YEAR && failsOn(row, day) && turns(row));
  const turned = [...recent.filter(turns), ...since];
  const isSure = before.days >= LEAST_DAYS || turned.length >= LEAST_TURNED || after.first.row === null;
  if (recent.length === 0 || turned.length === 0 || !isSure) return [];

  const [failingBefore, failingAfter] = [day - 1, day].map((on) => recent.filter((row) => failsOn(row, on)).length);
  const shown = after.first.row;
  const evidence = [...new Set(shown === null ? turned : [...turned, shown])];
  const foodName = food === MISSING ? null : limits.foods!.values[food]!;
  const sourceOf = (sighting: Sighting) => (sighting.row === null ? sighting.day : idAt(table, sighting.row));
  return {
    subject: JSON.stringify([limits.foods?.keys[food], analytes.keys[analyte], before.limit, after.limit]),
    report: {
      ...blankReport('limit', isoDate(day)),
      segment: { ...(foodName !== null && { [limits.foods!.name]: foodName }), analyte: analytes.values[analyte]! },
      food: foodName,
      since: isoDate(dayOf(recent[0]!)),
      lastOn: isoDate(dayOf(recent.at(-1)!)),
      observed: Number((failingAfter! / recent.length).toPrecision(4)),
      expected: Number((failingBefore! / recent.length).toPrecision(4)),
      samples: recent.length,
      limitChange: {
        direction: after.limit < before.limit ? 'lowered' : 'raised',
        from: String(before.limit),
        to: String(after.limit),
        source: shown === null ? 'table' : 'records',
        failingBefore: failingBefore!,
        failingAfter: failingAfter!,
        failingSince: since.length,
      },
    },
    samples: recent.map((row) => idAt(table, row)),
    evidence: evidence.map((row) => idAt(table, row)),
    series: [],
    knownDay: shown === null ? day : table.samples.knownDay[shown]!,
    sources: [sourceOf(before.last), sourceOf(after.first)],
  };
}

function find(scan: Scan) {
  const { table } = scan.dataset;
  const { limits } = scan;
  const rowsOf = new Map(limits.changes.map(({ food }) => [food, [] as number[]]));
  for (let row = 0; row < table.count; row++) {
    if (isRated(table, row) && !table.samples.dateIsDefault[row]) rowsOf.get(limits.foodOf(row))?.push(row);
  }
  const candidates = limits.changes.flatMap((change) => candidateOf(scan, change, rowsOf.get(change.food)!));
  // The same change may be made a second time.
  const times = new Map<string, number>();
  for (const candidate of candidates) {
    times.set(candidate.subject!, (times.get(candidate.subject!) ?? 0) + 1);
    candidate.subject += ` ${times.get(candidate.subject!)}`;
  }
  return { candidates };
}

function asWritten({ judged: { limit = '', limitUnit, unit } }: JudgedResult): string {
  return /\p{L}/u.test(limit) ? limit : `${limit} ${limitUnit ?? unit ?? ''}`.trim();
}

/** A table has its limits in base units. People know them as they were written. */
const complete: Detection['complete'] = async (candidate, read, { dataset, rules }) => {
  const { report, sources, samples } = candidate as LimitCandidate;
  const { key } = rules.nameAnalyte(String(report.segment.analyte));
  const written = [];
  for (const source of sources) {
    const result =
      typeof source === 'string'
        ? (await read(source)).results.find(({ analyte, judgement }) => analyte.key === key && judgement.limit !== null)
        : createTableReader(dataset, rules).judgedOn(
            findRow(dataset.table, samples[0]!),
            dataset.analytes.keys.indexOf(key),
            source,
          );
    written.push(asWritten(result!));
  }
  return { ...report, limitChange: { ...report.limitChange!, from: written[0]!, to: written[1]! } };
};

function message({ segment, raisedOn, since, lastOn, samples, observed, limitChange }: Report): Message {
  const { direction, from, to, source, failingBefore, failingAfter, failingSince } = limitChange!;
  const { analyte, ...food } = segment;
  const change = { analyte: String(analyte), place: placeOf(food), from, to };
  return together(
    say(direction === 'lowered' ? 'alert-limit-lowered' : 'alert-limit-raised', change),
    say(source === 'table' ? 'alert-limit-from-table' : 'alert-limit-from-records', { raisedOn }),
    failingAfter === failingBefore
      ? say('alert-limit-turns-none', { samples, since, lastOn })
      : say('alert-limit-share', { share: percent(observed), failingAfter, failingBefore, samples, since, lastOn }),
    failingSince > 0 && say('alert-limit-since', { count: failingSince }),
  );
}

export const limitKind: AlertKind = {
  message,
  // The change is the news. Failures that follow from it are what the alert foretold.
  detection: { find, newEvidence: () => [], opensFrom: [], isEvidence: () => true, complete },
};
