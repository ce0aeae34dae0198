import { idAt, MISSING } from '../../domain/columnar/sample-table.ts';
import type { ResultEntry } from '../../domain/records.ts';
import type { AnalyteName } from '../../domain/results/analytes.ts';
import { isNonDetect } from '../../domain/results/judgement.ts';
import { LEVELS } from '../../domain/risk/labels.ts';
import { closenessByRank, tierIndex } from '../../domain/risk/tiers.ts';
import type { JudgedResult, JudgedSample } from '../../domain/samples/rules.ts';
import type { Database } from '../../platform/database.ts';
import { FIELDS, WRITTEN_FIELDS, type WrittenMembers } from '../../reading/fields.ts';
import { statementsOf } from '../batches/entries.ts';
import { harmPresenter } from './harm.ts';
import type { View } from './views.ts';

/** What the program knows of an analyte: its merged name, and the amounts that rank a detection. */
type AnalyteLookup = (analyte: AnalyteName) => { name?: string; amounts?: number[] };

const WRITTEN_MEMBERS = WRITTEN_FIELDS.map((field) => FIELDS[field].member);

function writtenMembers(result: ResultEntry): WrittenMembers {
  const members: Record<string, unknown> = {};
  for (const member of WRITTEN_MEMBERS) members[member] = result[member] ?? null;
  return members as WrittenMembers;
}

function presentResult({ written, judged, analyte, judgement }: JudgedResult, lookUp: AnalyteLookup) {
  const { verdict, basis, closeness, amount, ratio, review } = judgement;
  const { name = analyte.name, amounts = [] } = lookUp(analyte);
  const isBlank = verdict === 'unjudged' && closeness === 0;
  return {
    analyte: name,
    analyteAsWritten: written.analyte,
    ...writtenMembers(written),
    limit: judged.limit ?? null,
    limitUnit: judged.limitUnit ?? null,
    limitFrom: judged.limitAnalyte ? ('table' as const) : judged.limit === undefined ? null : ('record' as const),
    verdictAsWritten: written.verdictText ?? written.verdict ?? null,
    verdict,
    basis,
    nonDetect: isNonDetect(judgement),
    tier: isBlank ? null : tierIndex(closeness ?? closenessByRank(amount!, amounts)) + 1,
    ratio,
    review,
  };
}

/** A sample as the API shows it, without the scores and merged values that need a view. */
export function presentRecord(
  { entry, verdict, basis, review, results }: JudgedSample,
  lookUp: AnalyteLookup = () => ({}),
) {
  return {
    id: entry.id,
    sampledOn: entry.sampledOn,
    sampledOnPrecision: entry.sampledOnPrecision ?? ('day' as const),
    reportedOn: entry.reportedOn ?? null,
    producedOn: entry.producedOn ?? null,
    producedOnPrecision: entry.producedOnPrecision ?? ('day' as const),
    shelfLife: entry.shelfLife ?? null,
    strategy: entry.strategy ?? 'routine',
    attributes: entry.attributes,

    verdict,
    basis,
    review,
    results: results.map((result) => presentResult(result, lookUp)),
  };
}

function valuesAt(attributes: View['dataset']['attributes'], row: number) {
  const given = attributes.filter(({ codes }) => codes[row] !== MISSING);
  return Object.fromEntries(given.map(({ name, values, codes }) => [name, values[codes[row]!]!]));
}

export type PresentedSample = Awaited<ReturnType<typeof presentSamples>>[number]['sample'];

/** Joins the view's rows with the text that is stored for them. */
export async function presentSamples(db: Database, view: Omit<View, 'byRisk'>, rows: number[]) {
  const { program, rules, dataset, scores, scheme } = view;
  const ids = rows.map((row) => idAt(dataset.table, row));
  const stored = await statementsOf(db, program, ids);
  // A result takes the commonest spelling of its name, and never another language's.
  const names = new Map(
    dataset.analytes.values.map((name) => [rules.nameAnalyte(String(name)).spellingKey, String(name)]),
  );
  const amounts = new Map(scheme?.analytes.map((analyte) => [analyte.spellingKey ?? analyte.key, analyte.amounts]));
  const stated = dataset.attributes.filter(({ derived }) => !derived);
  const derived = dataset.attributes.filter(({ derived }) => derived);
  const harmAt = harmPresenter(view);

  return rows.map((row, index) => {
    const statements = stored.get(ids[index]!)!;
    const judged = rules.judge(statements);
    const record = presentRecord(judged, ({ key, spellingKey }) => ({
      name: names.get(spellingKey),
      amounts: amounts.get(scheme?.mergesNames ? key : spellingKey),
    }));
    const harm = harmAt(row, judged);
    // Not a spread: on Node 20, a copy that gains members gets a hidden class of its own, which slows an export.
    const sample = Object.assign(record as Omit<typeof record, 'results' | 'attributes'>, {
      results: record.results.map((result, at) => Object.assign(result, { harm: harm.ofResults[at]! })),
      harm: harm.worst,
      attributes: valuesAt(stated, row),
      derived: valuesAt(derived, row),
      risk: scores?.risk[row] ?? null,
      prior: scores?.prior[row] ?? null,
      level: scores && LEVELS[scores.level[row]!]!,
      generation: program.generation,
    });
    return { sample, entry: judged.entry, statements };
  });
}
