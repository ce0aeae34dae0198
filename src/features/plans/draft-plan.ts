import { newestUpTo } from '../../domain/columnar/sample-table.ts';
import { dayNumber, isoDate, today } from '../../domain/dates.ts';
import { allocate, allocateNeeds, learningValue } from '../../domain/plans/allocation.ts';
import { MOST_MONTHS, monthsBetween, shareWithin, spreadOver, yearFrom } from '../../domain/plans/months.ts';
import { type Draft, type Line, type Prospect, spendingOf } from '../../domain/plans/plan.ts';
import { samplesNeeded, USUAL_PRECISION } from '../../domain/plans/precision.ts';
import { warnOfRaisedLimits } from '../../domain/plans/raised-limits.ts';
import { describePast, type Motive, reasonFor } from '../../domain/plans/reasons.ts';
import { invalidAt } from '../../http/validation.ts';
import { type Message, say } from '../../messages/index.ts';
import { seededRandom } from '../../numeric/random.ts';
import { sum } from '../../numeric/statistics.ts';
import { nameOf } from './bounds.ts';
import { choiceOf, type Situation } from './choice.ts';
import type { List } from './list.ts';
import type { PlanRequest } from './schemas.ts';
import { type Knowledge, type Survey, surveyOf } from './survey.ts';

type Choice = ReturnType<typeof choiceOf>;
type Period = ReturnType<typeof periodOf>;
type Counts = ReturnType<typeof allocate>;

const RANDOM_SHARE = 0.1;
const STALE_DAYS = 180;
const MOST_NAMED = 5;

function periodOf({ date = today(), until = yearFrom(date) }: PlanRequest) {
  if (until < date) throw invalidAt('/until', say('plan-ends-early', { date, until }));
  const months = monthsBetween(date, until);
  if (months.length > MOST_MONTHS) throw invalidAt('/until', say('plan-too-long', { most: MOST_MONTHS }));
  return { date, until, months };
}

function linesOf(survey: Survey, choice: Choice, counts: Counts, request: PlanRequest, period: Period) {
  const { months } = period;
  const shares = months.map((month) => shareWithin(month, period));
  const { sources, index, pasts, lastSampled } = survey;
  const { options, segments, usualRate, isPriced } = choice;
  function prospectOf(at: number): Prospect {
    const { segment, outlook } = sources[at]!;
    const { severity: _, ...expected } = outlook;
    return {
      segment: index.segments[segment]!,
      ...expected,
      unitCost: isPriced ? options[at]!.cost : null,
      lastSampled: lastSampled[segment]!,
      reason: describePast(pasts[segment]!, lastSampled[segment]!),
    };
  }
  function motiveOf(at: number): Motive {
    const option = options[at]!;
    if (option.urgent) return 'suspect';
    if (counts.owed[at] === counts.targeted[at]) return 'minimum';
    if (learningValue(option, segments[option.segment]!, usualRate) > option.worth) return 'learning';
    return request.objective === 'harm' ? 'harm' : 'failures';
  }
  function lineOf(at: number, random: boolean, turn: number): Line {
    const { candidate, outlook, season } = sources[at]!;
    const [prospect, samples] = [prospectOf(at), counts[random ? 'random' : 'targeted'][at]!];
    return {
      id: candidate?.id ?? null,
      ...prospect,
      segment: candidate && !request.by?.length ? {} : prospect.segment,
      attributes: candidate?.attributes,
      samples,
      random,
      suspect: options[at]!.urgent,
      taken: false,
      months: candidate
        ? [{ month: candidate.sampledOn.slice(0, 7), samples }]
        : spreadOver(
            months,
            season.map((weight, month) => weight * shares[month]!),
            samples,
            turn,
          ),
      reason: reasonFor(random ? 'random' : motiveOf(at), outlook, prospect.reason),
    };
  }

  const ranked = [...options.keys()].sort(
    (a, b) => Number(options[b]!.urgent) - Number(options[a]!.urgent) || options[b]!.worth - options[a]!.worth,
  );
  const lines = [false, true].flatMap((random) =>
    ranked.filter((at) => counts[random ? 'random' : 'targeted'][at]! > 0).map((at, turn) => lineOf(at, random, turn)),
  );
  const covered = new Set(segments.flatMap(({ taken }, segment) => (taken > 0 ? segment : [])));
  for (const at of ranked) if (counts.random[at]! + counts.targeted[at]! > 0) covered.add(options[at]!.segment);
  // A segment of candidates is shown by its riskiest.
  const leftOut = ranked.filter((at) => !covered.has(options[at]!.segment) && covered.add(options[at]!.segment));
  return { lines, leftOut: leftOut.map(prospectOf) };
}

function noteOnSize({ budget, money }: PlanRequest, { options }: Choice, lines: Line[], needs?: number[]) {
  const spent = spendingOf(lines);
  if (needs) {
    const params = { needed: sum(needs), samples: spent.samples, segments: needs.length };
    return say(spent.samples < params.needed ? 'precision-not-reached' : 'precision-reached', params);
  }
  const isMoneySpent = options.some(({ cost }) => spent.money + cost > (money ?? Infinity));
  if (isMoneySpent || spent.samples >= (budget ?? Infinity)) return null;
  return budget ? say('plan-falls-short', { samples: spent.samples, budget }) : say('plan-leaves-money');
}

/** A misspelt row would otherwise pass for a new food. */
function noteOnNewSegments({ sources, lastSampled, index }: Survey): Message | null {
  const unseen = sources.filter(({ candidate, segment }) => !candidate && lastSampled[segment] === null);
  const named = unseen.slice(0, MOST_NAMED).map(({ segment }) => nameOf(index.segments[segment]!));
  return unseen.length > 0 ? say('plan-has-new-segments', { count: unseen.length, named }) : null;
}

export async function draftPlan(knowledge: Knowledge, request: PlanRequest, list?: List, situation: Situation = {}) {
  const period = periodOf(request);
  const { date, until, months } = period;
  const { objective = 'failures', randomShare = RANDOM_SHARE, seed = Math.abs(dayNumber(date)) } = request;
  const { confidence = USUAL_PRECISION.confidence, detect = USUAL_PRECISION.detect, margin } = request;
  const survey = await surveyOf(knowledge, request, list, { date, months });
  const choice = choiceOf(survey, request, situation);

  const riskiest = survey.bounds.map(() => 0);
  for (const { segment, probability } of choice.options)
    riskiest[segment] = Math.max(riskiest[segment]!, Math.min(0.5, probability));
  const needs =
    objective === 'prevalence'
      ? riskiest.map((rate, at) =>
          survey.bounds[at]!.cap > 0 ? samplesNeeded({ confidence, detect, margin }, rate) : 0,
        )
      : undefined;
  const drawn = { ...choice, random: seededRandom(seed) };
  const counts = needs ? allocateNeeds(drawn, needs) : allocate(drawn, randomShare);
  const { lines: planned, leftOut } = linesOf(survey, choice, counts, request, period);
  const lines = [...(situation.taken ?? []), ...planned];

  const { table } = knowledge.dataset;
  const newest = table.samples.day[0]! <= dayNumber(date) ? newestUpTo(table, dayNumber(date) - 1) : null;
  const age = newest === null ? 0 : dayNumber(date) - newest;
  const notes = [
    age > STALE_DAYS && say('plan-data-stale', { newest: isoDate(newest!), days: age }),
    noteOnSize(request, choice, lines, needs),
    noteOnNewSegments(survey),
    ...warnOfRaisedLimits(knowledge.dataset, survey.limits, planned, dayNumber(date)),
  ];
  const { budget = null, money = null } = request;
  const newestSample = newest === null ? null : isoDate(newest);
  return {
    terms: { generation: knowledge.generation, objective, date, until, seed, budget, money, confidence, newestSample },
    by: survey.index.by,
    food: survey.food,
    usualRate: choice.usualRate,
    lines,
    leftOut,
    notes: notes.filter((note) => !!note),
  } satisfies Draft as Draft;
}
