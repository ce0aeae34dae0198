import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createJudge } from '../../../src/domain/results/judge.ts';
import { isKnownUnit } from '../../../src/domain/results/units.ts';

const judge = createJudge({});
const list = (text: string) => text.split(' | ');
const UNJUDGED = {
  verdict: 'unjudged',
  review: 'not-judged',
  ratio: null,
  faults: [{ code: 'different-bases', severity: 'warning' }],
};

describe('forms', () => {
  test.each([
    ...list(
      'Nitrate (as N) | Nitrate as N | nitrate (expressed as nitrogen) | Nitrate-N | Nitrate [N] | 硝酸盐(以N计) | 硝酸鹽（以氮計） | 硝酸盐氮 | Nitrat (als N) | 硝酸(窒素として)',
    ).map((analyte) => ({ analyte })),
    ...list('mg N/L | mgN/l | mg NO₃-N/L | mg/L as N | mg/L N | mg/L (N) | mg/L(以N计)').map((unit) => ({ unit })),
    ...list('20 mg N/L | 20 as N | 20 (as N)').map((value) => ({ value })),
    { expressedAs: 'as N' },
  ])('20 mg/L with %o is 88.5 as nitrate', (written) => {
    const result = { analyte: 'Nitrate', value: '20', unit: 'mg/L', limit: '50', limitUnit: 'mg/L', ...written };
    for (const limit of [
      { limitAnalyte: 'Nitrate (as NO3)' },
      { limitAnalyte: '硝酸盐(以NO₃⁻计)' },
      { limit: '50(mg/L, 以NO3-计)' },
      { limitUnit: 'mg NO3/L' },
    ]) {
      const judged = judge({ ...result, ...limit });
      expect(judged).toMatchObject({ verdict: 'fail', faults: [] });
      expect(judged.ratio).toBeCloseTo(88.53 / 50, 3);
      expect(judged.amount).toBeCloseTo(88.53, 2);
    }
  });

  test.each([
    ['亚硝酸盐(以NaNO₂计)', '亚硝酸盐(以NO2-计)', 0.6668],
    ['Phosphate (as P)', 'Phosphate (as P2O5)', 2.2913],
    ['磷酸盐(以PO₄³⁻计)', '磷酸盐(以磷计)', 0.3261],
    ['铅(以Pb计)', '铅', 1],
    ['亚硫酸盐(以SO₂计)', '亚硫酸盐', 1],
    ['铅(以Pb计)', '铅(以铅计)', 1],
    ['氨基酸态氮', '氨基酸态氮(以氮计)', 1],
    ['Nitrate (as NO3)', 'Nitrate', 1],
    ['酸价(以脂肪计)(KOH)', '酸价', 1],
  ])('one of %s is, as %s, %d', (analyte, limitAnalyte, ratio) => {
    expect(judge({ analyte, limitAnalyte, value: '1', unit: 'mg/kg', limit: '1' }).ratio).toBeCloseTo(ratio, 3);
  });

  test('where only one side names a form, the result is judged only if the form makes no difference', () => {
    const at = (value: string) => judge({ analyte: 'Nitrate (as N)', limitAnalyte: 'Nitrate', value, limit: '50' });
    expect(at('5').verdict).toBe('pass');
    expect(at('20')).toMatchObject(UNJUDGED);
    expect(at('60').verdict).toBe('fail');
  });

  test('forms with no common element are not compared, and moles need no conversion', () => {
    const acid = { analyte: '总酸(以乙酸计)', limitAnalyte: '总酸(以乳酸计)', value: '3', limit: '≥2' };
    expect(judge(acid)).toMatchObject(UNJUDGED);
    const nitrate = { analyte: 'Nitrate (as N)', limitAnalyte: 'Nitrate (as NO3)', value: '1', limit: '2' };
    expect(judge({ ...nitrate, unit: 'mmol/L' }).ratio).toBe(0.5);
  });

  test('the verdict is the same in whichever form the value is given', () => {
    const form = fc.constantFrom(['N', 14.007], ['NO2', 46.005], ['NaNO2', 68.995]);
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 200 }), form, form, (moles, [valueForm, a], [limitForm, b]) => {
        const value = `${(moles * a).toFixed(3)} mg ${valueForm}/kg`;
        const limit = `${(100 * b).toFixed(3)} mg/kg as ${limitForm}`;
        expect(judge({ analyte: 'nitrite', value, limit }).verdict).toBe(moles > 100 ? 'fail' : 'pass');
      }),
    );
  });
});

describe('matrices', () => {
  const lead = { analyte: '铅', value: '1', unit: 'mg/kg', limit: '0.8' };
  const DRY_VALUES = [
    ...list('mg/kg dw | mg/kg DM | mg/kg (dry weight) | mg/kg dry matter | mg/kg d.w. | mg/kg TS | mg/kg干重').map(
      (unit) => ({ unit }),
    ),
    ...list('B002A | dry matter | 干基 | on a dry basis').map((expressedAs) => ({ expressedAs })),
    ...list('铅(干样品,以Pb计) | Lead (dry weight) | Lead (mg/kg dw) | Lead on dry matter').map((analyte) => ({
      analyte,
    })),
    ...list('1(以干基计) | 1 mg/kg dw | 1 (乾重計)').map((value) => ({ value })),
  ];
  const DRY_LIMITS = [
    ...list('0.8(干重计) | 0.8（以干物质计） | 0.8 mg/kg dry weight | 0.8 (dry weight basis)').map((limit) => ({
      limit,
    })),
    { limitUnit: 'mg/kg dw' },
    { limitAnalyte: '铅(以干重计)' },
  ];

  test.each(DRY_VALUES)('%o is compared only with limits on dry matter', (dry) => {
    for (const limit of DRY_LIMITS) {
      expect(judge({ ...lead, limitAnalyte: '铅', ...dry, ...limit })).toMatchObject({ ratio: 1.25, faults: [] });
    }
    expect(judge({ ...lead, ...dry })).toMatchObject({ ratio: 1.25, faults: [] });
    expect(judge({ ...lead, ...dry, limitAnalyte: '铅' })).toMatchObject(UNJUDGED);
    expect(judge({ ...lead, ...dry, limit: '0.8 mg/kg fat' })).toMatchObject(UNJUDGED);
  });

  test.each(DRY_LIMITS)("the table's limit %o judges only a non-detect that names no basis", (limit) => {
    expect(judge({ ...lead, limitAnalyte: '铅', ...limit })).toMatchObject(UNJUDGED);
    expect(judge({ ...lead, limitAnalyte: '铅', ...limit, value: 'ND' })).toMatchObject({
      verdict: 'pass',
      faults: [],
    });
  });

  test('in its own row, a note is about the value and the limit, and a unit is about one of them', () => {
    expect(judge({ ...lead, limit: '0.8(干重计)' }).verdict).toBe('fail');
    expect(judge({ ...lead, limit: '≤0.8mg/kg(干样品,以Pb计)' }).verdict).toBe('fail');
    expect(judge({ ...lead, expressedAs: 'B003A', limitUnit: 'mg/kg' }).verdict).toBe('fail');
    expect(judge({ ...lead, limit: '5 mg/kg fat' })).toMatchObject(UNJUDGED);
    expect(judge({ ...lead, unit: 'mg/kg fat', limit: '5 mg/kg' })).toMatchObject(UNJUDGED);
  });

  test.each(list('B001A | B016A | fresh weight | as is | 鲜重'))('%s is whole weight', (expressedAs) => {
    expect(judge({ ...lead, expressedAs, limitAnalyte: '铅' }).verdict).toBe('fail');
  });

  test.each(list('B004A | B013A | per capsule'))('%s is not whole weight', (expressedAs) => {
    expect(judge({ ...lead, expressedAs, limitAnalyte: '铅' })).toMatchObject(UNJUDGED);
  });

  test('what allows none does so on any basis', () => {
    for (const limit of ['ND', '0']) {
      expect(judge({ ...lead, expressedAs: 'fat', limit, limitAnalyte: '铅' }).verdict).toBe('fail');
    }
  });

  test("an amount on another matrix is not ranked among the analyte's others", () => {
    expect(judge({ analyte: 'PCB', value: '4', unit: 'pg/g fat' })).toMatchObject({ amount: null, closeness: 1 / 3 });
    expect(judge({ analyte: 'PCB (on fat)', value: '4', unit: 'ppm' })).toMatchObject({ amount: 4, closeness: null });
  });

  test.each(list('pg WHO-TEQ/g fat | g/100 g fat | mg/kg, dw | % DM | mg kg-1 dw | mg P2O5/kg | mg O2/l'))(
    '%s is a unit',
    (unit) => {
      expect(isKnownUnit(unit)).toBe(true);
    },
  );
});
