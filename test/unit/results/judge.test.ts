import { describe, expect, test } from 'vitest';
import type { ResultEntry, StatedVerdict } from '../../../src/domain/records.ts';
import { checkJudgingRules, createJudge } from '../../../src/domain/results/judge.ts';
import { inEnglish } from '../../../src/messages/index.ts';

const plainJudge = createJudge({});
const judge = (value: string, unit: string, limit: string, more: Partial<ResultEntry> = {}, sample?: StatedVerdict) =>
  plainJudge({ analyte: 'x', value, unit, limit, ...more }, sample);
const list = (text: string) => text.split(' | ');
const PLAN = 'n=5,c=2,m=10,M=100';

describe('values', () => {
  test.each([
    ...list('ND | nd | N.D. | N.D | ＮＤ | N/D | Not detected | NOT DETECTED. | non-detect | none detected | Absent'),
    ...list('未檢出 | 阴性 | NEG | Negative/25g | Not detected in 25 g | 未检出/25g | 未检出mg/kg | Negative (25 g)'),
    ...list('< LOD | <loq | ＜检出限 | 低于检出限 | below the LOQ | LOQ | BDL | <LOQ (0.01) | <0.01 (LOQ) | <LOD=0.01'),
    ...list('ND (<0.01) | ND<0.01 | ND(LOD: 0.01 mg/kg) | 未检出（定量限：10μg/kg） | 未检出，检出限为0.01'),
    ...list('< 0,01 | ≤0.01 | <=0.01 | <1×10⁻² | less than 0.01 | 小于0.01 | ﹤0.01 | <10 ppm | None were detected'),
  ])('%s is a non-detect', (value) => {
    for (const limit of ['', '20', '不得检出']) {
      expect(judge(value, 'mg/kg', limit)).toMatchObject({
        verdict: 'pass',
        closeness: 0,
        ratio: null,
        review: null,
        faults: [],
      });
    }
  });

  test.each(
    list('检出 | 阳性 | POS | Positive/25g | Detected in 25 g | Present | + | Detected (<LOQ) | trace | 检出(0.3)'),
  )('%s is a detection', (value) => {
    expect(judge(value, '', 'ND')).toMatchObject({ verdict: 'fail', faults: [] });
    expect(judge(value, '', '')).toMatchObject({ verdict: 'unjudged', review: 'detected-without-limit' });
  });

  test.each([
    ...list('14000 | 14 000 | 14,000.0 | 14.000,0 | 1.4e4 | 1,4E+04 | 1.4x10^4 | 1.4 X 10^4 | 1.4*10^4 | 1.4·10⁴'),
    ...list(
      "１．４×１０⁴ | 1.4×10^(4) | 1.4*10**4 | 1.400×10⁴ | 14'000 | +14000 | =14000 | 14000(CFU/g) | 14000 cfu / g",
    ),
  ])('%s is fourteen thousand', (value) => {
    expect(judge(value, 'CFU/g', '1000')).toMatchObject({ ratio: 14, exceedance: 14, faults: [] });
  });

  test('the column decides what one separator before three digits means', () => {
    expect(judge('1,234', '', '1', { decimalMark: ',' }).ratio).toBe(1.234);
    expect(judge('1,234', '', '1', { decimalMark: '.' }).ratio).toBe(1234);
    expect(judge('1.234', '', '1', { decimalMark: ',' }).ratio).toBe(1234);
    expect(judge('1.234', '', '1').ratio).toBe(1.234);
  });
});

describe('limits', () => {
  test.each([
    ...list('<=0.5 | ≦0.5 | ⩽ 0.5 | <0.5 | max 0.5 | Max. 0,5 | 0.5 max | NMT 0.5 | 不得超过0.5 | 0.5以下 | 0.5 (max)'),
    ...list('0.5* | 0.5 (*) | *0.5 | 0.5* mg/kg | MRL = 0.5 | ≤≤0.5 | ≤500µg/kg, | 0~0.5 | ND-0.5 | 5e-1 | 5×10⁻¹'),
    ...list('≤0.5(以Pb计) | ≤0.5mg/kg（发酵三级） | 0.5 mg/kg (GB 2762-2022) | ≤0.5(mg/kg) | 0.5 mg kg-1'),
  ])('%s is an upper limit of 0.5', (limit) => {
    expect(judge('0.3', 'mg/kg', limit)).toMatchObject({ verdict: 'pass', ratio: 0.6, closeness: 0.6, faults: [] });
  });

  test.each(
    list('≥4 | >=4 | ＞4 | min 4 | 4 min. | 4 (min) | 不低于4 | 4以上 | 4 g/100g以上 | 标签明示≥4 | at least 4%'),
  )('%s is a lower limit of 4', (limit) => {
    expect(judge('5', '%', limit)).toMatchObject({ verdict: 'pass', closeness: 0.8, ratio: null, faults: [] });
    expect(judge('2', '%', limit)).toMatchObject({ verdict: 'fail', exceedance: 2 });
  });

  test.each(
    list(
      '17~19 | 17 – 19 | 17—19 | 17 to 19 | 17至19 | 17%-19% | （17-19）% | 18.0±1.0 | 18+/-1 | (18±1)% | ≤18±1%vol | ≥17且≤19',
    ),
  )('%s is a range', (limit) => {
    const readings = ['16.9', '17', '17.5', '18', '19', '19.1'].map((value) => judge(value, '%', limit));
    expect(readings.map(({ verdict }) => verdict)).toEqual(['fail', 'pass', 'pass', 'pass', 'pass', 'fail']);
    expect(readings.map(({ closeness }) => closeness)).toEqual([1, 1, 0.5, 0, 1, 1]);
  });

  test.each(
    list(
      '不得檢出 | 不得添加 | 禁止添加 | n.d. | Absent/25g | Negative | not permitted | 0 | ≤0 | <LOQ | 不得检出(<0.01)',
    ),
  )('%s allows none', (limit) => {
    expect(judge('0.05', 'mg/kg', limit, { lod: '0.01' })).toMatchObject({
      verdict: 'fail',
      exceedance: 5,
      ratio: null,
    });
    expect(judge('0', 'mg/kg', limit)).toMatchObject({ verdict: 'pass', closeness: 0 });
  });

  test.each(list('— | N/A | No MRL | (No MRL) | 无 | 不作要求'))('%s is no limit', (limit) => {
    expect(judge('30', 'ppb', limit)).toMatchObject({
      verdict: 'unjudged',
      basis: null,
      closeness: null,
      amount: 0.03,
      faults: [],
    });
  });

  test.each([
    ['10', '', '<10', 'fail'],
    ['<10', '', '<10', 'pass'],
    ['>100', '', '≤100', 'fail'],
    ['≥100', '', '≤100', 'unjudged'],
    ['>50', '', '≤100', 'unjudged'],
    ['>100', '', '≥100', 'pass'],
    ['Positive', '', '≤100', 'unjudged'],
    ['ND', '', '≥3.5', 'fail'],
    ['<3.5', '', '≥3.5', 'fail'],
    ['<5', '', '≥3.5', 'unjudged'],
    ['<0.1', '', '0.43~0.96', 'fail'],
    ['0.50000000000000000001', '', '0.5', 'fail'],
    ['109', 'mg/kg', '100 mg/kg ± 10%', 'pass'],
    ['111', 'mg/kg', '100 mg/kg ± 10%', 'fail'],
    ['-20', '℃', '≤-18', 'pass'],
    ['-12', '℃', '≤-18', 'fail'],
    ['-0.53', '℃', '-0.500~-0.560', 'pass'],
    ['-0.49', '℃', '-0.560--0.500', 'fail'],
    ['0.3; 0.7', '', '0.5', 'fail'],
  ])('%s [%s] against %s is %s', (value, unit, limit, verdict) => {
    const judgement = judge(value, unit, limit);
    expect(judgement.verdict).toBe(verdict);
    expect(judgement.faults.map(({ code }) => code)).toEqual(verdict === 'unjudged' ? ['undecided'] : []);
  });

  test('closeness starts at the LOD, unless that is not below the limit', () => {
    expect(judge('0.3', 'mg/kg', '0.5', { lod: '0.1' }).closeness).toBe(0.5);
    expect(judge('0.3', 'mg/kg', '0.5', { lod: '100', lodUnit: 'ppb' }).closeness).toBe(0.5);
    expect(judge('0.05', 'mg/kg', '0.5', { lod: '0.1' }).closeness).toBe(0);
    expect(judge('0.3', 'mg/kg', '0.5', { lod: '0.5' }).closeness).toBe(0.6);
  });

  test('a reporting limit above the legal one needs review', () => {
    const review = 'reporting-limit-above-limit';
    expect(judge('<0.05', 'mg/kg', '0.01')).toMatchObject({ verdict: 'pass', review });
    expect(judge('ND', 'mg/kg', '0.01', { lod: '0.05' }).review).toBe(review);
    expect(judge('ND(LOQ 50ppb)', 'mg/kg', '0.01', { verdict: 'pass' }).review).toBe(review);
    expect(judge('<9', 'µg/kg', '0.009 mg/kg').review).toBeNull();
  });
});

describe('sampling plans', () => {
  test.each([
    ['10,10,10,100,100', PLAN, 'pass'],
    ['10,10,11,100,100', PLAN, 'fail'],
    ['10、10、10、10、101', PLAN, 'fail'],
    ['10,100,100,100,100', PLAN, 'fail'],
    ['<10 <10 20 <10 <10', PLAN, 'pass'],
    ['1×10¹/2×10¹/<10/<10/<10CFU/g', PLAN, 'pass'],
    ['n1=5,n2=5,n3=5,n4=5,n5=500', PLAN, 'fail'],
    ['5;5;5;5;>100', PLAN, 'fail'],
    ['5;5;5;5;>50', PLAN, 'unjudged'],
    ['ND', PLAN, 'pass'],
    ['500', PLAN, 'fail'],
    ['5', PLAN, 'unjudged'],
    ['5;5;5', PLAN, 'unjudged'],
    ['5,5,5,50,50', 'N=5; C=2; M=10; M=100', 'pass'],
    ['5,5,5,50,50', 'n=5 c=2 m=10 m=100', 'pass'],
    ['5,5,5,50,50', 'n=5, c=2, M=100 cfu/g, m=10 cfu/g', 'unjudged'],
    ['900; 1,200; 9,000; 800; 700', 'n=5,c=2,m=1,000,M=10,000', 'pass'],
    ['100,200,300', 'n=3,c=1,m=200,M=1000', 'pass'],
    ['未检出,未检出,检出,未检出,未检出/25g', 'n=5,c=0,m=0/25g', 'fail'],
    ['ND,ND,ND,ND,ND', 'n=5,c=0,m=不得检出,M=—', 'pass'],
  ])('%s against %s is %s', (value, limit, verdict) => {
    expect(judge(value, '', limit).verdict).toBe(verdict);
  });

  test('the count that decides gives closeness and exceedance', () => {
    expect(judge('1,2,4,20,30', 'cfu/g', 'n=5, c=2, M=100 cfu/g, m=10 cfu/g')).toMatchObject({
      verdict: 'pass',
      closeness: 0.4,
    });
    expect(judge('1,2,4,20,390', '', PLAN).exceedance).toBe(3.9);
    expect(judge('1,2,25,30,40', '', PLAN).exceedance).toBe(2.5);
  });
});

describe('units', () => {
  test.each([
    ...list('µg/kg | μg/kg | UG/KG | mcg/kg | ㎍/㎏ | Âµg/kg | ng/g | PPB | g050a | 微克/千克 | µg kg-1 | µg·kg⁻¹').map(
      (unit) => ['500', unit],
    ),
    ['500', 'ug per kg'],
    ['500000', 'ppt'],
    ['0.05', 'mg/100g'],
    ['0.00005', '%'],
    ['0.0005', '‰'],
    ['0.5', 'mg/kg(以Pb计)'],
  ])('%s %s is 0.5 mg/kg', (value, unit) => {
    expect(judge(value!, unit!, '0.5', { limitUnit: 'mg/kg' })).toMatchObject({
      verdict: 'pass',
      ratio: 1,
      faults: [],
    });
  });

  test.each([
    ['3 mgKOH/g', '6（KOH）mg/g'],
    ['50 MPN/100g', '1 MPN/g'],
    ['1 CFU/375g', '2 CFU/375 g'],
    ['5 CFU/mL', '10 CFU/g(mL)'],
    ['500 µg/kg fat', '1 mg/kg fat'],
    ['5 Widgets', '10 widgets'],
  ])('%s is half of %s', (value, limit) => {
    expect(judge(value, '', limit).ratio).toBe(0.5);
  });

  test("a program's spellings are read, whatever they are called", () => {
    const own = createJudge({ units: JSON.parse('{"gamma": "µg/kg", "__proto__": "g/kg"}') });
    expect(own({ analyte: 'x', value: '250 Gamma', limit: '0.5 ppm' }).ratio).toBe(0.5);
    expect(own({ analyte: 'x', value: '1', unit: '__proto__', limit: '500 ppm' }).ratio).toBe(2);
  });
});

describe('text that cannot be judged', () => {
  const REFUSED = [
    ['', 'mg/kg', '0.5', 'value', 'missing-value'],
    ['1,234', 'mg/kg', '5', 'value', 'ambiguous-separator'],
    ['3', 'mg/kg', '≤1,500', 'limit', 'ambiguous-separator'],
    ['1.4×104', '', '1000', 'value', 'lost-exponent'],
    ['10;<10;10;60;1.4×102', '', PLAN, 'value', 'lost-exponent'],
    ['1,1,1,1,1', '', 'n=5,c=2,m=104,M=105', 'limit', 'lost-exponent'],
    ['1;1;1;1;1;1', '', PLAN, 'value', 'too-many-counts'],
    ['1', '', 'n=5,m=10', 'limit', 'incomplete-plan'],
    ['3', '', '7-2', 'limit', 'reversed-limit'],
    ['−3', 'mg/kg', '5', 'value', 'negative-value'],
    ['3', 'mg/kg', '-5', 'limit', 'negative-limit'],
    ['0.043', '', '≤4.5%', 'unit', 'missing-unit'],
    ['3 µg/kg', 'mg/kg', '5', 'unit', 'conflicting-units'],
    ['3', 'mg/L', '5 mg/kg', 'unit', 'incompatible-units'],
    ['3', 'MPN/g', '5 CFU/g', 'unit', 'incompatible-units'],
    ['5000', 'log CFU/g', '5', 'value', 'not-a-logarithm'],
    ['6 CFU/g', 'log CFU/g', '5', 'unit', 'conflicting-units'],
    ['3', 'constructor', '5 mg/kg', 'unit', 'unknown-unit'],
    ['0.3 U', '', '5', 'value', 'unknown-unit'],
    ['2 million', '', '5', 'value', 'unknown-unit'],
    ['1.4万CFU/g', '', '5000', 'value', 'unknown-unit'],
    ['95', 'mg/kg', '100±10%', 'limit', 'ambiguous-tolerance'],
    ...list(
      '5†3 | NT | 0.3-0.8 | 0.3 (0.8) | 1/2 | 1½ | 1.2.3 | 0x10 | 1e999 | Infinity | ND except lead | not sure | 未检验 | < | 2024-03-14',
    ).map((value) => [value, '', '5000', 'value', 'unreadable-value']),
    ...list('see GB 2760 | 一级≤1，二级≤2.5 | ≤/g/100g | ≤ | not detected above legal level').map((limit) => [
      'ND',
      '',
      limit,
      'limit',
      'unreadable-limit',
    ]),
  ] as [string, string, string, string, string][];

  test.each(REFUSED)('%s [%s] against %s is a fault in the %s: %s', (value, unit, limit, field, code) => {
    const [error, warning] = ['error', 'warning'].map((severity) => [{ field, code, severity }]);
    expect(judge(value, unit, limit)).toMatchObject({ verdict: 'unjudged', ratio: null, faults: error });
    expect(judge(value, unit, limit, { verdict: 'fail' })).toMatchObject({
      verdict: 'fail',
      ratio: null,
      faults: warning,
    });
    expect(judge(value, unit, limit, {}, 'pass')).toMatchObject({
      verdict: 'unjudged',
      review: 'not-judged',
      faults: warning,
    });
    expect(judge(value, unit, limit, {}, 'unjudged').faults).toMatchObject(error!);
  });

  test('an unreadable LOD or uncertainty is left out, with a warning', () => {
    expect(judge('0.6', 'mg/kg', '0.5', { lod: 'low', uncertainty: '150%' })).toMatchObject({
      verdict: 'fail',
      faults: [
        { field: 'lod', severity: 'warning' },
        { field: 'uncertainty', severity: 'warning' },
      ],
    });
  });
});

describe('stated verdicts', () => {
  test('stand against the numbers, with a warning', () => {
    const faults = [{ code: 'verdict-disagrees', severity: 'warning' }];
    expect(judge('1', 'ppm', '0.5', { verdict: 'pass' })).toMatchObject({
      verdict: 'pass',
      basis: 'stated',
      closeness: 1,
      exceedance: 1,
      ratio: 2,
      review: 'pass-above-limit',
      faults,
    });
    expect(judge('0.1', 'ppm', '0.5', { verdict: 'fail' })).toMatchObject({
      verdict: 'fail',
      closeness: 1,
      exceedance: 1,
      review: null,
      faults,
    });
  });

  test('need no limit', () => {
    expect(judge('2', 'g/kg', '', { verdict: 'pass' })).toMatchObject({
      closeness: null,
      amount: 2000,
      review: null,
      faults: [],
    });
  });

  test('that judge nothing need review, unless nothing was tested', () => {
    expect(judge('0.1', '', '0.5', { verdict: 'problem' })).toMatchObject({
      verdict: 'unjudged',
      basis: 'stated',
      review: 'problem-finding',
    });
    expect(judge('0.1', '', '0.5', { verdict: 'unjudged' }).review).toBe('not-judged');
    expect(judge('/', '', '0.5', { verdict: 'unjudged' })).toMatchObject({ review: null, faults: [] });
  });

  test("a sample's pass does not excuse a failing result", () => {
    expect(judge('1', '', '0.5', {}, 'pass')).toMatchObject({
      verdict: 'fail',
      basis: 'computed',
      faults: [{ code: 'sample-verdict-disagrees' }],
    });
  });
});

describe('uncertainty', () => {
  test.each(list('50% | ±50 % | 0.5 | +/-0,5 | 500 µg/kg | U=0.5 (k=2)'))(
    '%s lets 1 pass a limit of 0.5, and no more',
    (uncertainty) => {
      expect(judge('1', 'mg/kg', '0.5', { uncertainty })).toMatchObject({
        verdict: 'pass',
        review: 'pass-above-limit',
        ratio: 2,
        faults: [],
      });
      expect(judge('1.0000001', 'mg/kg', '0.5', { uncertainty }).verdict).toBe('fail');
    },
  );

  test.each(list('0.8±0.3 mg/kg | (0.8 ± 0.3) mg/kg | 0.8 mg/kg ± 40%'))('is read from the value %s', (value) => {
    expect(judge(value, '', '0.5 ppm')).toMatchObject({ verdict: 'pass', review: 'pass-above-limit' });
  });

  test.each([
    ['0.9', 'mg/kg', '0.5', {}, 'pass'],
    ['0.9', 'G051A', 'ND-0.5', {}, 'pass'],
    ['0.9', 'mg/kg', '0.5', { uncertainty: '10%' }, 'fail'],
    ['0.9', 'mg/kg', 'ND', {}, 'fail'],
    ['3', 'mg/kg', '≥4', {}, 'fail'],
    ['5', 'mg/kg', '3~4', {}, 'fail'],
    ['190', 'CFU/g', '100', {}, 'fail'],
    ['190', 'MPN/100g', '100', {}, 'fail'],
    ['20', '%', '14', {}, 'fail'],
    ['7', '℃', '4', {}, 'fail'],
    ['8.5', '', '4.6', {}, 'fail'],
    ['3', 'mg/kg', '≥4', { uncertainty: '50%' }, 'pass'],
    ['5.2', 'log CFU/g', '5', { uncertainty: '0.3' }, 'pass'],
    ['5.4', 'log CFU/g', '5', { uncertainty: '0.3' }, 'fail'],
  ])("with a program's 50%%, %s [%s] against %s and %o is %s", (value, unit, limit, more, verdict) => {
    expect(createJudge({ uncertainty: '50%' })({ analyte: 'x', value, unit, limit, ...more }).verdict).toBe(verdict);
  });

  test.each(['0.9', '50'])('%s is as large as the value 0.9, and excuses nothing', (uncertainty) => {
    expect(judge('0.9', 'mg/kg', '0.01', { uncertainty })).toMatchObject({
      verdict: 'fail',
      faults: [{ code: 'huge-uncertainty', severity: 'warning' }],
    });
    expect(judge('0.9', 'mg/kg', '1', { uncertainty })).toMatchObject({ verdict: 'pass', faults: [] });
  });

  test('settings that cannot be read are named', () => {
    expect(checkJudgingRules({ uncertainty: '50%', units: { gamma: 'µg/kg' } })).toEqual([]);
    expect(checkJudgingRules({ uncertainty: '50', units: { gamma: 'smidgen' } }).map(inEnglish)).toEqual([
      expect.stringContaining('"smidgen"'),
      expect.stringContaining('"50"'),
    ]);
  });
});
