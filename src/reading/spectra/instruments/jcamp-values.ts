import { tooLarge } from '../../../formats/tables/bounds.ts';
import { FileError } from '../../../formats/tables/file-error.ts';
import { say } from '../../../messages/index.ts';
import { MAX_BANDS } from '../limits.ts';
import { damaged } from '../reading.ts';

export interface DataLine {
  row: number;
  text: string;
}

// In JCAMP-DX's compressed forms, a letter stands for the sign and first digit of a value (SQZ), of a difference from the
// last value (DIF), or of a count of repeats (DUP).
const SQUEEZED = 'ihgfedcba@ABCDEFGHI';
const DIFFERENCES = 'rqponmlkj%JKLMNOPQR';
const REPEATS = 'STUVWXYZs';
const PLAIN_TOKEN = /[+-]?(?:\d+\.?\d*|\.\d+)(?:[Ee][+-]?\d+)?|[^\s,;]/g;
const COMPRESSED_TOKEN = /[@%A-Za-s]\d*\.?\d*|[+-]?(?:\d+\.?\d*|\.\d+)(?:[Ee][+-]\d\d+)?|[^\s,;]/g;

/** Decodes `(XY..XY)`: two values for each point. */
export function plainValues(lines: DataLine[]): number[] {
  let count = 0;
  return lines.flatMap(({ text, row }) => {
    const tokens = text.match(PLAIN_TOKEN) ?? [];
    count += tokens.length;
    if (count > 2 * MAX_BANDS) throw tooLarge('A spectrum', MAX_BANDS, 'points');
    return tokens.map((token) => plainValue(token, row));
  });
}

/** Decodes `(X++(Y..Y))`, and never makes more than `points` values. */
export function ordinates(lines: DataLine[], points: number): Float64Array {
  // E is both an exponent and a squeezed 5.
  const isCompressed = lines.some(({ text }) => /[@%A-DF-Za-df-s]|^[\d.]+[Ee][\d.Ee]*$/.test(text));
  const y = new Float64Array(points);
  let count = 0;
  let difference: number | undefined;

  lines.forEach(({ text, row }, line) => {
    const add = (value: number) => {
      if (count === points) throw damaged(say('jcamp-too-many-values', { points }), { row });
      y[count++] = value;
    };
    const tokens = (text.match(isCompressed ? COMPRESSED_TOKEN : PLAIN_TOKEN) ?? []).slice(1);
    tokens.forEach((token, index) => {
      const isDifference = DIFFERENCES.includes(token[0]!);
      const repeats = REPEATS.indexOf(token[0]!) + 1;
      if ((isDifference || repeats) && count === 0) throw damaged(say('jcamp-no-first-value'), { row });
      if (repeats) {
        for (let left = Number(repeats + token.slice(1)); left > 1; left--) add(y[count - 1]! + (difference ?? 0));
      } else if (isDifference) {
        difference = expand(token, DIFFERENCES);
        add(y[count - 1]! + difference);
      } else {
        const value = SQUEEZED.includes(token[0]!) ? expand(token, SQUEEZED) : plainValue(token, row);
        // After a line that ends in a difference, the next repeats the value reached. Some programs end with 0 instead.
        const isCheck = index === 0 && difference !== undefined;
        const isClosing = value === 0 && line === lines.length - 1 && count === points;
        if (!isCheck) add(value);
        else if (Math.abs(value - y[count - 1]!) > 1e-6 * Math.min(1e5, 1 + Math.abs(value)) && !isClosing) {
          throw damaged(say('jcamp-check-failed', { value, previous: y[count - 1]! }), { row });
        }
        difference = undefined;
      }
    });
  });
  if (count < points) throw damaged(say('jcamp-too-few-values', { count, points }));
  return y;
}

function expand(token: string, letters: string): number {
  return Number(letters.indexOf(token[0]!) - 9 + token.slice(1));
}

function plainValue(token: string, row: number): number {
  const value = Number(token);
  if (Number.isNaN(value)) throw new FileError('bad-value', say('jcamp-not-numeric', { token }), { row });
  return value;
}
