import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { codesOf, entriesOf, read, workbookOf } from './uploads.ts';

const rules = createRules({});
const verdictsOf = (content, options?) =>
  Object.fromEntries(entriesOf(content, options).map((entry) => [entry.id, rules.judgeAlone(entry).verdict]));
/** Each row is a sample of its own, S1 and up. */
const file = (header, ...rows) => [`id,date,${header}`, ...rows.map((row, at) => `S${at + 1},2024-03-14,${row}`)];
const asked = (lines) => {
  const { errors, suggestedColumns } = read(lines);
  return { columns: errors.map(({ column }) => column), suggested: suggestedColumns };
};
const accepting = (lines) => ({ settings: { columns: read(lines).suggestedColumns } });

describe('the promise', () => {
  const row = fc.record({
    id: fc.constantFrom('A', 'B', 'C'),
    analyte: fc.constantFrom('lead', 'Lead (Pb)', 'tin'),
    subsample: fc.constantFrom('', '1', '2'),
    value: fc.constantFrom('0.1', '0.9', 'ND', '<0.05', '>1'),
    verdict: fc.constantFrom('', '', '', 'fail'),
    retest: fc.constantFrom('', '', '', '', 'yes'),
    status: fc.constantFrom('final', 'final', 'final', 'retracted'),
  });
  const HEADER = ['id', 'analyte', 'replicate', 'value', 'verdict', 'retest', 'status', 'date', 'limit'];
  const cellsOf = (each) => [...Object.values(each), '2024-03-14', '0.5'];
  const fails = ({ value, verdict }) => verdict === 'fail' || ['0.9', '>1'].includes(value);
  const retests = (later, first) =>
    later.retest &&
    !first.retest &&
    later.id === first.id &&
    (later.analyte === 'tin') === (first.analyte === 'tin') &&
    (!later.subsample || !first.subsample || later.subsample === first.subsample);

  it('a sample fails if a live row fails and has no marked retest, in any order and on any sheet', () => {
    const orders = fc
      .array(row, { minLength: 2, maxLength: 10 })
      .filter((rows) => rows.some(({ status }) => status === 'final'))
      .chain((rows) => fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length })));
    fc.assert(
      fc.property(orders, ([rows, shuffled]) => {
        const live = rows.filter(({ status }) => status === 'final');
        const failing = live.filter((first) => fails(first) && !live.some((later) => retests(later, first)));
        const expected = Object.fromEntries(
          live.map(({ id }) => [id, failing.some((each) => each.id === id) ? 'fail' : 'pass']),
        );
        expect(verdictsOf([HEADER, ...rows.map(cellsOf)].map((cells) => cells.join()))).toEqual(expected);
        const [first, ...others] = shuffled.map(cellsOf);
        expect(verdictsOf(workbookOf({ Sheet1: [HEADER, first], Sheet2: [HEADER, ...others] }))).toEqual(expected);
      }),
      { numRuns: 60 },
    );
  });
});

describe('a flag for non-detects', () => {
  const flagged = (header, nonDetect, detected) =>
    file(`analyte,value,${header},limit`, `dye,0.3,${nonDetect},ND`, `dye,0.9,${detected},ND`);

  it.each([
    ['Lab flag', 'U', ''],
    ['Vlag', '<', 'M'],
    ['Bemerkung', 'Not detected', 'Detected'],
    ['ResultDetectionConditionText', 'Not Detected', ''],
    ['Detected?', 'N', 'Y'],
    ['censored', 'TRUE', 'FALSE'],
  ])('is read under %s', (...cells) => {
    expect(verdictsOf(flagged(...cells), accepting(flagged(...cells)))).toEqual({ S1: 'pass', S2: 'fail' });
  });

  it.each([
    ['Code 3', 'U', 'J', 'qualifier'],
    ['res_below_lod', '1', '0', 'not_detected'],
    ['was_detected', 'no', 'yes', 'detected'],
  ])('is asked about under %s, also if it is a stored attribute', (header, nonDetect, detected, meaning) => {
    const attributeTypes = new Map([[header.replace(' ', '').toLowerCase(), 'category']]);
    expect(read(flagged(header, nonDetect, detected), { attributeTypes }).suggestedColumns).toEqual({
      [header]: meaning,
    });
  });

  it('is no flag where the flagged values are the high ones', () => {
    expect(verdictsOf(file('analyte,value,limit,Area', 'lead,0.9,0.5,U', 'lead,0.1,0.5,'))).toEqual({
      S1: 'fail',
      S2: 'pass',
    });
  });

  it('is not the outcome of the comparison with the limit', () => {
    const lines = file('analyte,value,limit,Result vs limit', 'lead,0.9,0.5,>', 'lead,0.1,0.5,<');
    expect(asked(lines)).toEqual({ columns: ['Result vs limit'], suggested: {} });
  });

  it.each([
    ['Salmonella', 'Not detected'],
    ['Metal detected', 'No'],
    ['Country', 'LT'],
    ['Grade', 'U'],
  ])('is never read or suggested for %s, which is about something else', (header, cell) => {
    const lines = file(`analyte,value,limit,${header}`, `lead,0.9,0.5,${cell}`, `lead,0.1,0.5,${cell}`);
    const { entries } = read(lines, accepting(lines));
    expect(asked(lines).suggested ?? {}).toEqual({});
    expect(entries.flatMap(({ results }) => results.filter(({ value }) => value.startsWith('<')))).toEqual([]);
  });

  it('does not hide a detection below the limit of quantification', () => {
    expect(verdictsOf(file('analyte,value,Detected,limit', 'dye,<0.3,yes,ND', 'dye,<0.3,no,ND'))).toEqual({
      S1: 'fail',
      S2: 'pass',
    });
  });

  it('is found in one row of thousands', () => {
    const rows = Array(3000).fill('dye,0,,ND').with(1501, 'dye,0.3,U,ND');
    expect(verdictsOf(file('analyte,value,flag,limit', ...rows)).S1502).toBe('pass');
  });

  it('goes with its own analyte, where each has a column', () => {
    const [entry] = entriesOf(file('Lead (mg/kg),Lead flag,Tin (mg/kg)', '0.3,<,2'));
    expect(entry.results.map(({ value }) => value)).toEqual(['<0.3', '2']);
  });
});

describe('a status', () => {
  const withStatus = (header, ...statuses) =>
    file(`analyte,value,limit,${header}`, ...statuses.map((status) => `lead,0.9,0.5,${status}`));

  it.each([
    ['Result status', 'Final', 'Void'],
    ['状态', '有效', '作废'],
    ['Stand', 'validated', 'retracted'],
    ['Deleted', '0', '1'],
    ['Status', 'final', 'cancelled'],
  ])('voids rows under %s, and the answer lists them', (...cells) => {
    const lines = withStatus(...cells);
    expect(verdictsOf(lines, accepting(lines))).toEqual({ S1: 'fail' });
    expect(read(lines, accepting(lines)).warnings).toMatchObject([{ code: 'void-row', row: 3 }]);
  });

  it.each([
    ['Status', 'Accepted', 'Rejected'],
    ['Product status', 'on sale', 'withdrawn'],
    ['Consignment status', 'Completed', 'Rejected'],
    ['MRL status', 'Current', 'Superseded'],
  ])('of the food or the firm under %s is asked about, with no suggestion', (...cells) => {
    expect(asked(withStatus(...cells))).toEqual({ columns: [cells[0]], suggested: {} });
  });

  it('may be one of the program’s own', () => {
    const settings = { skipRows: { status: ['Draft'] } };
    expect(verdictsOf(withStatus('Status', 'final', 'draft'), { settings })).toEqual({ S1: 'fail' });
  });

  it('leaves the rows that continue a void one with their own sample', () => {
    const lines = [
      'id,date,food,analyte,value,limit,status',
      'A,2024-03-14,rice,lead,0.1,0.5,final',
      'B,2024-03-15,tea,lead,0.1,0.5,retracted',
      ',,,tin,9,5,final',
    ];
    expect(entriesOf(lines)[1]).toMatchObject({
      id: 'B',
      sampledOn: '2024-03-15',
      attributes: { food: 'tea' },
      results: [{ analyte: 'tin' }],
    });
  });
});

describe('a suggestion rests on the cells', () => {
  it.each([
    ['a copy of the result', 'Max', ['0.9', '0.1', '0.7', '0.2']],
    ['a copy of the result', 'Upper limit of result', ['0.9', '0.1', '0.7', '0.2']],
    ['a recovery', 'Recovery', ['95', '95', '80', '80']],
    ['a share of the limit', '% of MRL', ['180', '20', '14', '4']],
    ['the weather', 'Max temp', ['21', '17', '30', '12']],
    ['a detection limit', 'Method limit', ['0.01', '0.01', '0.02', '0.02']],
  ])('%s under "%s" is no limit', (_, header, cells) => {
    const rows = ['lead,0.9', 'lead,0.1', 'tin,0.7', 'tin,0.2'].map((row, at) => `${row},${cells[at]}`);
    expect(asked(file(`analyte,value,${header}`, ...rows))).toEqual({ columns: [header], suggested: {} });
  });

  it('one figure for each analyte is asked about, in any language', () => {
    const lines = file('analyte,value,Raja', 'lead,0.9,0.5', 'lead,0.1,0.5', 'tin,0.7,5', 'tin,0.2,5');
    expect(asked(lines)).toEqual({ columns: ['Raja'], suggested: {} });
  });

  it.each([['Photo'], ['Result image']])('links under "%s" are no verdict', (header) => {
    expect(asked(file(header, 'https://example.org/1.jpg', 'https://example.org/2.jpg')).suggested).toEqual({});
  });

  it.each([['QC'], ['Status']])('a %s that passes the failures is no verdict', (header) => {
    const lines = file(`analyte,value,limit,${header}`, 'lead,0.9,0.5,Pass', 'lead,0.1,0.5,Pass');
    expect(asked(lines)).toEqual({ columns: [header], suggested: {} });
  });

  it('all doubts come at once, also those that only an answer would raise', () => {
    const lines = [
      'Taken,Probennummer,Grenzwert,Kz,Einheit,Messwert,Substanz',
      '14 Mar 2024,P1,0.5,U,mg/kg,0.6,Blei',
      '14 Mar 2024,P2,0.5,,mg/kg,0.9,Blei',
    ];
    expect(verdictsOf(lines, accepting(lines))).toEqual({ P1: 'pass', P2: 'fail' });
  });

  it.each([
    ['Result,Unit,Recovery,Grenzwert,QC', '0.9,mg/kg,95,0.5,Pass', { Grenzwert: 'limit' }],
    ['Result,Legal minimum', '2,3', { 'Legal minimum': 'lower_limit' }],
    ['Result,MRL Canada,MRL Japan', '0.9,0.5,2', {}],
  ])('among %s, only the legal limit is', (header, row, suggested) => {
    expect(asked(file(`analyte,${header}`, `lead,${row}`)).suggested).toEqual(suggested);
  });

  it.each([
    ['Result (log CFU/g),Limit (CFU/g)', '6.2,500000'],
    ['Log10 result,Unit,Limit', '6.2,CFU/g,500000'],
    ['Result,Unit,Guideline value µg/kg (2019)', '0.9,mg/kg,200'],
    ['Result,Duplicate,Limit', '0.1,0.9,0.5'],
  ])('%s fails once the suggestions are saved', (header, row) => {
    const lines = file(`analyte,${header}`, `x,${row}`);
    expect(verdictsOf(lines, accepting(lines))).toEqual({ S1: 'fail' });
  });

  it('a limit keeps a unit column of its own', () => {
    const lines = file('analyte,Result,Unit,Guideline Value,Guideline Unit', 'lead,0.8,mg/kg,500,µg/kg');
    expect(verdictsOf(lines)).toEqual({ S1: 'fail' });
  });
});

describe('a retest', () => {
  it.each([
    ['Test type', 'Initial', 'Retest'],
    ['检验类别', '初检', '复检'],
    ['Retest', 'no', 'yes'],
  ])('is marked under %s', (header, first, again) => {
    const lines = [
      `id,date,analyte,value,limit,${header}`,
      `A,2024-03-14,lead,0.1,0.5,${again}`,
      `A,2024-03-14,lead,0.9,0.5,${first}`,
    ];
    expect(verdictsOf(lines)).toEqual({ A: 'pass' });
  });
});

describe('an item that is named as failed', () => {
  const failing = (lines) =>
    entriesOf(lines).flatMap(({ results }) =>
      results.flatMap(({ analyte, verdict }) => (verdict === 'fail' ? [analyte] : [])),
    );

  it('fails, with or without a row of its own', () => {
    const lines = [
      'id,date,检验项目,检验结果,标准值,不合格项目',
      'A,2024-03-14,铅(以Pb计),0.1,0.5,铅、标签',
      'A,2024-03-14,镉,0.1,0.5,铅、标签',
    ];
    expect(failing(lines)).toEqual(['铅(以Pb计)', '标签']);
  });

  it.each(['No', '无不合格项', 'All passed'])('is not made of "%s"', (cell) => {
    expect(failing(file('analyte,value,limit,Failed items', `lead,0.1,0.5,${cell}`))).toEqual([]);
  });

  it('is not split at a comma in its name', () => {
    expect(failing(file('不合格项目', '"铝(干样品,以Al计),2,4-滴，铅"'))).toEqual([
      '铝(干样品,以Al计)',
      '2,4-滴',
      '铅',
    ]);
  });
});

it.each([
  [
    ['Apples_NI_Q2_BNA', 'Olive_Oil_GB_Q2_BNA', 'Follow-up 2021'],
    ['Apples', 'Olive Oil', undefined],
  ],
  [
    ['Apple juice', 'Orange juice'],
    ['Apple juice', 'Orange juice'],
  ],
  [
    ['2024 figs - lab', '2024 dates - lab'],
    ['figs', 'dates'],
  ],
  [
    ['FIG_GB', 'HAM_GB'],
    ['FIG', 'HAM'],
  ],
])('sheets named %j give the foods %j', (names, foods) => {
  const sheets = names.map((name, id) => [
    name,
    [
      ['id', 'date', 'verdict'],
      [`S${id}`, '2024-03-14', 'pass'],
    ],
  ]);
  expect(entriesOf(workbookOf(Object.fromEntries(sheets))).map(({ attributes }) => attributes.food)).toEqual(foods);
});

it('ids that are used twice cost no other sample an attribute', () => {
  const twice = [1, 2, 3].flatMap((id) => [`${id},2024-03-14,x,lead,1,2`, `${id},2024-04-14,y,lead,1,2`]);
  const { entries, errors } = read(['id,date,shop,analyte,value,limit', 'A,2024-03-14,z,lead,1,2', ...twice]);
  expect(entries).toMatchObject([{ id: 'A', attributes: { shop: 'z' } }]);
  expect(codesOf(errors)).toContain('conflicting-date');
});
