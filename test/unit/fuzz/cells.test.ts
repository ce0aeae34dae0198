import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDate } from '../../../src/domain/dates.ts';
import { createJudge } from '../../../src/domain/results/judge.ts';
import { shelfLifeDays } from '../../../src/domain/shelf-life.ts';
import { FUZZ_TIMEOUT, runs, spoiled } from '../../support/fuzz.ts';
import { readLimits } from '../reading/limits/tables.ts';
import { HEADER, read } from '../reading/uploads.ts';

const VALUES = ['0.12', '<0.005', '1.4×10⁴', '1,2E-3', '未检出(<0.01)', '0.5±0.1 mg/kg', '10;20;<10;3.0×10^2;40', '5%'];
const LIMITS = ['≤0.5', '不得检出', '80~120', '≥2.5 g/100g', 'n=5,c=2,m=10⁴,M=10⁵', '0/25g', 'max. 0,05', '≤-18℃'];
const UNITS = ['mg/kg', 'µg/kg', 'CFU/g', 'g/100mL', 'MPN/100g', '%', '/25g'];
const DATES = ['2024-03-14', '14/03/2024', '2024年3月14日', '二〇二四年三月十四日', '14 Mar 24', '45365', '20240314'];
const MOMENTS = ['2024-03-14T23:30:00+08:00', '113.03.14', 'March 14, 2024 3:00 PM', '2024-03'];
const SHELF_LIVES = [
  '常温下9个月',
  '18 months',
  '0-4℃ 7天，-18℃ 一年半',
  '72h',
  '2 years',
  '保质期至2025-01-01',
  '6~9月',
];
const judge = createJudge({});

const orSpoiled = (sound) => fc.oneof(fc.constantFrom(...sound), spoiled(sound));

test('a spoiled result or limit is judged in finite numbers, or not at all', FUZZ_TIMEOUT, () => {
  const result = fc.record(
    {
      value: orSpoiled(VALUES),
      limit: orSpoiled(LIMITS),
      unit: orSpoiled(UNITS),
      lod: spoiled(['0.005']),
      uncertainty: spoiled(['20%', '±0.1']),
    },
    { requiredKeys: ['value', 'limit'] },
  );
  const property = fc.property(result, (entry) => {
    const judged = judge({ analyte: 'lead', ...entry });
    expect(Object.values(judged).filter((part) => typeof part === 'number' && !Number.isFinite(part))).toEqual([]);
    if (judged.faults.some(({ severity }) => severity === 'error')) expect(judged.verdict).toBe('unjudged');
  });
  fc.assert(property, runs(3000));
});

test('a spoiled date is a day of the calendar, or none', FUZZ_TIMEOUT, () => {
  const property = fc.property(
    spoiled([...DATES, ...MOMENTS]),
    fc.constantFrom({}, { calendar: 'roc' }),
    (text, how) => {
      const { date } = readDate(text, how);
      if (date) expect(new Date(date).toISOString().slice(0, 10)).toBe(date);
    },
  );
  fc.assert(property, runs(3000));
});

test('a spoiled shelf life is up to thirty years, or none', FUZZ_TIMEOUT, () => {
  const property = fc.property(spoiled(SHELF_LIVES), fc.constantFrom('2024-07-01', '2024-02-29'), (text, sampledOn) => {
    const days = shelfLifeDays(text, sampledOn) ?? 1;
    expect(days).toBeGreaterThan(0);
    expect(days).toBeLessThanOrEqual(30 * 365);
  });
  fc.assert(property, runs(3000));
});

test('a spoiled file of records or limits gives rows or errors', FUZZ_TIMEOUT, () => {
  const files = [
    `${HEADER}\nA,2024-03-14,Rice,Lead,<0.005,mg/kg,≤0.5\nA,2024-03-14,Rice,Cadmium,"0,2",mg/kg,0.1\n`,
    '抽样编号;抽样日期;保质期;不合格项目\nA;2024年3月14日;9个月;铅║0.8mg/kg║≤0.5mg/kg\n',
    'id\tdate\tLead (mg/kg)\tCadmium (mg/kg)\nA\t14/03/2024\t0.1\tND\n',
    'analyte,limit,unit,food,from,to\nlead,0.5,mg/kg,Rice,2020-01-01,2024\n',
    '{"id":"A","sampledOn":"2024-03-14","attributes":{"n":1},"results":[{"analyte":"lead","value":1,"limit":2}]}\n',
  ];
  const property = fc.property(spoiled(files), (text) => {
    const bytes = Buffer.from(text);
    const { entries, errors } = read(bytes, { charset: 'utf-8' });
    expect(entries.length + errors.length).toBeGreaterThan(0);
    readLimits(bytes, { charset: 'utf-8' });
  });
  fc.assert(property, runs(1000));
});
