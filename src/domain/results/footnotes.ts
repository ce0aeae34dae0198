import { plainForms } from '../../text/fold.ts';

/** Raised letters, and raised numbers with a bracket or after a decimal. They go first, as `plainForms` would lower them into the figure. */
const RAISED =
  /⁽?(?:[\u1d2c-\u1d61\u1d9c-\u1dbf\u02b0-\u02b8\u02e1-\u02e3ⁱⁿª],?)+⁾?(?!\d)|(?<!(?<![\d.,])10)⁽?[⁰¹²³⁴-⁹]{1,2}⁾|(?=[¹²³⁴-⁹]$)(?<=\d[.,]\d+)(?<![.,]10)./g;

const ANY_CELL = [
  / ?[([][*†‡§¶#!]+[)\]]/g,
  // An asterisk may also multiply: 1.4*10^4, 10**4, mg*kg-1.
  /(?<=.)[*†‡§¶#!※]+(?![*†‡§¶#!※]| ?\d|(?<=\*\*)\(?[+-]?\d|[a-z]{1,2}\^?-1)/g,
  /(?<=.) ?(?:\((?:T|[a-f](?:, ?[a-f])*)\)|\[(?:[a-z]|\d{1,2})\])/g,
  /(?<=\d)(?:T|[a-c]\)?)(?= |$)/g,
  // A fatty acid's shorthand, repeated beside its figure.
  /^C\d{1,2}:\d ?: ?|(?<=\d) ?C\d{1,2}:\d$/g,
  // A sign that only repeats the word or sign before it.
  /(?<=%)%|(?<=[阴陰]性|negative) ?\(-\)|(?<=[阳陽]性|positive) ?\(\+\)/gi,
];

/** Beside a value, a letter may be a flag that changes its meaning, as `U` does. Beside a limit it is a footnote. */
const LIMIT_ONLY = [
  /(?<![\d*] ?)\*+(?![a-z]{1,2}\^?-1)/g,
  /(?<=^[≤<]? ?)(?:T|[†‡§]+) ?(?=\d)/g,
  /(?<=.) ?\((?:[A-FPRa-fh-kp-z+]|ft)\)/g,
  /(?<=\d) (?:T|[a-c]\)?|\([1-9]\))$/g,
];

function remove(marks: readonly RegExp[], text: string): string {
  return marks.reduce((rest, mark) => rest.replace(mark, ''), text).trim();
}

/** A cell in plain forms, without raised footnote marks. */
export const plainCell = (text: string) => plainForms(text.replace(RAISED, ''));

export const withoutValueMarks = (plain: string) => remove(ANY_CELL, plain);

export const withoutLimitMarks = (plain: string) => remove(LIMIT_ONLY, remove(ANY_CELL, plain));
