import { quote } from '../../text/quote.ts';
import type { Unreadable } from './amount.ts';
import type { Basis } from './basis.ts';
import type { ResultFault } from './judgement.ts';

type Field = ResultFault['field'];

/** A fault whose severity is not yet known: that depends on whether a verdict was stated. */
export type Fault = Omit<ResultFault, 'severity'>;

const EXAMPLES: Record<Field, string> = {
  value: 'a number, "<0.005", "ND", "Positive" or the counts of a sampling plan',
  limit: 'a limit such as "0.5", "≥3.5", "0.43~0.96", "ND" or "n=5,c=2,m=10,M=100"',
  lod: 'a number such as "0.005"',
  uncertainty: 'an amount such as "0.02", or a percentage below 100 such as "50%"',
  unit: 'a unit such as "mg/kg"',
  verdict: '"pass" or "fail"',
};

export function unreadableCell(field: Field, text: string, { cause }: Pick<Unreadable, 'cause'>): Fault {
  const fault = (code: string, message: string) => ({ field, code, message: `${quote(text)} ${message}` });
  switch (cause) {
    case 'ambiguous-separator':
      return fault(
        cause,
        'has a comma that may mark decimals or thousands. Set the decimal mark, or write it without the comma.',
      );
    case 'lost-exponent':
      return fault(cause, 'looks like a power of ten that lost its superscript. Write 10⁴ as 10^4 or 1E4.');
    case 'reversed':
      return fault('reversed-limit', 'has its larger figure first. Write the smaller one first.');
    case 'incomplete-plan':
      return fault(cause, 'is not a whole sampling plan. Give n, c and m, as in "n=5,c=2,m=10,M=100".');
    case 'out-of-range':
      return fault(`unreadable-${field}`, `holds a figure that is out of range. Write ${EXAMPLES[field]}.`);
    case 'unknown-form':
      return fault(`unreadable-${field}`, `can't be read. Write ${EXAMPLES[field]}.`);
  }
}

export const MISSING_VALUE: Fault = {
  field: 'value',
  code: 'missing-value',
  message: 'The result has no value. Give the value, or "ND" if nothing was detected.',
};

export const negative = (field: Field, text: string): Fault => ({
  field,
  code: `negative-${field}`,
  message: `${quote(text)} is negative, which only a temperature, an angle or a potential can be. Check its sign and unit.`,
});

export const missingUnit = (limitUnit: string): Fault => ({
  field: 'unit',
  code: 'missing-unit',
  message: `The value has no unit, but its limit is in ${quote(limitUnit)}. Give the value's unit.`,
});

export const unknownUnit = (field: Field, unit: string): Fault => ({
  field,
  code: 'unknown-unit',
  message: `${quote(unit)} is not a known unit. Correct it, or add its spelling to the program's units.`,
});

export const conflictingUnits = (field: Field, inCell: string, inColumn: string): Fault => ({
  field,
  code: 'conflicting-units',
  message: `The cell gives the unit ${quote(inCell)} and its unit column gives ${quote(inColumn)}. Keep the right one.`,
});

export const incompatibleUnits = (field: Field, valueUnit: string, otherUnit: string): Fault => ({
  field,
  code: 'incompatible-units',
  message: `${quote(valueUnit)} and ${quote(otherUnit)} measure different things. Give both in units of one kind.`,
});

export const ambiguousTolerance = (limit: string): Fault => ({
  field: 'limit',
  code: 'ambiguous-tolerance',
  message: `In ${quote(limit)} the % may be the unit or a share of the figure. Write the limit as a range, with its unit.`,
});

export const tooManyCounts = (counts: number, n: number): Fault => ({
  field: 'value',
  code: 'too-many-counts',
  message: `The value lists ${counts} counts for a plan of ${n}. Give one count for each unit, separated by semicolons.`,
});

export const undecided = (value: string, limit: string): Fault => ({
  field: 'value',
  code: 'undecided',
  message: `${quote(value)} does not show whether the limit ${quote(limit)} is met. Give the full measurement, or a verdict.`,
});

export const disagreement = (stated: string, computed: string, value: string, limit: string): Fault => ({
  field: 'verdict',
  code: 'verdict-disagrees',
  message: `The stated verdict is "${stated}" and stands, but ${quote(value)} would ${computed} the limit ${quote(limit)}. Check all three.`,
});

export const failsPassingSample = (value: string, limit: string): Fault => ({
  field: 'verdict',
  code: 'sample-verdict-disagrees',
  message: `The sample is stated to pass, but ${quote(value)} fails the limit ${quote(limit)}, so it fails. If the result passes, give it its own verdict.`,
});

export const unconvertible = (field: 'lod' | 'uncertainty', unit: string): Fault => ({
  field,
  code: `incompatible-${field}-unit`,
  message: `${quote(unit)} can't be converted to the value's unit, so this figure is left out. Give it in the value's unit.`,
});

export const notALogarithm = (field: Field, text: string): Fault => ({
  field,
  code: 'not-a-logarithm',
  message: `${quote(text)} is too large to be the logarithm that its unit says it is. Check the unit.`,
});

const basisText = ({ form, matrix }: Basis) => `on ${quote(matrix ?? '')}${form ? ` as ${quote(form)}` : ''}`;

export const differentBases = (value: Basis, limit: Basis): Fault => ({
  field: 'limit',
  code: 'different-bases',
  message: `The value is expressed ${basisText(value)} and its limit ${basisText(limit)}, so the result is not judged. Name the same basis for both, or give a verdict.`,
});

export const HUGE_UNCERTAINTY: Fault = {
  field: 'uncertainty',
  code: 'huge-uncertainty',
  message:
    'The uncertainty is at least as large as the value, so it is left out. If it is a percentage, write it with %.',
};

export const unreadableDecisionLimit = (text: string): Fault => ({
  field: 'limit',
  code: 'unreadable-decision-limit',
  message: `The decision limit ${quote(text)} can't be read, so it is left out. Write a number in the value's unit.`,
});

export const LOW_DECISION_LIMIT: Fault = {
  field: 'limit',
  code: 'decision-limit-below-limit',
  message:
    'The value is within its limit but reaches its decision limit (CCα), so the result is not judged. Check both, or give a verdict.',
};

export const explainsNoVerdict = ({ code }: Fault) => code === 'different-bases' || code === LOW_DECISION_LIMIT.code;

export const unknownUnitSetting = (spelling: string, unit: string): string =>
  `units: ${quote(spelling)} stands for ${quote(unit)}, which is not a known unit such as "mg/kg".`;

export const unreadableUncertaintySetting = (text: string): string =>
  `uncertainty: ${quote(text)} is neither a percentage below 100, such as "50%", nor an amount with its unit.`;

export const unreadableResultWord = (word: string, meaning: string): string =>
  `resultWords: ${quote(word)} stands for ${quote(meaning)}, which is neither a value nor a limit such as "ND", "Detected" or "<0.01".`;
