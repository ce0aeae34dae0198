import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createJudge } from '../../../src/domain/results/judge.ts';

const judge = createJudge({});
const decimal = fc
  .tuple(fc.integer({ min: 1, max: 999_999 }), fc.integer({ min: -7, max: 1 }))
  .map(([digits, power]) => Big(`${digits}e${power}`));
const unit = fc.constantFrom<[string, string]>(
  ['mg/kg', '1'],
  ['µg/kg', '1000'],
  ['ppt', '1000000'],
  ['g/kg', '0.001'],
  ['%', '0.0001'],
  ['mg/375g', '0.375'],
);
const inUnit = (mgPerKg: Big, [name, factor]: [string, string]) => `${mgPerKg.times(factor).toFixed()} ${name}`;

const TOKENS =
  '0|1|5|10|0.5|,|.|;|-|~|±|<|>|≤|≥|×10|⁴|^|e|%|/|(|)| |*|mg/kg|℃|CFU/g|ND|检出|LOQ|n=5,c=1,|m=|M=|__proto__'.split(
    '|',
  );
const cell = fc.oneof(
  { weight: 6, arbitrary: fc.array(fc.constantFrom(...TOKENS), { maxLength: 5 }).map((tokens) => tokens.join('')) },
  {
    weight: 3,
    arbitrary: fc.constantFrom(
      '0',
      '1',
      '≥2',
      '-3℃',
      '≤0℃',
      '≥-5℃',
      '1~1',
      '1~3',
      'ND',
      '<2',
      '>2',
      '检出',
      '1;ND;检出',
      'n=3,c=1,m=1',
    ),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

test('any text gives a judgement that keeps the contract', () => {
  const verdict = fc.constantFrom('pass', 'fail', 'unjudged', 'problem');
  const result = fc.record(
    {
      value: cell,
      limit: cell,
      unit: fc.oneof(fc.constant(''), cell),
      lod: cell,
      uncertainty: cell,
      verdict,
      decimalMark: fc.constantFrom('.', ','),
    },
    { requiredKeys: ['value', 'limit'] },
  );
  fc.assert(
    fc.property(result, (entry) => {
      const judged = judge({ analyte: 'x', ...entry });
      expect(
        judged.closeness === null ? Number.isFinite(judged.amount) : judged.closeness >= 0 && judged.closeness <= 1,
      ).toBe(true);
      expect(Number.isFinite(judged.exceedance) && judged.exceedance >= 1).toBe(true);
      expect(Number.isFinite(judged.ratio ?? 0)).toBe(true);
      if (judged.verdict === 'fail') expect(judged.closeness).toBe(1);
      else expect(judged.exceedance).toBe(1);
      if (judged.faults.some(({ severity }) => severity === 'error')) expect(judged.verdict).toBe('unjudged');
      if (judged.verdict === 'unjudged' && !entry.verdict) expect(judged.review).not.toBeNull();
    }),
    { numRuns: 5000 },
  );
});

test('the choice of units changes nothing', () => {
  fc.assert(
    fc.property(decimal, decimal, unit, unit, (value, limit, valueUnit, limitUnit) => {
      const judged = judge({ analyte: 'x', value: inUnit(value, valueUnit), limit: inUnit(limit, limitUnit) });
      expect(judged.verdict).toBe(value.gt(limit) ? 'fail' : 'pass');
      expect(judged.ratio! / (value.toNumber() / limit.toNumber())).toBeCloseTo(1, 8);
    }),
    { numRuns: 500 },
  );
});

test('a value exactly at its limit passes, and the least step past it fails', () => {
  fc.assert(
    fc.property(decimal, unit, unit, fc.constantFrom('≤', '≥'), (limit, valueUnit, limitUnit, sign) => {
      const at = (value: Big) =>
        judge({ analyte: 'x', value: inUnit(value, valueUnit), limit: sign + inUnit(limit, limitUnit) });
      expect(at(limit)).toMatchObject({ verdict: 'pass', closeness: 1, review: null });
      expect(at(limit.plus(sign === '≤' ? '1e-22' : '-1e-22')).verdict).toBe('fail');
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['≤50', 0, 1],
  ['ND', 0, 1],
  ['≥50', 100, -1],
  ['80~120', 100, 1],
  ['80~120', 100, -1],
  ['n=5,c=2,m=20,M=60', 0, 1],
])('against %s, moving away from %d in direction %d never looks safer', (limit, safest, direction) => {
  const step = fc.integer({ min: 0, max: 1000 });
  const optional = (...texts: string[]) => fc.constantFrom(undefined, ...texts);
  fc.assert(
    fc.property(
      step,
      step,
      optional('5', '70'),
      optional('3', '20%'),
      fc.constantFrom(undefined, 'pass', 'fail'),
      (a, b, lod, uncertainty, verdict) => {
        const at = (tenths: number) => {
          const value = (safest + (direction * tenths) / 10).toFixed(1);
          return judge({
            analyte: 'x',
            value: limit.startsWith('n=') ? `1;2;25;30;${value}` : value,
            limit,
            lod,
            uncertainty,
            verdict,
          });
        };
        const [nearer, further] = [at(Math.min(a, b)), at(Math.max(a, b))];
        expect(further.closeness).toBeGreaterThanOrEqual(nearer.closeness!);
        expect(further.exceedance).toBeGreaterThanOrEqual(nearer.exceedance);
        if (nearer.verdict === 'fail') expect(further.verdict).toBe('fail');
      },
    ),
    { numRuns: 300 },
  );
});
