import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOrderEvidence, readDate } from '../../../src/domain/dates.ts';
import { findProvince } from '../../../src/domain/provinces.ts';
import { createAnalyteNamer } from '../../../src/domain/results/analytes.ts';
import { createJudge } from '../../../src/domain/results/judge.ts';
import { createVerdictReader } from '../../../src/domain/results/verdict-words.ts';
import { shelfLifeDays } from '../../../src/domain/shelf-life.ts';
import { decimalMarkEvidence, readPlainNumber } from '../../../src/text/numbers.ts';

const judge = createJudge({});
const READERS: ((text: string) => unknown)[] = [
  readDate,
  (text) => readDate(text, { calendar: 'roc' }),
  dateOrderEvidence,
  findProvince,
  createAnalyteNamer({}),
  createVerdictReader({}),
  (text) => shelfLifeDays(text, '2024-03-14'),
  decimalMarkEvidence,
  readPlainNumber,
  (text) => judge({ analyte: text, value: text, limit: text }),
  (text) => judge({ analyte: text, value: '1', limit: '2', unit: text, lod: text, uncertainty: text }),
];
const PIECES = '1|2024|1,|1.|,000| 000| |(|)|-|/|a|⁴|十|年|个月|℃|(以|及其|m=|<|\u200b|mar'.split('|');

test('no reader throws, or answers NaN', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...PIECES) }));
  fc.assert(
    fc.property(text, (cell) => {
      for (const read of READERS) expect(read(cell)).not.toBeNaN();
    }),
    { numRuns: 1000 },
  );
});

test.each(PIECES)('a very long cell of %j is read without backtracking', (piece) => {
  // At this length a quadratic pattern takes many seconds and a linear one milliseconds.
  const cell = `1${piece.repeat(150_000 / piece.length)}!`;
  const started = performance.now();
  for (const read of READERS) read(cell);
  expect(performance.now() - started).toBeLessThan(5000);
});
