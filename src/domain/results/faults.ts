import { quote } from '../../text/quote.ts';
import type { Unreadable } from './amount.ts';
import type { ResultFault } from './judgement.ts';

type Field = ResultFault['field'];

/** A fault whose severity is not yet known: that depends on whether a verdict was stated. */
export type Problem = Omit<ResultFault, 'severity'>;

const EXAMPLES: Record<Field, string> = {
  value: 'a number, "<0.005", "ND", "Positive" or the counts of a sampling plan',
  limit: 'a limit such as "0.5", "≥3.5", "0.43~0.96", "ND" or "n=5,c=2,m=10,M=100"',
  lod: 'a number such as "0.005"',
  uncertainty: 'an amount such as "0.02", or a percentage below 100 such as "50%"',
  unit: 'a unit such as "mg/kg"',
  verdict: '"pass" or "fail"',
};

export function unreadableCell(field: Field, text: string, { cause }: Pick<Unreadable, 'cause'>): Problem {
  const problem = (code: string, message: string) => ({ field, code, message: `${quote(text)} ${message}` });
  switch (cause) {
    case 'ambiguous-separator':
      return problem(
        cause,
        'has a comma that may mark decimals or thousands. Set the decimal mark, or write it without the comma.',
      );
    case 'lost-exponent':
      return problem(cause, 'looks like a power of ten that lost its superscript. Write 10⁴ as 10^4 or 1E4.');
    case 'reversed':
      return problem('reversed-limit', 'has its larger figure first. Write the smaller one first.');
    case 'incomplete-plan':
      return problem(cause, 'is not a whole sampling plan. Give n, c and m, as in "n=5,c=2,m=10,M=100".');
    case 'out-of-range':
      return problem(`unreadable-${field}`, `holds a figure that is out of range. Write ${EXAMPLES[field]}.`);
    case 'unknown-form':
      return problem(`unreadable-${field}`, `can't be read. Write ${EXAMPLES[field]}.`);
  }
}

export const MISSING_VALUE: Problem = {
  field: 'value',
  code: 'missing-value',
  message: 'The result has no value. Give the value, or "ND" if nothing was detected.',
};

export const negative = (field: Field, text: string): Problem => ({
  field,
  code: `negative-${field}`,
  message: `${quote(text)} is negative, which only a temperature, an angle or a potential can be. Check its sign and unit.`,
});

export const missingUnit = (limitUnit: string): Problem => ({
  field: 'unit',
  code: 'missing-unit',
  message: `The value has no unit, but its limit is in ${quote(limitUnit)}. Give the value's unit.`,
});

export const unknownUnit = (field: Field, unit: string): Problem => ({
  field,
  code: 'unknown-unit',
  message: `${quote(unit)} is not a known unit. Correct it, or add its spelling to the program's units.`,
});

export const conflictingUnits = (field: Field, inCell: string, inColumn: string): Problem => ({
  field,
  code: 'conflicting-units',
  message: `The cell gives the unit ${quote(inCell)} and its unit column gives ${quote(inColumn)}. Keep the right one.`,
});

export const incompatibleUnits = (field: Field, valueUnit: string, otherUnit: string): Problem => ({
  field,
  code: 'incompatible-units',
  message: `${quote(valueUnit)} and ${quote(otherUnit)} measure different things. Give both in units of one kind.`,
});

export const ambiguousTolerance = (limit: string): Problem => ({
  field: 'limit',
  code: 'ambiguous-tolerance',
  message: `In ${quote(limit)} the % may be the unit or a share of the figure. Write the limit as a range, with its unit.`,
});

export const tooManyCounts = (counts: number, n: number): Problem => ({
  field: 'value',
  code: 'too-many-counts',
  message: `The value lists ${counts} counts for a plan of ${n}. Give one count for each unit, separated by semicolons.`,
});

export const undecided = (value: string, limit: string): Problem => ({
  field: 'value',
  code: 'undecided',
  message: `${quote(value)} does not show whether the limit ${quote(limit)} is met. Give the full measurement, or a verdict.`,
});

export const disagreement = (stated: string, computed: string, value: string, limit: string): Problem => ({
  field: 'verdict',
  code: 'verdict-disagrees',
  message: `The stated verdict is "${stated}" and stands, but ${quote(value)} would ${computed} the limit ${quote(limit)}. Check all three.`,
});

export const failsPassingSample = (value: string, limit: string): Problem => ({
  field: 'verdict',
  code: 'sample-verdict-disagrees',
  message: `The sample is stated to pass, but ${quote(value)} fails the limit ${quote(limit)}, so it fails. If the result passes, give it its own verdict.`,
});

export const unconvertible = (field: 'lod' | 'uncertainty', unit: string): Problem => ({
  field,
  code: `incompatible-${field}-unit`,
  message: `${quote(unit)} can't be converted to the value's unit, so this figure is left out. Give it in the value's unit.`,
});

export const unreadableResultWord = (word: string, meaning: string): string =>
  `resultWords: ${quote(word)} stands for ${quote(meaning)}, which is neither a value nor a limit such as "ND", "Detected" or "<0.01".`;
