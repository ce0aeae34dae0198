import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs, spoiled } from '../../support/fuzz.ts';
import { DOSES, ecfOf, FOODS, PORTIONS, readTable, zipped } from '../../support/reference.ts';
import { workbookOf } from '../reading/uploads.ts';

test('reads the layout of the EU’s export, in each row’s own unit', async () => {
  const header = ['Substance', 'CAS Number', 'Status under Reg. (EC) No 1107/2009'];
  const { rows, errors } = await readTable(
    'doses',
    workbookOf({
      Export: [
        ['Active substances'],
        [...header, 'ADI (mg/kg bw/d)', 'Source/Year', 'ARfD (mg/kg bw)', 'Source/Year', 'AOEL (mg/kg bw/d)'],
        ['A', '12-34-5', 'Approved', '0.01 mg/kg bw/day', 'First', '36.0 µg/kg bw/day', 'Second', '9 mg/kg bw/day'],
        ['B', 'No CAS allocated', 'Not approved', 'Not Applicable', '', 'Not Applicable', ''],
        ['C', '', 'Pending', '0.2 mg/kg bw/day | 0.1 mg/kg bw/day', 'First', '', ''],
        ['D', '', 'Approved', '', '', '0.5 None', ''],
      ],
    }),
  );
  expect(errors).toEqual([]);
  expect(rows).toEqual([
    { substance: 'A', cas: '12-34-5', approved: true, adi: 0.01, arfd: 0.036, source: 'Second' },
    { substance: 'B', approved: false },
    { substance: 'C', approved: false, adi: 0.1, source: 'First' },
    { substance: 'D', approved: true, arfd: 0.5 },
  ]);
});

test.each([
  'analyte,ARfD\nA,0.03',
  'name,ARfD (µg/kg bw)\nA,30',
  'substance,arfd_ug_per_kg\nA,30',
  'substance,arfd,unit\nA,30,ug/kg bw/d',
  'substance,arfd,arfd_unit,unit\nA,30,µg/kg,mg/kg',
  'substance;arfd\nA;0,03',
  'substance,arfd\nA,0–0.03',
  'substance,arfd\nA,0.5\na,0.03',
  '农药名称,急性参考剂量(mg/kg bw)\nA,3e-2',
])('reads 0.03 mg/kg from %j', async (file) => {
  expect(await readTable('doses', file)).toMatchObject({ errors: [], rows: [{ substance: 'A', arfd: 0.03 }] });
});

test('reads portions given for each kg of body weight, and takes 0 as unknown', async () => {
  const file =
    'Commodity,Diet,Body weight (kg),LP (g/kg bw),Mean intake (g/day),Note\nApples,toddlers,10,20,55,x\nFigs,toddlers,10,0,1,';
  const { rows, warnings } = await readTable('portions', file);
  expect(rows).toEqual([
    { food: 'Apples', population: 'toddlers', bodyWeightKg: 10, largePortionG: 200, meanDailyG: 55 },
    { food: 'Figs', population: 'toddlers', bodyWeightKg: 10, meanDailyG: 1 },
  ]);
  expect(warnings).toMatchObject([{ code: 'unread-columns', message: expect.stringContaining('Note') }]);
});

test('warns of a variability factor that has no unit weight to apply to', async () => {
  const { warnings } = await readTable('portions', `${PORTIONS}Apples,children,15,200,,7\n`);
  expect(warnings).toMatchObject([{ row: 6, column: 'variability_factor' }]);
});

test('reads a catalogue’s reporting hierarchy, other names and version', async () => {
  const { rows, edition } = await readTable(
    'foods',
    ecfOf('MTX', [
      { code: 'A1', name: 'Nuts &amp; fruit', parents: { MTX: 'root', report: 'root' } },
      { code: 'A2', name: 'Juice, apple', parents: { MTX: 'A3', report: 'A1' }, attributes: { A02: ['Apple juice'] } },
      { code: 'A3', name: 'Gallus', parents: { MTX: 'root' }, attributes: { A02: ['Chicken'] } },
      { code: 'A4', name: 'Gallus', parents: { MTX: 'A3' }, status: 'DEPRECATED' },
    ]),
  );
  expect(edition).toBe('MTX 2.0');
  expect(rows).toEqual([
    { code: 'A1', name: 'Nuts & fruit' },
    { code: 'A2', name: 'Juice, apple', parent: 0, otherNames: ['Apple juice'] },
    { code: 'A3', name: 'Gallus' },
    { code: 'A4', name: 'Gallus (A4)', parent: 2 },
  ]);
});

test('tells terms of one name apart, and makes a group of a parent that has no row', async () => {
  const { rows, warnings } = await readTable('foods', 'code,name,parent\n01,Others,Fruit\n02,Others,01\n');
  expect(rows).toEqual([
    { code: '01', name: 'Others (01)', parent: 2 },
    { code: '02', name: 'Others (02)', parent: 0 },
    { code: 'Fruit', name: 'Fruit' },
  ]);
  expect(warnings).toMatchObject([{ code: 'unlisted-parent' }]);
});

const PARAM = ecfOf('PARAM', [{ code: 'R1', name: 'Lead' }]);

test.each([
  ['doses', 'substance,arfd\nA,some', { code: 'unreadable-value', row: 2, column: 'arfd' }],
  ['doses', 'substance,arfd\nA,0', { code: 'unreadable-value' }],
  ['doses', 'substance,arfd\nA,-1', { code: 'unreadable-value' }],
  ['doses', 'substance;arfd\nA;1,250', { code: 'unreadable-value' }],
  ['doses', 'substance,adi\nA,2.5 µg/kg bw/week', { code: 'unknown-unit' }],
  ['doses', 'substance,ARfD (mg/person)\nA,1', { code: 'unknown-unit' }],
  ['doses', 'substance,status,arfd\nA,perhaps,1', { column: 'status' }],
  ['doses', 'substance,arfd\n', { code: 'no-records' }],
  ['doses', PORTIONS, { code: 'needs-mapping' }],
  ['doses', '[{"substance": "A"}]', { code: 'unsupported-media-type' }],
  ['portions', 'food,body_weight_kg,large_portion_kg\nA,15,0.2', { code: 'needs-mapping' }],
  ['portions', 'food,body_weight_kg,large_portion_g\nA,15000,200', { column: 'body_weight_kg' }],
  ['portions', 'food,body_weight_kg,large_portion_g\nA,15,200\na,15,300', { code: 'repeated-row', row: 3 }],
  ['foods', 'code,name,parent\n1,A,2\n2,B,1', { code: 'circular-parents' }],
  ['foods', 'code,name,parent\n1,A,\n1,B,', { code: 'repeated-row' }],
  ['foods', PARAM, { code: 'wrong-catalogue' }],
  ['analytes', PARAM.subarray(0, 150), { code: 'damaged-archive' }],
  ['analytes', zipped('<message><catalogue>'), { code: 'damaged-archive' }],
  ['analytes', zipped('<a>'.repeat(100)), { code: 'too-large' }],
  ['analytes', zipped(`<a>${'x'.repeat(2_000_000)}</a>`), { code: 'too-large' }],
] as const)('refuses a bad table of %s (%#)', async (kind, file, error) => {
  expect((await readTable(kind, file)).errors).toMatchObject([error]);
});

test.each([
  ['doses', DOSES],
  ['portions', PORTIONS],
  ['foods', FOODS],
] as const)('a spoiled table of %s is refused, or has only finite figures', (kind, sound) =>
  fc.assert(
    fc.asyncProperty(spoiled([sound]), async (file) => {
      const { rows, errors } = await readTable(kind, file);
      if (errors.length === 0) expect(JSON.parse(JSON.stringify(rows))).toEqual(rows);
    }),
    runs(60),
  ),
);
