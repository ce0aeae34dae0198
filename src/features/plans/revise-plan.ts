import { loadCommitChange, type Reactions } from '../../core/programs/changes.ts';
import { type Program, readRules } from '../../core/programs/repository.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { idAt } from '../../domain/columnar/sample-table.ts';
import { isoDate, today } from '../../domain/dates.ts';
import type { Line } from '../../domain/plans/plan.ts';
import type { Match } from '../../domain/plans/progress.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { addTo } from '../../numeric/lists.ts';
import type { Database } from '../../platform/database.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { type Authorship, revisePlan } from './changes.ts';
import { editPlan } from './edit.ts';
import { type ProgramNow, planNow } from './plan-now.ts';
import { readMatches } from './read-progress.ts';
import { type PlanRow, readAsked, readDraft, requireLatest } from './repository.ts';
import type { PlanEdit, Replanning } from './schemas.ts';

type Work = { program: Program; edit: PlanEdit } | (ProgramNow & { replanning: Replanning });

/** The lines that have samples, cut down to those. They keep the forecast that they were planned with. */
function takenLines({ table }: Dataset, matches: Match[]): Line[] {
  const monthsOf = new Map<Line, string[]>();
  for (const { row, line } of matches) if (line) addTo(monthsOf, line, isoDate(table.samples.day[row]!).slice(0, 7));
  return [...monthsOf].map(([line, months]) => ({
    ...line,
    samples: months.length,
    taken: true,
    months: [...new Set(months)].map((month) => ({ month, samples: months.filter((one) => one === month).length })),
  }));
}

async function planRest(db: Database, plan: PlanRow, input: ProgramNow & { replanning: Replanning }) {
  const { revision, draft: before, matches } = await readMatches(db, { ...input, plan }, input.replanning.revision);
  const { terms } = before;
  const { date = today(), budget = terms.budget ?? undefined, money = terms.money ?? undefined } = input.replanning;
  if (date > terms.until) throw invalidAt('/date', say('plan-has-ended', { until: terms.until }));
  const { request, list } = await readAsked(db, plan);
  const start = [date, terms.date].sort()[1]!;
  // A candidate that was due earlier can only be taken from now on.
  for (const { entry } of list?.items ?? []) if (entry.sampledOn < start) entry.sampledOn = start;
  const rest = { ...request, date: start, until: terms.until, budget, money };
  const draft = await planNow(db, input, { request: rest, list }, takenLines(input.dataset, matches));
  const notes = [say('plan-replanned', { date: start }), ...draft.notes];
  const unplanned = matches.flatMap(({ row, line }) => (line ? [] : idAt(input.dataset.table, row)));
  const whole = { ...draft, terms: { ...draft.terms, date: terms.date }, notes, unplanned };
  return { revision, draft: whole, changes: undefined };
}

async function edit(db: Database, plan: PlanRow, { program, edit }: { program: Program; edit: PlanEdit }) {
  const { revision } = await requireLatest(db, plan, edit.revision);
  return {
    revision,
    ...editPlan(await readDraft(db, plan, revision), edit, (await readRules(db, program)).attributes),
  };
}

/** Stores the next revision, and gives its number. */
export default async function revise(
  { db }: TaskContext,
  input: Work & { plan: PlanRow; by: Authorship; reactions: Reactions },
): Promise<number> {
  const { plan, by } = input;
  const { revision, draft, changes } = await ('edit' in input ? edit(db, plan, input) : planRest(db, plan, input));
  await revisePlan({ db, commitChange: await loadCommitChange(input.reactions) }, by, plan, revision, draft, changes);
  return revision + 1;
}
