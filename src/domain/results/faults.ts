import { type FindingCode, type Message, say } from '../../messages/index.ts';
import type { StatedVerdict } from '../records.ts';
import type { Unreadable } from './amount.ts';
import type { Basis } from './basis.ts';
import type { ResultFault } from './judgement.ts';

type Field = ResultFault['field'];

/** A fault whose severity is not yet known: that depends on whether a verdict was stated. */
export type Fault = Omit<ResultFault, 'severity'>;

const EXAMPLE_PLAN = 'n=5,c=2,m=10,M=100';

const fault = (field: Field, message: Message & { code: FindingCode }): Fault => ({
  field,
  code: message.code,
  message,
});
const faultAs = (code: FindingCode, field: Field, message: Message): Fault => ({ field, code, message });

export function unreadableCell(
  field: Exclude<Field, 'unit' | 'verdict'>,
  text: string,
  { cause }: Pick<Unreadable, 'cause'>,
): Fault {
  const plan = EXAMPLE_PLAN;
  if (cause === 'incomplete-plan') return faultAs(cause, field, say('cell-incomplete-plan', { text, plan }));
  if (cause !== 'out-of-range' && cause !== 'unknown-form')
    return faultAs(cause === 'reversed' ? 'reversed-limit' : cause, field, say(`cell-${cause}`, { text }));
  const example = field === 'limit' ? say('example-limit', { plan }) : say(`example-${field}`);
  return faultAs(`unreadable-${field}`, field, say(`cell-${cause}`, { text, example }));
}

export const MISSING_VALUE = fault('value', say('missing-value'));
export const HUGE_UNCERTAINTY = fault('uncertainty', say('huge-uncertainty'));
export const LOW_DECISION_LIMIT = fault('limit', say('decision-limit-below-limit'));

export const negative = (field: 'value' | 'limit', text: string) =>
  faultAs(`negative-${field}`, field, say('negative-amount', { text }));
export const missingUnit = (unit: string) => fault('unit', say('missing-unit', { unit }));
export const unknownUnit = (field: Field, unit: string) => fault(field, say('unknown-unit', { unit }));
export const ambiguousTolerance = (limit: string) => fault('limit', say('ambiguous-tolerance', { limit }));
export const tooManyCounts = (counts: number, n: number) => fault('value', say('too-many-counts', { counts, n }));
export const notALogarithm = (field: Field, text: string) => fault(field, say('not-a-logarithm', { text }));
export const unreadableDecisionLimit = (text: string) => fault('limit', say('unreadable-decision-limit', { text }));

export const conflictingUnits = (field: Field, inCell: string, inColumn: string) =>
  fault(field, say('conflicting-units', { inCell, inColumn }));

export const incompatibleUnits = (field: Field, unit: string, other: string) =>
  fault(field, say('incompatible-units', { unit, other }));

export const unconvertible = (field: 'lod' | 'uncertainty', unit: string) =>
  faultAs(`incompatible-${field}-unit`, field, say('unconvertible-figure', { unit }));

export const undecided = (value: string, limit: string) =>
  faultAs('undecided', 'value', say('value-undecided', { value, limit }));

export const disagreement = (stated: StatedVerdict, value: string, limit: string) =>
  faultAs(
    'verdict-disagrees',
    'verdict',
    say(`stated-${stated === 'problem' ? 'unjudged' : stated}-disagrees`, { value, limit }),
  );

export const failsPassingSample = (value: string, limit: string) =>
  fault('verdict', say('sample-verdict-disagrees', { value, limit }));

const basisText = ({ form, matrix }: Basis) =>
  form ? say('basis-on-as', { matrix: matrix ?? '', form }) : say('basis-on', { matrix: matrix ?? '' });

export const differentBases = (value: Basis, limit: Basis) =>
  fault('limit', say('different-bases', { value: basisText(value), limit: basisText(limit) }));

export const explainsNoVerdict = ({ code }: Fault) => code === 'different-bases' || code === LOW_DECISION_LIMIT.code;
