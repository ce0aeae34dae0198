import { describe, expect, test } from 'vitest';
import { checkJudgingRules, createJudge } from '../../../src/domain/results/judge.ts';
import { countsIn, planSize } from '../../../src/domain/results/plan-units.ts';
import { SSD2_UNITS } from '../../../src/domain/results/unit-names.ts';
import { isKnownUnit } from '../../../src/domain/results/units.ts';
import { createVerdictReader } from '../../../src/domain/results/verdict-words.ts';
import { inEnglish } from '../../../src/messages/index.ts';

const plainJudge = createJudge({});
const judge = (value: string, unit: string, limit: string, more = {}) =>
  plainJudge({ analyte: 'x', value, unit, limit, ...more });
const list = (text: string) => text.split(' | ');

describe('plans', () => {
  test.each(
    list(
      'n=5,c=0,m=M=100 | n=5,c=0,100 cfu/g | n=5; c=0; ≤100 CFU/g | 100 cfu/g (n=5, c=0) | m=100, n=5, c=0 | n5 c0 m100 | n=5/c=0/m=100 | n=5 c=0 limit 100 cfu/g | n=5 c=0 m≤100 | (n=5,c=0,m=100) CFU/g | n=5,c=0,m<101 | n=5,c=0,M=100 | n:5,c:0,m:100,M:-',
    ),
  )('%s allows no count above 100', (limit) => {
    expect(judge('10;10;10;10;100', 'CFU/g', limit)).toMatchObject({ verdict: 'pass', faults: [] });
    expect(judge('10;10;10;10;101', 'CFU/g', limit)).toMatchObject({ verdict: 'fail', faults: [] });
    expect(planSize({ analyte: 'x', limit })).toBe(5);
  });

  test.each(
    list(
      'n=5,c=0,Not detected in 25 g | Absent in 25 g (n=5, c=0) | n=5, absence in 25 g | n=5,c=0,0/25g | n=5,c=0,m=0(25g) | n=5，c=0，不得检出',
    ),
  )('%s allows none', (limit) => {
    expect(judge('Not detected in 25 g', '', limit).verdict).toBe('pass');
    expect(judge('Detected;Not detected;ND', '', limit).verdict).toBe('fail');
    expect(judge('ND;ND', '', limit).verdict).toBe('unjudged');
  });

  test.each([
    ['Detected;Not detected;ND', 3],
    ['<10 CFU/g;20 CFU/g', 2],
    ['ND;<10', 2],
    ['1,200;1,300', 2],
    [Array(30).fill('Not detected in 25 g').join(';'), 30],
    ['20', 1],
    ['', 0],
  ])('%s lists %d units', (value, units) => {
    expect(countsIn({ analyte: 'x', value, limit: 'n=30,c=0,m=100' })).toBe(units);
    if (units > 1)
      expect(judge(value, 'CFU/g', `n=${units},c=0,m=10000`).faults.map(({ code }) => code)).not.toContain(
        'unreadable-value',
      );
  });

  test('a limit that is no plan has no size, and m=M allows nothing between them', () => {
    expect(planSize({ analyte: 'x', limit: '100' })).toBeNull();
    expect(judge('1;1;1;1;101', '', 'n=5,c=1,m=M=100').verdict).toBe('fail');
  });

  test.each(list('histamine | Histamin | 组胺 | 組織胺 | ヒスタミン | RF-00000003-BGA'))(
    "%s's mean must be at most m",
    (analyte) => {
      const at = (value: string, name = analyte) => judge(value, 'mg/kg', 'n=9,c=2,m=100,M=200', { analyte: name });
      expect(at('95;95;95;95;95;95;95;190;190').verdict).toBe('fail');
      expect(at('90;90;90;90;90;90;90;135;135').verdict).toBe('pass');
      expect(at('ND;<10;95;95;95;95;95;190;190').verdict).toBe('pass');
      expect(at('95;95;95;95;95;95;95;190;190', 'E. coli').verdict).toBe('pass');
    },
  );
});

describe('log counts', () => {
  test.each(
    list('log CFU/g | log10 cfu/g | Log₁₀ CFU/g | lg(CFU/g) | log10(cfu/g) | CFU/g (log10) | log KbE/g | log | G295A'),
  )('%s converts', (unit) => {
    for (const limit of ['100000 CFU/g', '100000', '5', '5.0 log CFU/g', '5 log']) {
      expect(judge('6', unit, limit)).toMatchObject({ verdict: 'fail', ratio: 10, faults: [] });
      expect(judge('5', unit, limit)).toMatchObject({ verdict: 'pass', ratio: 1 });
    }
    expect(judge('2000', 'CFU/g', '3', { limitUnit: unit }).ratio).toBe(2);
  });

  test.each([
    ['6.2 log CFU/g', '', '500000', 'fail'],
    ['6.2 log', 'CFU/g', '500000', 'fail'],
    ['1.2', 'log CFU/g', '10', 'fail'],
    ['6.2', 'log PFU/g', '500000', 'fail'],
    ['6.2', '对数CFU/g', '500000', 'fail'],
    ['-0.3', 'log CFU/cm²', '1 CFU/cm2', 'pass'],
    ['0', 'log CFU/g', '0', 'fail'],
    ['<1', 'log CFU/g', '100 CFU/g', 'pass'],
    ['2;2;2;4;5.1', 'log CFU/g', 'n=5,c=2,m=3.5,M=5', 'fail'],
    ['2;2;2;4;4.9', 'log CFU/g', 'n=5,c=2,m=1000,M=100000', 'pass'],
  ])('%s [%s] against %s is %s', (value, unit, limit, verdict) => {
    expect(judge(value, unit, limit)).toMatchObject({ verdict, faults: [] });
  });

  test("the analyte's name may give the unit", () => {
    expect(judge('6.2', '', '500000', { analyte: 'APC (log CFU/g)' }).verdict).toBe('fail');
  });
});

describe('footnote marks', () => {
  const MARKED = list(
    '0.5† | 0.5 ‡ | 0.5§ | 0.5 ! | 0.5* | 0.5** | 0.5(*) | 0.5ᵃ | 0.5ᵃ,ᵇ | 0.5⁽¹⁾ | 0.5 (a) | 0.5[1] | 0.5b | 0.5T | 0.5† mg/kg | 0.5 mg/kg (b)',
  );

  test.each(MARKED)('the value %s is 0.5', (value) => {
    expect(judge(value, 'mg/kg', '1')).toMatchObject({ ratio: 0.5, faults: [] });
  });

  test.each([
    ...MARKED,
    ...list('*0.5 | *≤0.5 | 0*-0.5* | T0.5 | T*0.5 | 0.5 T | 0.5 (+) | 0.5* (F) | ((0.5)) | ((MRL = 0.5†))'),
  ])('the limit %s is 0.5', (limit) => {
    expect(judge('1', 'mg/kg', limit)).toMatchObject({ ratio: 2, faults: [] });
  });

  test('a power of ten, a unit and a fatty acid keep their meaning', () => {
    expect(judge('2*10**3', 'CFU/g', '1*10^3').ratio).toBe(2);
    expect(judge('9°T', '', '18°T').ratio).toBe(0.5);
    expect(judge('C18:1：31.0%', '', 'C18:1：34.4～45.5%').verdict).toBe('fail');
  });
});

describe('detections below the LOQ', () => {
  const WITH_FIGURE = list(
    'Detected but < 0.3 | Detected (<0.3) | detected, below 0.3 | <0.3 (detected) | >0.1, <0.3 | 0.1<x<0.3 | >LOD (0.1), <LOQ (0.3) | 检出(<0.3) | 検出(0.3未満) | trace (<LOQ 0.3)',
  );
  const WITHOUT = list(
    'Detected but < LLOQ | Detected (<LOQ) | >LOD, <LOQ | >LOD <LOQ | >LOD/<LOQ | 検出限界以上定量下限未満 | ≥LOD and <LOQ | <LOQ, >LOD | <LOQ but detected | LOD<x<LOQ | LOD-LOQ | between LOD and LOQ | DNQ | Detected, not quantified | 检出但低于定量限 | 低于定量限(检出) | nachweisbar, <BG',
  );

  test.each([...WITH_FIGURE, ...WITHOUT])('%s is detected, and within an upper limit', (value) => {
    expect(judge(value, 'µg/kg', 'ND')).toMatchObject({ verdict: 'fail', faults: [] });
    expect(judge(value, 'µg/kg', '0.3')).toMatchObject({ verdict: 'pass', faults: [] });
    expect(judge(value, 'µg/kg', '')).toMatchObject({ verdict: 'unjudged', review: 'detected-without-limit' });
  });

  test.each(WITH_FIGURE)('%s may be above a limit of 0.2', (value) => {
    expect(judge(value, 'µg/kg', '0.2').verdict).toBe('unjudged');
  });

  test('so may one whose LOD is above the limit, and one above the LOQ', () => {
    expect(judge('Detected (<LOQ)', '', '0.2', { lod: '0.3' }).verdict).toBe('unjudged');
    expect(judge('>LOQ', '', '0.2')).toMatchObject({ verdict: 'unjudged', faults: [{ code: 'undecided' }] });
  });
});

test.each([
  ['10未満', '5', 'pass'],
  ['301以上', '300', 'fail'],
  ['300超', '300', 'fail'],
  ['10', '10未満', 'fail'],
  ['10', '10以下', 'pass'],
  ['陽性', '陰性', 'fail'],
  ['阳性(+)', '阴性(-)', 'fail'],
  ['検出', '検出されないこと', 'fail'],
  ['検出せず', '不検出', 'pass'],
  ['定量下限未満', '0.2', 'pass'],
  ['不検出(0.01未満)', '0.2', 'pass'],
  ['Présence dans 25 g', 'Absence dans 25 g', 'fail'],
  ['nicht nachgewiesen', 'negativ in 25 g', 'pass'],
  ['非商业无菌', '商业无菌', 'fail'],
  ['商業無菌', '应符合商业无菌要求', 'pass'],
  ['Not commercially sterile', 'Commercially sterile', 'fail'],
  ['未检出（氮的检出限：0.008g/100g）', '≥0.5%', 'fail'],
  ['0.03', 'NT', 'fail'],
  ['ND', 'NT', 'pass'],
  ['0.03', 'EX', 'pass'],
  ['Detected', 'Exempt', 'pass'],
])('%s against %s is %s', (value, limit, verdict) => {
  expect(judge(value, '', limit)).toMatchObject({ verdict, faults: [] });
});

describe('a decision limit', () => {
  test.each([
    ['105', '100', '112', 'pass', 'pass-above-limit'],
    ['112', '100', '112', 'fail', null],
    ['90', '100', '112', 'pass', null],
    ['>105', '100', '112', 'unjudged', 'not-judged'],
    ['0.05', 'ND', '0.1', 'pass', 'pass-above-limit'],
    ['0.1', 'ND', '0.1', 'fail', null],
    ['<0.1', 'ND', '0.1', 'pass', null],
    ['Detected', 'ND', '0.1', 'fail', null],
    ['0.4', '', '0.1', 'fail', null],
    ['0.05', '', '0.1', 'pass', null],
    ['90', '100', '0', 'pass', null],
    ['90', '100', '5', 'unjudged', 'not-judged'],
  ])('%s against %s with CCα %s is %s', (value, limit, decisionLimit, verdict, review) => {
    expect(judge(value, 'µg/kg', limit, { decisionLimit, uncertainty: '50%' })).toMatchObject({ verdict, review });
  });

  test('that cannot be read is left out, with a warning', () => {
    expect(judge('105', '', '100', { decisionLimit: 'high' })).toMatchObject({
      verdict: 'fail',
      faults: [{ code: 'unreadable-decision-limit', severity: 'warning' }],
    });
  });
});

test('a part of a sum needs no verdict, but can fail a limit of its own', () => {
  const quiet = { verdict: 'unjudged', review: null, faults: [] };
  expect(judge('0.1', 'mg/kg', '', { partOfSum: true })).toMatchObject(quiet);
  expect(judge('', 'mg/kg', '', { partOfSum: true })).toMatchObject(quiet);
  expect(judge('<0.002', 'mg/kg', '0.5', { partOfSum: true, verdict: 'unjudged' })).toMatchObject(quiet);
  expect(judge('0.9', 'mg/kg', '0.5', { partOfSum: true }).verdict).toBe('fail');
});

describe("SSD2's codes", () => {
  test('every listed unit is known', () => {
    const entries = SSD2_UNITS.flatMap((line) => line.split(' ')).filter((entry) => !entry.endsWith(':none'));
    const codes = entries.map((entry) => `G${entry.split(':')[0]!.padStart(3, '0')}A`);
    expect(codes.filter((code) => !isKnownUnit(code))).toEqual([]);
  });

  test.each([
    ['1', 'G049A', '2 mg/kg'],
    ['1', 'G076A', '2 G050A'],
    ['100', 'G037A', '2 CFU/mL'],
    ['1', 'G004A', '2'],
    ['1', 'G055A', '2 G055A'],
  ])('%s %s is half of %s', (value, unit, limit) => {
    expect(judge(value, unit, limit).ratio).toBe(0.5);
  });

  test('evaluations are verdicts', () => {
    const codes = list('J040A | J034A | J035A | J041A | J036A | J050A | J032A');
    expect(codes.map(createVerdictReader({}))).toEqual(['pass', 'pass', 'pass', 'fail', 'fail', 'unjudged', null]);
  });
});

describe("a program's own words", () => {
  const own = createJudge({ resultWords: { 불검출: 'ND', 검출: 'Detected', '-': 'ND', '-999': 'ND', Frei: 'EX' } });

  test.each([
    ['불검출', '100', 'pass'],
    ['불검출 (<0.5)', '100', 'pass'],
    ['검출', '불검출', 'fail'],
    ['불검출;검출', 'n=2,c=0,m=0', 'fail'],
    ['-', '5', 'pass'],
    ['-999', '5', 'pass'],
    ['3', '-', 'unjudged'],
    ['3', 'FREI', 'pass'],
  ])('%s against %s is %s', (value, limit, verdict) => {
    expect(own({ analyte: 'x', value, limit })).toMatchObject({ verdict, faults: [] });
  });

  test('must stand for something that can be read', () => {
    expect(checkJudgingRules({ resultWords: { a: 'ND', b: '<0.01', c: 'not permitted' } })).toEqual([]);
    expect(checkJudgingRules({ resultWords: { 불검출: 'nothing much' } }).map(inEnglish)).toEqual([
      expect.stringContaining('"nothing much"'),
    ]);
  });
});
