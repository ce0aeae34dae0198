import { describe, expect, test } from 'vitest';
import { createAnalyteNamer } from '../../../src/domain/results/analytes.ts';
import { createVerdictReader } from '../../../src/domain/results/verdict-words.ts';

describe('analytes', () => {
  const named = createAnalyteNamer({});

  test.each([
    ['铅', '铅(以Pb计)', '铅（以Pb计）', '鉛（以 Pb 計)', '铅 (Pb)'],
    ['山梨酸', '山梨酸及其钾盐', '山梨酸及其钾盐(以山梨酸计)'],
    ['亚硝酸盐', '亚硝酸盐残留量', '亚硝酸盐（以亚硝酸钠计）', '亚硝酸盐残留量(以NaNO₂计)'],
    ['铝', '铝的残留量(干样品,以Al计)'],
    ['酸价', '酸值（KOH）', '酸价(以脂肪计)(KOH)'],
    ['菌落总数', '菌落总数（限熟制食品）'],
    ['黄曲霉毒素B₁', '黄曲霉毒素B1', '黄曲霉毒素 ｂ１'],
    ['Lead', 'Lead (Pb)', 'Lead (as Pb)', ' Lead\u200b'],
    ['Sorbic acid', 'Sorbic acid and its salts'],
  ])('%s is the name of its other spellings', (name, ...spellings) => {
    for (const spelling of spellings) expect(named(spelling)).toMatchObject({ key: named(name).key, name });
  });

  test.each([
    ['无机砷', '总砷'],
    ['砷(以无机砷计)', '砷(以总砷计)'],
    ['黄曲霉毒素B₁', '黄曲霉毒素M₁'],
    ['Aflatoxin B1', 'Aflatoxin B2'],
    ['大肠菌群', '大肠杆菌'],
    ['Chromium (VI)', 'Chromium'],
    ['DDT (sum)', 'DDT'],
    ['脂肪酸组成(油酸)', '脂肪酸组成(芥酸)'],
  ])('%s is not %s', (a, b) => {
    expect(named(a).key).not.toBe(named(b).key);
  });

  test('letter case is kept in the name and not in the key', () => {
    expect(named('BOSCALID')).toMatchObject({ key: named('boscalid').key, name: 'BOSCALID' });
    expect(named('constructor').name).toBe('constructor');
  });

  test('an alias covers every spelling, and may lead to another', () => {
    const aliased = createAnalyteNamer({ Pb: '铅', 铅: 'Lead' });
    for (const spelling of ['PB', '铅（以Pb计）', 'lead'])
      expect(aliased(spelling)).toMatchObject({ key: 'lead', name: 'Lead' });
  });

  test('aliases in a circle make one analyte', () => {
    const aliased = createAnalyteNamer({ a: 'b', b: 'c', c: 'a' });
    expect(new Set(['a', 'b', 'c'].map((name) => aliased(name).key)).size).toBe(1);
  });
});

describe('verdict words', () => {
  const read = createVerdictReader({});

  test.each([
    ['pass', ['PASS', ' Compliant. ', '合格项', '符合規定', 'J002A', 'j031a', 'J037A', '合格 (Pass)']],
    [
      'fail',
      [
        'Failed',
        'non compliant',
        'NON_COMPLIANT',
        'Non‑compliant',
        '不 合 格',
        '不合格(项)',
        'J003A',
        'J041A',
        'J038A',
      ],
    ],
    ['unjudged', ['不判定项', '未检验', 'Not tested', 'J029A']],
    ['problem', ['问题项', '問題項']],
    [null, ['maybe', 'yes', '1', 'pass/fail', '合格(复检不合格)', 'not pass yet', 'constructor', '']],
  ])('%s', (verdict, words) => {
    expect(words.map(read)).toEqual(words.map(() => verdict));
  });

  test("a program's words are added, and win", () => {
    expect(['y', 'OK', 'pass'].map(createVerdictReader({ Y: 'pass', ok: 'unjudged' }))).toEqual([
      'pass',
      'unjudged',
      'pass',
    ]);
  });
});
