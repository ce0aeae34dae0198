import { describe, expect, it } from 'vitest';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { result, sample } from '../../support/synthetic.ts';

const rules = createRules({ analyteAliases: { plumbum: 'lead' } });
const judge = (...statements) =>
  rules.judge(statements.map(({ replaces = false, ...parts }) => ({ entry: sample(parts), replaces })));
const values = ({ entry }) => entry.results.map(({ value }) => value);
const [tooMuchLead, littleLead, tin] = [result('lead', 2, '1'), result('lead', 0.1, '1'), result('tin', 5, '200')];

describe('batches add up', () => {
  it('adds a second laboratory’s results, and its pass hides no failure', () => {
    const merged = judge({ results: [tooMuchLead] }, { results: [tin], verdict: 'pass' });
    expect(values(merged)).toEqual(['2', '5']);
    expect(merged.verdict).toBe('fail');
  });

  it.each(['lead', ' LEAD', 'Plumbum'])('replaces a result with its retest, spelled "%s"', (analyte) => {
    const merged = judge({ results: [tooMuchLead, tin] }, { results: [{ ...littleLead, analyte }] });
    expect(values(merged)).toEqual(['0.1', '5']);
    expect(merged.verdict).toBe('pass');
  });

  it('keeps every result of one batch, unless a retest is marked', () => {
    expect(values(judge({ results: [tooMuchLead, littleLead] }))).toEqual(['2', '0.1']);
    expect(values(judge({ results: [{ ...littleLead, retest: true }, tooMuchLead] }))).toEqual(['0.1']);
  });

  it('judges a replicate or a retest that has no limit by the one written beside the first test', () => {
    const bare = { analyte: 'lead', value: '3' };
    expect(judge({ results: [littleLead, bare] }).verdict).toBe('fail');
    expect(judge({ results: [tooMuchLead, { ...bare, retest: true }] }).verdict).toBe('fail');
    expect(judge({ results: [tooMuchLead] }, { results: [{ ...bare, value: '0.2' }] }).verdict).toBe('pass');
  });

  it('judges a retested unit with the rest of its plan', () => {
    const unit = (value, at) => ({ analyte: 'E. coli', value, subsample: `${at}`, limit: 'n=5,c=2,m=100,M=1000' });
    const first = ['500', '500', '500', '10', '10'].map(unit);
    expect(judge({ results: [...first, { ...unit('600', 0), retest: true }] }).verdict).toBe('fail');
    expect(judge({ results: [...first, { ...unit('60', 0), retest: true }] }).verdict).toBe('pass');
  });

  it('takes a later result for another subsample as no retest', () => {
    const of = (subsample, measured) => ({ results: [{ ...measured, subsample }] });
    expect(judge(of('A', tooMuchLead), of('B', littleLead)).verdict).toBe('fail');
    expect(values(judge(of('A', tooMuchLead), of('B', tooMuchLead), of('a', littleLead)))).toEqual(['2', '0.1']);
    expect(judge({ results: [tooMuchLead] }, of('B', littleLead)).verdict).toBe('fail');
    expect(judge(of('A', tooMuchLead), { results: [littleLead] }).verdict).toBe('pass');
  });

  it.each([
    [[5, 5, 5, 50, 50], 'pass'],
    [[5, 5, 50, 50, 50], 'fail'],
    [[5, 5, 5, 5, 500], 'fail'],
    [[5, 5, 5], 'unjudged'],
    [[5, 5, 5, 5, 5, 500], 'fail'],
  ])('judges the rows %j of a plan together', (counts, verdict) => {
    const rows = counts.map((count) => ({ analyte: 'E. coli', value: `${count}`, unit: 'CFU/g' }));
    const limit = 'n=5,c=2,m=10,M=100';
    expect(judge({ results: rows.map((row) => ({ ...row, limit })) }).verdict).toBe(verdict);
    expect(judge({ results: rows.with(-1, { ...rows.at(-1), limit }) }).verdict).toBe(verdict);
  });

  it('drops all that came before a replacement, and adds what comes after', () => {
    const merged = judge(
      { results: [tooMuchLead], verdict: 'fail', attributes: { food: 'ham' } },
      { results: [tin], replaces: true },
      { results: [result('zinc', 1, '9')] },
    );
    expect(values(merged)).toEqual(['5', '1']);
    expect(merged.entry.attributes).toEqual({});
    expect(merged.verdict).toBe('pass');
  });

  it.each([
    {},
    { value: '/' },
    { verdict: 'unjudged' },
    { value: 'N/A', verdict: 'unjudged' },
    { value: 'Not tested', verdict: 'unjudged' },
    { value: '未检测' },
    { value: 'NT' },
  ])('keeps a failure that is later listed as %o', (listing) => {
    const merged = judge({ results: [tooMuchLead] }, { results: [{ analyte: 'lead', ...listing }] });
    expect(values(merged)).toEqual(['2']);
    expect(merged.verdict).toBe('fail');
  });

  it.each([{ value: 'ND' }, { value: '未检出' }, { verdict: 'pass' }])('takes %o as a retest', (retest) => {
    expect(judge({ results: [tooMuchLead] }, { results: [{ analyte: 'lead', ...retest }] }).verdict).toBe('pass');
  });

  it('keeps a stated verdict until another is stated', () => {
    expect(judge({ verdict: 'fail' }, { results: [tin] }, { verdict: 'unjudged' }).verdict).toBe('fail');
    expect(judge({ verdict: 'fail' }, { verdict: 'pass' }).verdict).toBe('pass');
  });

  it('merges attributes under the first spelling of their names', () => {
    const merged = judge({ attributes: { Food: 'ham', lot: 7 } }, { attributes: { FOOD: 'bacon', constructor: 'x' } });
    expect(Object.entries(merged.entry.attributes)).toEqual([
      ['Food', 'bacon'],
      ['lot', 7],
      ['constructor', 'x'],
    ]);
  });

  it('does not fuse two samples that a withdrawal has left under one id', () => {
    expect(
      values(judge({ sampledOn: '2023-01-05', results: [tooMuchLead] }, { sampledOn: '2024-01-05', results: [tin] })),
    ).toEqual(['5']);
  });

  it('keeps a failure that one report also lists as passing under another name', () => {
    expect(judge({ results: [tooMuchLead, { ...littleLead, analyte: 'plumbum' }] }).verdict).toBe('fail');
  });

  it('keeps a routine sample routine when a list of failures repeats it', () => {
    const listed = { strategy: 'failures-only' };
    expect(
      [judge({}, listed), judge(listed, {}), judge(listed, { strategy: 'routine' })].map(({ entry }) => entry.strategy),
    ).toEqual([undefined, 'failures-only', 'routine']);
  });

  it('does not let N/A replace an attribute', () => {
    expect(judge({ attributes: { food: 'ham' } }, { attributes: { food: 'N/A' } }).entry.attributes).toEqual({
      food: 'ham',
    });
  });

  it('prefers a written date to a default one, whichever came first', () => {
    const [written, byDefault] = [{ sampledOn: '2022-03-04' }, { sampledOn: '2022-03-04', dateIsDefault: true }];
    expect(judge(written, byDefault).entry).toEqual(sample(written));
    expect(judge(byDefault, written).entry).toEqual(sample(written));
    expect(judge(byDefault, byDefault).entry).toEqual(sample(byDefault));
  });
});

it.each([
  ['nothing', {}, 'unjudged', null, 'not-judged'],
  ['a stated pass', { verdict: 'pass' }, 'pass', 'stated', null],
  ['a stated failure with passing results', { verdict: 'fail', results: [tin] }, 'fail', 'stated', null],
  ['passing results', { results: [littleLead, tin] }, 'pass', 'computed', null],
  ['one failing result', { results: [tin, tooMuchLead] }, 'fail', 'computed', null],
  ['a result stated to fail', { results: [{ ...littleLead, verdict: 'fail' }] }, 'fail', 'stated', null],
  [
    'an excess stated to pass',
    { results: [{ ...tooMuchLead, verdict: 'pass' }] },
    'pass',
    'stated',
    'pass-above-limit',
  ],
  ['an excess in doubt', { results: [{ ...tooMuchLead, uncertainty: '50%' }] }, 'pass', 'computed', 'pass-above-limit'],
  ['a detection with no limit', { results: [result('dye', 3)] }, 'unjudged', null, 'detected-without-limit'],
  ['that beside a pass', { results: [tin, result('dye', 3)] }, 'pass', 'computed', 'detected-without-limit'],
  ['a coarse non-detect', { results: [result('lead', '<5', '1')] }, 'pass', 'computed', 'reporting-limit-above-limit'],
  ['a problem finding', { verdict: 'problem', results: [tin] }, 'pass', 'computed', 'problem-finding'],
  ['a problem result', { results: [{ ...tin, verdict: 'problem' }] }, 'unjudged', null, 'problem-finding'],
  ['passing results, stated unjudged', { verdict: 'unjudged', results: [tin] }, 'pass', 'computed', 'not-judged'],
])('judges a sample with %s', (_, parts, verdict, basis, review) => {
  expect(judge(parts)).toMatchObject({ verdict, basis, review });
});
