import type { Dataset } from '../columnar/dataset.ts';
import { FAIL, idAt } from '../columnar/sample-table.ts';
import type { Rules } from '../samples/rules.ts';
import { type AcuteFigures, HARM_STATUSES, type HarmStatus, harmRank } from './acute.ts';
import { byFood, figuresAt, isFoundAt } from './columns.ts';

/** One analyte in one food, where it reached the ARfD or has no safe dose. The figures are its worst result's. */
export interface Concern extends AcuteFigures {
  food: string | null;
  analyte: string;
  samples: number;
  /** Those whose result for this analyte does not fail. */
  notFailing: number;
  worstSample: string;
}

const NO_SAFE_DOSE = HARM_STATUSES.indexOf('no-safe-dose');

/** Counts the harm in some samples, and lists the concerns from the gravest. */
export function summariseHarm(dataset: Dataset, rules: Rules, include: (row: number) => boolean) {
  const { table, analytes, harm } = dataset;
  const samples = { all: 0, aboveArfd: 0, aboveArfdNotFailing: 0, aboveArfdWithoutPortion: 0, noSafeDose: 0 };
  const findings = Object.fromEntries(HARM_STATUSES.map((status) => [status, 0])) as Record<HarmStatus, number>;
  const concerns = new Map<string, Concern>();
  const foodAt = byFood(dataset, rules, (_, food) => food);

  function note(row: number, result: number, figures: AcuteFigures) {
    const [food, analyte] = [foodAt(row), String(analytes.values[analytes.codes[result]!])];
    const key = `${food}\0${analyte}`;
    const worst = { ...figures, worstSample: idAt(table, row) };
    const concern = concerns.get(key) ?? { food, analyte, samples: 0, notFailing: 0, ...worst };
    concerns.set(key, concern);
    if (harmRank(figures) >= harmRank(concern)) Object.assign(concern, worst);
    concern.samples++;
    if (table.results.verdict[result] !== FAIL) concern.notFailing++;
  }

  for (let row = 0; row < table.count; row++) {
    if (!include(row)) continue;
    let [isAbove, hasPortion, hasNoSafeDose] = [false, false, false];
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      if (!isFoundAt(table, result)) continue;
      findings[harm ? HARM_STATUSES[harm.results.status[result]!]! : 'unknown']++;
      if (!harm) continue;
      if (harm.results.share[result]! >= 1) isAbove = true;
      else if (harm.results.status[result] === NO_SAFE_DOSE) hasNoSafeDose = true;
      else continue;
      const figures = figuresAt(harm, result);
      hasPortion ||= figures.percentOfArfd !== null;
      note(row, result, figures);
    }
    samples.all++;
    samples.aboveArfd += Number(isAbove);
    samples.aboveArfdNotFailing += Number(isAbove && table.samples.verdict[row] !== FAIL);
    samples.aboveArfdWithoutPortion += Number(isAbove && !hasPortion);
    samples.noSafeDose += Number(hasNoSafeDose);
  }
  const gravestFirst = [...concerns.values()].sort((a, b) => harmRank(b) - harmRank(a) || b.samples - a.samples);
  return { samples, findings, concerns: gravestFirst };
}
