import Type, { type Static } from 'typebox';
import { ACTION_CODES, LIKENESSES, OUTCOMES, RELATIONS } from '../../domain/cases/terms.ts';
import { VERDICTS } from '../../domain/records.ts';
import { paging } from '../../http/lists.ts';
import {
  Closed,
  Count,
  Day,
  Flag,
  Id,
  Moment,
  Nullable,
  OneOf,
  Reason,
  Sentence,
  Text,
  WithSentences,
} from '../../http/schemas.ts';
import { loadAlertSchemas } from '../alerts/index.ts';

const { Alert } = await loadAlertSchemas();

const MOST_AT_ONCE = 1000;

const Line = (description?: string) => Type.String({ pattern: '\\S', maxLength: 200, description });
const Prose = Type.String({ pattern: '\\S', maxLength: 10_000 });
export const SampleId = Type.String({ pattern: '\\S', maxLength: 500 });
const AlertIds = Type.Array(Id(), { maxItems: MOST_AT_ONCE, description: 'Those that are open become acknowledged.' });
const SampleIds = Type.Array(SampleId, { maxItems: MOST_AT_ONCE });
const State = OneOf(['open', 'closed']);
const Outcome = OneOf(
  OUTCOMES,
  '`resolved`: confirmed and dealt with. `unfounded`: not confirmed. `referred`: passed to another authority.',
);
const ActionCode = OneOf(ACTION_CODES, 'From SSD2’s catalogue ACTION, such as `S` for a recall.');

const details = {
  title: Line(),
  owner: Nullable(Line('A caller’s name, as in the audit trail. By default, that of whoever opens the case.')),
  due: Nullable(Day()),
  firm: Nullable(Line('By default, the producer that all its first samples share.')),
  lot: Nullable(Line('By default, the lot that all its first samples share.')),
  reference: Nullable(Line('Another system’s number for it, such as RASFF’s.')),
};
const optionalDetails = Type.Partial(Type.Object(details)).properties;

export const NewCase = Closed(
  { ...optionalDetails, title: details.title, alerts: Type.Optional(AlertIds), samples: Type.Optional(SampleIds) },
  { examples: [{ title: 'Chlorate in infant food', due: '2027-03-01' }] },
);
export type NewCase = Static<typeof NewCase>;

export const CaseChanges = Closed(optionalDetails);
export type CaseChanges = Static<typeof CaseChanges>;

export const AddedAlerts = Closed({ alerts: AlertIds });
export const AddedSamples = Closed({
  samples: SampleIds,
  followUp: Type.Optional(Flag('They were taken for this case. Such samples may be named before they are imported.')),
});
export const NewNote = Closed({ text: Prose });
export const NewAction = Closed({
  code: ActionCode,
  takenOn: Type.Optional(Day('By default, today.')),
  note: Type.Optional(Prose),
});
export type NewAction = Static<typeof NewAction>;
export const Closing = Closed({ outcome: Outcome, reason: Type.Optional(Reason) });
export type Closing = Static<typeof Closing>;
export const Reopening = Closed({ reason: Reason });

export const CasesQuery = Closed({
  ...paging,
  state: Type.Optional(State),
  owner: Type.Optional(Text()),
  mine: Type.Optional(Flag('Whether the caller owns it.')),
  overdue: Type.Optional(Flag()),
  firm: Type.Optional(Text()),
  alert: Type.Optional(Id('Cases that hold this alert.')),
  from: Type.Optional(Day('The first day of opening, in UTC.')),
  to: Type.Optional(Day('The last day of opening.')),
});

const authored = { createdBy: Text(), createdAt: Moment() };

const summary = {
  id: Id(),
  number: Count('Counts from 1 in each program.'),
  state: State,
  ...details,
  overdue: Flag('It is open, and its due date has passed in UTC.'),
  alertCount: Count(),
  actionCodes: Type.Array(ActionCode),
  outcome: Nullable(Outcome),
  conclusion: Nullable(Text('The reason given at closing.')),
  ...authored,
  closedBy: Nullable(Text()),
  closedAt: Nullable(Moment()),
  reopenedAt: Nullable(Moment()),
};

export const Case = Type.Object(summary);
export const Note = Type.Object({ id: Id(), text: Text(), ...authored });
export const Action = Type.Object({ id: Id(), code: ActionCode, takenOn: Day(), note: Nullable(Text()), ...authored });

export const CaseInFull = Type.Object({
  ...summary,
  alerts: Type.Array(Alert),
  notes: Type.Array(Note),
  actions: Type.Array(Action),
  history: Type.Array(
    Type.Object({
      at: Moment(),
      actor: Text(),
      action: Text(),
      reason: Nullable(Sentence()),
      details: WithSentences('As in the audit trail.'),
    }),
    { description: 'Its part of the audit trail, oldest first.' },
  ),
});

export const Suggestion = Type.Object({
  ...Alert.properties,
  shares: Type.Array(OneOf(LIKENESSES), {
    description: 'What it shares with the case. A hazard is a food and an analyte.',
  }),
});

const written = Nullable(Text());

export const CaseSample = Type.Object({
  id: Text(),
  relation: OneOf(RELATIONS, 'Why it belongs to the case.'),
  added: Flag('A person added it, and so can remove it.'),
  verdict: Nullable(OneOf(VERDICTS, 'Null until it is imported, or once it is withdrawn.')),
  sampledOn: Nullable(Day()),
  sampledOnPrecision: Type.Optional(OneOf(['day', 'month', 'year'], 'As in `/samples`.')),
  food: written,
  firm: written,
  lot: written,
  results: Type.Array(
    Type.Object({
      analyte: Text(),
      value: written,
      unit: written,
      limit: written,
      limitUnit: written,
      verdict: OneOf(VERDICTS),
    }),
    { description: 'Those that fail, and those for the case’s analytes.' },
  ),
});
