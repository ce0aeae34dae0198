import Type, { type Static } from 'typebox';
import { ACTION_CODES, OUTCOMES } from '../../domain/cases/terms.ts';
import { CHANGE_KINDS } from '../../domain/report/figures.ts';
import {
  Closed,
  Count,
  Day,
  Figure,
  Flag,
  Id,
  Interval,
  Moment,
  Nullable,
  OneOf,
  Reason,
  Sentence,
  Text,
} from '../../http/schemas.ts';
import { loadAlertSchemas } from '../alerts/index.ts';
import { Comparison } from '../comparison/index.ts';
import { Concern } from '../harm/index.ts';

const { Alert } = await loadAlertSchemas();

export const FORMATS = ['json', 'xlsx', 'docx'] as const;
export const LANGUAGES = ['en', 'zh'] as const;

/** One way of writing a report out. */
export interface Edition {
  format: (typeof FORMATS)[number];
  language: (typeof LANGUAGES)[number];
}

const edition = {
  format: Type.Optional(OneOf(FORMATS, 'Instead of the `Accept` header.')),
  language: Type.Optional(OneOf(LANGUAGES, 'Instead of the `Accept-Language` header.')),
};

const scope = {
  from: Type.Optional(Day('The first day of sampling. Unless given, that of the first sample.')),
  to: Type.Optional(Day('The last day of sampling. Unless given, that of the last sample.')),
  uncertainty: Type.Optional(
    Type.Unsafe<string | number>({
      type: ['string', 'number'],
      description: 'For `nonCompliant`, in place of the program’s setting. `50%`, `50` and `0.5` mean the same.',
      examples: ['50%'],
    }),
  ),
  againstFrom: Type.Optional(Day('The period to compare against. Unless given, the same dates a year before.')),
  againstTo: Type.Optional(Day('Its last day.')),
  title: Type.Optional(Type.String({ pattern: '\\S', maxLength: 200 })),
};

const Scope = Type.Object(scope);
export type Scope = Static<typeof Scope>;

export const ReportQuery = Closed({ ...scope, ...edition });
export const EditionQuery = Closed(edition);
export const IssueRequest = Closed(
  { ...scope, reason: Type.Optional(Reason) },
  { examples: [{ from: '2025-01-01', to: '2025-12-31', uncertainty: '50%' }] },
);

const outcomes = {
  samples: Count('The sum of the next four.'),
  nothingFound: Count(),
  withinLimits: Count('Something was found, and nothing is above a limit.'),
  aboveLimit: Count('A figure is above its limit before uncertainty, or the sample fails.'),
  unjudged: Count(),
  nonCompliant: Count('Of `aboveLimit`, those that fail after uncertainty.'),
  multipleResidues: Count('Two or more analytes were detected.'),
  withoutLimit: Count('Of `withinLimits`, those in which no finding has a limit.'),
  routineSamples: Count('The routine ones that are not `unjudged`. The rates are shares of these.'),
  routineAboveLimit: Count(),
  routineNonCompliant: Count(),
  aboveLimitRate: Nullable(Figure()),
  aboveLimitInterval: Nullable(Interval('Wilson’s, at 95%.')),
  nonCompliantRate: Nullable(Figure()),
  nonCompliantInterval: Nullable(Interval('Wilson’s, at 95%.')),
};

const Breakdown = (description: string) =>
  Type.Array(Type.Object({ name: Nullable(Text('Null for the samples that have none.')), ...outcomes }), {
    description,
  });

const Hazard = Type.Object({
  analyte: Text(),
  found: Count('Samples.'),
  aboveLimit: Count(),
  nonCompliant: Count(),
  highestRatio: Nullable(Figure('The highest amount over its limit. Null if that is 1 or less although some fail.')),
  foods: Type.Array(Text(), { description: 'Those in which it is most often above its limit.' }),
});

const issue = { id: Id(), number: Count(), issuedBy: Text(), issuedAt: Moment() };

const origin = {
  title: Nullable(Text()),
  from: Day(),
  to: Day(),
  version: Count('The version of the program that it came from.'),
  generation: Nullable(Count()),
  release: Text('The release of Tierwatch that made it.'),
};

export const IssuedReport = Type.Object({ ...issue, ...origin });
export type IssuedReport = Static<typeof IssuedReport>;

export const Report = Type.Object({
  program: Text(),
  ...origin,
  issued: Nullable(Type.Object(issue)),
  uncertainty: Nullable(Text('What was allowed for results that give none.')),
  summary: Type.Array(Sentence(), { description: 'The main findings, a paragraph for each.' }),
  listsFindings: Flag('False if the records give no results for samples that pass. Those count as `withinLimits`.'),
  partCovered: Nullable(
    Type.Object(
      { from: Day(), to: Day() },
      { description: 'The days of sampling, if they miss a month at either end.' },
    ),
  ),
  publishedAlone: Type.Object(
    { failures: Count(), againstFailures: Count('In the period that it is compared with.') },
    { description: 'Routine samples in runs of only failures. They count in the rates.' },
  ),
  totals: Type.Object(outcomes),
  byPeriod: Breakdown('By month, or by year for more than two years.'),
  byFoodGroup: Breakdown('The most samples above a limit first.'),
  byFood: Breakdown('Likewise.'),
  byOrigin: Breakdown('Likewise.'),
  byStrategy: Breakdown('The most samples first.'),
  hazards: Type.Array(Hazard, { description: 'Every analyte that was found.' }),
  harm: Nullable(
    Type.Object(
      {
        all: Count('Samples, as are the next four.'),
        aboveArfd: Count(),
        aboveArfdNotFailing: Count(),
        aboveArfdWithoutPortion: Count(),
        noSafeDose: Count(),
        assessedFindings: Count(),
        unknownFindings: Count(),
        concerns: Type.Array(Concern),
      },
      { description: 'As `/harm` has it. Null until a table of doses is loaded.' },
    ),
  ),
  changes: Type.Object(
    {
      againstFrom: Day(),
      againstTo: Day(),
      overall: Nullable(Comparison),
      findings: Type.Array(Type.Object({ by: OneOf(CHANGE_KINDS), name: Nullable(Text()), ...Comparison.properties })),
    },
    { description: 'As `/compare` has it, by the program’s own verdicts.' },
  ),
  alerts: Type.Array(Type.Pick(Alert, ['id', 'kind', 'state', 'raisedOn', 'message']), {
    description: 'Those raised on a day of the period, by kind, with single results last.',
  }),
  cases: Type.Array(
    Type.Object({
      id: Id(),
      number: Count(),
      title: Text(),
      state: OneOf(['open', 'closed']),
      outcome: Nullable(OneOf(OUTCOMES)),
      openedOn: Day(),
      actionCodes: Type.Array(OneOf(ACTION_CODES)),
    }),
    { description: 'Those that were open at some time in the period, or hold one of its alerts.' },
  ),
});
export type Report = Static<typeof Report>;
