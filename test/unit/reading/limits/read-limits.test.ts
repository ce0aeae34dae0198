import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../../../src/messages/index.ts';
import { workbookOf } from '../uploads.ts';
import { type Content, limitsIn, readLimits } from './tables.ts';

const MG = { defaults: { unit: 'mg/kg' } };

const LIMITS = [
  { analyte: 'Lead', limit: '0.2', unit: 'mg/kg', food: 'Rice', from: '2023-06-30', to: '2024-12-31' },
  { analyte: 'Lead', limit: '5', unit: 'mg/kg', food: 'Tea', from: '2020-02-01' },
];

describe('a table of limits', () => {
  it.each<[string, Content]>([
    [
      'its own columns',
      ['analyte,limit,unit,food,from,to', 'Lead,0.2,mg/kg,Rice,2023-06-30,2024-12-31', 'Lead,5,mg/kg,Tea,2020-02-01,'],
    ],
    [
      'a standard',
      [
        'Maximum levels',
        '',
        'Contaminant;Commodity;MRL (mg/kg);Valid from;Valid until;Source',
        'Lead;Rice;0.2;30.06.2023;2024;Annex I',
        ';Tea;5;01.02.2020;-;',
        'Draft',
      ],
    ],
    [
      'a Chinese workbook',
      workbookOf({
        说明: [['限量']],
        限量: [
          ['检验项目', '食品类别', '限量', '单位', '实施日期', '废止日期'],
          ['Lead', 'Rice', 0.2, 'mg/kg', '2023年6月30日', '2024年12月'],
          ['Lead', 'Tea', 5, 'mg/kg', '2020/2/1'],
        ],
      }),
    ],
    ['JSON', JSON.stringify({ limits: [{ ...LIMITS[0], limit: 0.2 }, LIMITS[1]] })],
  ])('is read from %s', (_, content) => {
    const { limits, errors } = readLimits(content);
    expect({ limits, errors }).toEqual({ limits: LIMITS, errors: [] });
  });

  it('decides its decimal mark for the whole column', () => {
    const [first] = readLimits(['analyte;limit', 'Lead;1.500', 'Tin;0,5'], MG).limits;
    expect(first).toEqual({ analyte: 'Lead', limit: '1.500', unit: 'mg/kg', decimalMark: ',' });
  });

  it.each([
    [['analyte,limit', 'Lead,low'], { code: 'unreadable-limit', row: 2, column: 'limit', value: 'low' }],
    [['analyte,limit,food', 'Lead,,Rice'], { code: 'missing-limit', row: 2 }],
    [['analyte,limit', ',1'], { code: 'missing-analyte', row: 2 }],
    [['analyte;limit', 'Lead;1,500'], { code: 'ambiguous-number', row: 2 }],
    [['analyte,limit,from,to', 'Lead,1,2024-01-01,2023-01-01'], { code: 'reversed-dates', column: 'to' }],
    [['analyte,limit', 'Lead,0,5'], { code: 'extra-cells', row: 2 }],
    [['analyte,limit,Status', 'Lead,1,Revoked'], { code: 'not-in-force', row: 2, column: 'Status' }],
    [['food,analyte,limit', 'Rice,Lead,1', ',Tin,2'], { code: 'blank-food', row: 3 }],
    [['analyte,limit', 'Lead,—'], { code: 'no-records' }],
    [
      ['{"limits": [{"analyte": "Lead", "limit": 1, "fod": "Rice"}]}'],
      { code: 'unknown-field', pointer: '/limits/0/fod' },
    ],
  ])('faults %j', (lines, error) => {
    expect(readLimits(lines, MG).errors).toMatchObject([error]);
  });

  it('leaves out the rows that skipRows names', () => {
    const settings = { skipRows: { status: ['Draft'] } };
    expect(limitsIn(['analyte,limit,Status', 'Lead,1,draft', 'Lead,2,final'], { ...MG, settings })).toEqual([
      'Lead||2|mg/kg',
    ]);
  });
});

// Invented rows, in the layouts that regulators publish.
describe('published layouts', () => {
  it.each<[string, Content, string[], object?]>([
    [
      'a unit run into the header, and two names for an analyte',
      [
        '國際普通名稱,普通名稱,作物類別,容許量ppm,備註',
        'Captan,蓋普丹,榲桲,2,殺菌劑',
        'Boscalid,,其他(茶類)*,0.05*,殺菌劑',
      ],
      ['Captan|榲桲|2|ppm', 'Boscalid|其他(茶類)*|0.05*|ppm'],
    ],
    [
      'a blank in the mapped name, which is not the analyte above',
      ['國際普通名稱,普通名稱,作物類別,容許量ppm', 'Captan,蓋普丹,榲桲,2', 'Boscalid,,梨,1'],
      ['蓋普丹|榲桲|2|ppm', 'Boscalid|梨|1|ppm'],
      { settings: { limitColumns: { 普通名稱: 'analyte' } } },
    ],
    [
      'dashes, and a basis in a column of notes',
      [
        '食品名称,污染物,限量值,修饰,单位',
        '甲类,总汞,—,,mg/kg',
        '乙类,镉,0.5,干重计,mg/kg',
        '丙类,镉,2,去除内脏,mg/kg',
      ],
      ['镉|乙类|0.5 (干重计)|mg/kg', '镉|丙类|2|mg/kg'],
    ],
    [
      'a column for each analyte, under a shared unit',
      ['食品类别(名称),限量(mg/kg),', ',总汞,甲基汞', '甲类,—,0.5', '乙类,0.02,0.01', '丙类,0.05,'],
      ['甲基汞|甲类|0.5|mg/kg', '总汞|乙类|0.02|mg/kg', '甲基汞|乙类|0.01|mg/kg', '总汞|丙类|0.05|mg/kg'],
    ],
    [
      'one analyte, in parts per million',
      ['Commodity,Parts per million,Expiration/revocation date', '"Quince, dried",2.0,None'],
      ['captan|Quince, dried|2.0|ppm'],
      { defaults: { analyte: 'captan' } },
    ],
    [
      'comments and sources',
      [
        'Chemical Common Name,Food Commodity,MRL Value (ppm),Comments,Established Via',
        'Captan,Quinces,5,,Notice of 16 June 2008',
      ],
      ['Captan|Quinces|5|ppm'],
    ],
    [
      'symbols and years of adoption',
      [
        'Pesticide,Commodity,MRL,Year of Adoption,Symbols,Note',
        'Captan,Meat,0.05 mg/kg,2008,(fat),',
        ',Milks,0.01 mg/kg,2008,(*),',
      ],
      ['Captan|Meat|0.05 mg/kg (fat)|', 'Captan|Milks|0.01 mg/kg|'],
    ],
    [
      'a section for each analyte',
      [
        'Limits in mg/kg',
        'Agvet chemical: Captan',
        'Food,MRL',
        'Quince,T5',
        'All other foods,*0.01',
        'Agvet chemical: Boscalid',
        'Food,MRL',
        'Medlar,2',
      ],
      ['Captan|Quince|T5|mg/kg', 'Captan||*0.01|mg/kg', 'Boscalid|Medlar|2|mg/kg'],
    ],
    [
      'analytes and groups of foods on lines of their own',
      [
        '农药名称,食品类别/名称,最大残留限量 mg/kg',
        '克菌丹,,',
        ',水果,',
        ',榲桲,15',
        '啶酰菌胺,,',
        ',榲桲,2*',
        '* 该限量为临时限量。',
      ],
      ['克菌丹|榲桲|15|mg/kg', '啶酰菌胺|榲桲|2*|mg/kg'],
    ],
    [
      'ditto marks',
      ['food,analyte,limit,unit', 'Rice,Lead,0.2,mg/kg', '〃,Tin,5,〃'],
      ['Lead|Rice|0.2|mg/kg', 'Tin|Rice|5|mg/kg'],
    ],
    [
      'a column for an analyte that is never allowed',
      ['food,Lead (mg/kg),Nitrofen (mg/kg)', 'Rice,0.2,ND'],
      ['Lead|Rice|0.2|mg/kg', 'Nitrofen|Rice|ND|mg/kg'],
    ],
    [
      'a basis in the header, and a footnote between the rows',
      ['污染物,食品类别,限量(干重计) mg/kg', '铅,甲类,0.2', '注：见附录。', ',乙类,0.5'],
      ['铅|甲类|0.2 (干重计)|mg/kg', '铅|乙类|0.5 (干重计)|mg/kg'],
    ],
    [
      'minima and ranges',
      ['analyte,min,max,unit', 'Protein,2.9,,%', 'Salt,1,2,%', 'Lead,,0.2,mg/kg'],
      ['Protein||≥2.9|%', 'Salt||1~2|%', 'Lead||0.2|mg/kg'],
    ],
    [
      'a column for each food, once mapped',
      ['Pesticide,Quince,Medlar', 'Captan,2,-'],
      ['Captan|Quince|2|mg/kg'],
      { ...MG, settings: { limitColumns: { Quince: { food: 'Quince' }, Medlar: { food: 'Medlar' } } } },
    ],
  ])('%s', (_, content, limits, options) => {
    expect(limitsIn(content, options)).toEqual(limits);
  });
});

describe('the mapping', () => {
  it.each<[string[], object, string[]]>([
    [
      ['Index Pesticide,Index Commodity,MRL (ppm)', 'boscalid,quince,2'],
      { 'Index Pesticide': 'analyte', 'Index Commodity': 'food' },
      ['boscalid|quince|2|ppm'],
    ],
    [
      ['analyte,LOQ (mg/kg),Current level (mg/kg),Kind of crop,Crop code', 'captan,0.01,2,quince,0130030'],
      { 'Current level (mg/kg)': 'limit', 'Kind of crop': 'food' },
      ['captan|quince|2|mg/kg'],
    ],
    [
      [
        'Maximum residue levels (mg/kg)',
        'Code number,Products to which MRLs apply (Annex I),Captan (R),Boscalid (F)',
        '0130000,Pome fruits,,',
        '0130030,Quinces,10,0.01*',
      ],
      { 'Captan (R)': { analyte: 'Captan (R)' }, 'Boscalid (F)': { analyte: 'Boscalid (F)' } },
      ['Captan (R)|Quinces|10|mg/kg', 'Boscalid (F)|Quinces|0.01*|mg/kg'],
    ],
    [
      ['analyte,limit,Einheit,Applicable as of', 'lead,1,µg/kg,2024-01-31'],
      { Einheit: 'unit', 'Applicable as of': 'from' },
      ['lead||1|µg/kg'],
    ],
  ])('is suggested for %j, and reads it', (lines, limitColumns, limits) => {
    expect(readLimits(lines)).toMatchObject({ unreadable: true, suggestedColumns: limitColumns });
    expect(readLimits(lines).suggestedColumns).toEqual(limitColumns);
    expect(limitsIn(lines, { settings: { limitColumns } })).toEqual(limits);
  });

  it('does not take a lone column of limits for an analyte', () => {
    const { suggestedColumns } = readLimits(['Stof,food,Norm (mg/kg)', 'Captan,quince,0.5']);
    expect(suggestedColumns).toEqual({ 'Norm (mg/kg)': 'limit' });
  });

  it('rests on the names that the program has, where the headers say nothing', () => {
    const known = { analyte: (name) => name === 'Captan', food: (name) => name === 'Quitte' };
    const lines = ['Stof;Gewas;Norm (mg/kg)', 'Captan;Quitte;0,5'];
    expect(readLimits(lines, { known }).suggestedColumns).toEqual({
      Stof: 'analyte',
      Gewas: 'food',
      'Norm (mg/kg)': 'limit',
    });
  });

  it.each([
    [['name,amount', 'Lead,1']],
    [['analyte,ADI (mg/kg),Limit source', 'captan,0.1,Annex II']],
    [['analyte,EU MRL,Codex MRL', 'captan,1,2']],
    [['Pesticide id,limit', '17,2']],
    [['food,Lead (mg/kg),Tin limit', 'rice,0.2,5']],
    [['analyte,limit,Product code', 'captan,2,0130030']],
  ])('is asked for, and not guessed, in %j', (lines) => {
    const { errors, suggestedColumns } = readLimits(lines, MG);
    expect(errors[0]).toMatchObject({ code: 'needs-mapping', row: 1 });
    expect(suggestedColumns).toEqual({});
  });
});

describe('a unit', () => {
  it.each(['Lead,0.5,', 'Lead,0.5,-', 'Phosphate,5,', 'Coliforms,"n=5,c=2,m=10,M=100",'])(
    'is missing in %s',
    (line) => {
      expect(readLimits(['analyte,limit,unit', line]).errors).toMatchObject([{ code: 'missing-unit', row: 2 }]);
    },
  );

  it.each([
    'Lead,0.5 mg/kg,',
    'Chloramphenicol,不得检出,',
    'Salmonella,"n=5,c=0,m=0",',
    'Sulfur,exempt,',
    'pH,4.0~4.6,',
    'Water activity,0.85,-',
    'Turbidity grade,3,none',
  ])('is not missing in %s', (line) => {
    expect(limitsIn(['analyte,limit,unit', line])).toHaveLength(1);
  });

  it('comes from the row before the header, and from the header before the default', () => {
    const lines = ['analyte,limit (ppb),unit', 'Lead,1,g/kg', 'Tin,2,'];
    expect(limitsIn(lines, MG)).toEqual(['Lead||1|g/kg', 'Tin||2|ppb']);
  });
});

describe('two rows for one analyte, food and start', () => {
  it.each([
    ['Lead,0.5,mg/kg', 'LEAD,200,µg/kg'],
    ['铅(以Pb计),0.5,mg/kg', '鉛,0.2,mg/kg'],
    ['Nitrate (as N),20,mg/L', 'Nitrate (as NO3),50,mg/L'],
    ['Cadmium,0.8(干重计),mg/kg', 'Cadmium,0.5(干重计),mg/kg'],
    ['Dioxins,5,ng/kg fat', 'Dioxins,2,ng/kg fat'],
  ])('%s and %s are both named, and the stricter is kept', (laxer, stricter) => {
    for (const lines of [
      [laxer, stricter],
      [stricter, laxer],
    ]) {
      const { errors, limits } = readLimits(['analyte,limit,unit', ...lines]);
      expect(errors).toMatchObject([2, 3].map((row) => ({ code: 'conflicting-limit', row })));
      expect(inEnglish(errors[0]!.message)).toContain('row 3');
      expect(limits.map(({ limit }) => limit)).toEqual([stricter.split(',')[1]]);
    }
  });

  it.each([
    ['Lead,0.5,mg/kg', 'Lead,500,µg/kg'],
    ['Lead,0.5,mg/kg', 'Lead,0.50*,ppm'],
    ['Lead,0.8(干重计),mg/kg', 'Lead,0.2,mg/kg'],
    ['Lead,0.01,mg/L', 'Lead,0.2,mg/kg'],
  ])('%s and %s do not conflict', (...lines) => {
    expect(limitsIn(['analyte,limit,unit', ...lines])).toHaveLength(2);
  });
});
