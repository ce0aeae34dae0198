import { sharedArray } from '../../numeric/arrays.ts';
import type { Dataset, Earlier, MergedColumn } from '../columnar/dataset.ts';
import { orderRows } from '../columnar/row-order.ts';
import { MISSING, type SampleTable } from '../columnar/sample-table.ts';
import type { Dose } from '../reference/tables.ts';
import type { Rules } from '../samples/rules.ts';
import { type AcuteFigures, acuteFigures, HARM_STATUSES, harmRank, shareOfArfd, withoutFigures } from './acute.ts';
import { type Intake, worstIntake } from './intake.ts';

/** The harm of a dataset's results and samples. Figures are NaN where there are none. */
export interface HarmColumns {
  /** By the analyte's code. */
  doses: (Dose | null)[];
  results: {
    /** An index into HARM_STATUSES. */
    status: Uint8Array;
    gramsToArfd: Float64Array;
    percentOfArfd: Float64Array;
    /** As `shareOfArfd`: from 1, the result reaches the ARfD. */
    share: Float64Array;
  };
  samples: {
    /** The worst result, or MISSING if nothing was found. */
    worst: Int32Array;
    /** As `harmRank`, or -1 if nothing was found. */
    rank: Float64Array;
  };
  /** Rows by rising rank. Equal ranks keep the table's order. */
  order: Int32Array;
}

type Merged = Omit<Dataset, 'harm' | 'scope'>;

export const foodAttributes = ({ attributes }: Pick<Dataset, 'attributes'>, rules: Rules) =>
  rules.attributes.playing(
    attributes.filter(({ derived }) => !derived),
    'food',
  );

/** Reads what `of` makes of a sample's most specific food that it makes anything of. It is asked once for each food. */
export function byFood<Found>(
  dataset: Pick<Dataset, 'attributes'>,
  rules: Rules,
  of: (attributeKey: string, food: string) => Found | null,
): (row: number) => Found | null {
  const columns = foodAttributes(dataset, rules).map((column) => ({
    ...column,
    known: new Map<number, Found | null>(),
  }));
  return (row) => {
    for (const { key, values, codes, known } of columns) {
      const code = codes[row]!;
      if (code === MISSING) continue;
      if (!known.has(code)) known.set(code, of(key, String(values[code])));
      const found = known.get(code)!;
      if (found !== null) return found;
    }
    return null;
  };
}

export const intakeReader = (dataset: Pick<Dataset, 'attributes'>, rules: Rules): ((row: number) => Intake | null) =>
  byFood(dataset, rules, (key, food) => worstIntake(rules.portionsOf, key, food));

/** Null where the result has no amount that is a mass fraction. */
export function mgPerKgAt({ results }: SampleTable, result: number): number | null {
  return results.isMassFraction[result] && results.amount[result]! > 0 ? results.amount[result]! : null;
}

/** A result that has no figure shows a substance only if it says so, as "detected" or a failure does. */
export const showsSubstance = (amount: number | null, closeness: number | null) => amount! > 0 || closeness! > 0;

export function figuresAt({ results }: HarmColumns, result: number): AcuteFigures {
  const orNull = (figure: number) => (Number.isNaN(figure) ? null : figure);
  return {
    status: HARM_STATUSES[results.status[result]!]!,
    gramsToArfd: orNull(results.gramsToArfd[result]!),
    percentOfArfd: orNull(results.percentOfArfd[result]!),
    reachesArfd: results.share[result]! >= 1,
  };
}

export const isFoundAt = ({ results }: SampleTable, result: number) =>
  showsSubstance(results.amount[result]!, results.closeness[result]!);

function showsAlike(before: MergedColumn, now: MergedColumn): boolean {
  const shown = new Map(before.keys.map((key, code) => [key, before.values[code]]));
  return now.keys.every((key, code) => (shown.get(key) ?? now.values[code]) === now.values[code]);
}

/** Doses and portions are found by the names that are shown, and new samples can make another spelling the commonest. */
function keepsNames(before: Merged, now: Merged, rules: Rules): boolean {
  const [foodsBefore, foods] = [foodAttributes(before, rules), foodAttributes(now, rules)];
  const layoutOf = (attributes: typeof foods) => JSON.stringify(attributes.map(({ key, type }) => [key, type]));
  return (
    layoutOf(foodsBefore) === layoutOf(foods) &&
    foods.every((food, index) => showsAlike(foodsBefore[index]!, food)) &&
    showsAlike(before.analytes, now.analytes)
  );
}

/** Null where no doses are loaded. The figures of `earlier` rows are copied. */
export function harmColumns(dataset: Merged, rules: Rules, earlier?: Earlier): HarmColumns | null {
  if (!rules.reference.doses) return null;
  const { table, analytes } = dataset;
  const doses = analytes.values.map((name) => rules.doseOf(String(name)));
  const intakeAt = intakeReader(dataset, rules);
  const figures = () => sharedArray(Float64Array, analytes.codes.length);
  const status = sharedArray(Uint8Array, analytes.codes.length);
  const results = { status, gramsToArfd: figures(), percentOfArfd: figures(), share: figures() };
  const samples = { worst: sharedArray(Int32Array, table.count), rank: sharedArray(Float64Array, table.count) };

  function assess(row: number): void {
    samples.worst[row] = MISSING;
    samples.rank[row] = -1;
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      const isFound = isFoundAt(table, result);
      const figures = isFound
        ? acuteFigures(doses[analytes.codes[result]!]!, mgPerKgAt(table, result), intakeAt(row))
        : withoutFigures('unknown');
      status[result] = HARM_STATUSES.indexOf(figures.status);
      results.gramsToArfd[result] = figures.gramsToArfd ?? Number.NaN;
      results.percentOfArfd[result] = figures.percentOfArfd ?? Number.NaN;
      results.share[result] = shareOfArfd(figures) ?? Number.NaN;
      const rank = harmRank(figures);
      if (!isFound || rank <= samples.rank[row]!) continue;
      samples.worst[row] = result;
      samples.rank[row] = rank;
    }
  }

  function copy({ table: { resultStarts }, harm }: Dataset, start: number, end: number, at: number): void {
    const [first, to] = [resultStarts[start]!, table.resultStarts[at]!];
    for (const name of Object.keys(results) as (keyof typeof results)[]) {
      results[name].set(harm!.results[name].subarray(first, resultStarts[end]), to);
    }
    samples.rank.set(harm!.samples.rank.subarray(start, end), at);
    const { worst } = harm!.samples;
    for (let row = start; row < end; row++)
      samples.worst[at++] = worst[row] === MISSING ? MISSING : worst[row]! + to - first;
  }

  if (!earlier || !keepsNames(earlier.dataset, dataset, rules)) {
    for (let row = 0; row < table.count; row++) assess(row);
    return { doses, results, samples, order: orderRows(samples.rank) };
  }
  const { picks } = earlier;
  picks.forEach((source, start, end, at) => {
    if (source === 0) copy(earlier.dataset, start, end, at);
    else for (let row = at; row < at + end - start; row++) assess(row);
  });
  return { doses, results, samples, order: orderRows(samples.rank, { order: earlier.dataset.harm!.order, picks }) };
}
