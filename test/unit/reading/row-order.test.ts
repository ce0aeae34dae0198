import { utils } from '@e965/xlsx';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ListedRows } from '../../../src/formats/tables/table.ts';
import { SampleRows } from '../../../src/reading/table/sample-rows.ts';
import { codesOf, entriesOf, read, workbookOf } from './uploads.ts';

const HEADER = 'id,date,food,method,analyte,value,unit,limit';
const ANALYTES = ['Lead', 'Tin', 'Zinc', 'Iron', 'Copper', 'Nickel', 'Arsenic'];

it('a file that is sorted by analyte reads as one that is sorted by sample', () => {
  const cell = fc.record({
    food: fc.constantFrom('Rice', 'RICE', ''),
    method: fc.constantFrom('ICP', 'AAS', 'XRF', 'a', 'b', 'c', ''),
    value: fc.constantFrom('<0.01', '0.2', '3'),
  });
  const samples = fc.array(fc.array(cell, { minLength: 1, maxLength: ANALYTES.length }), { minLength: 1 });
  const property = fc.property(samples, (all) => {
    const rows = all.flatMap((cells, sample) =>
      cells.map(({ food, method, value }, analyte) => ({
        analyte,
        line: `S${sample},2024-03-14,${food},${method},${ANALYTES[analyte]},${value},mg/kg,1`,
      })),
    );
    const entries = (order) => entriesOf([HEADER, ...order.map(({ line }) => line)]);
    const bySample = entries(rows);
    expect(bySample.map(({ results }) => results.map(({ value }) => value))).toEqual(
      all.map((cells) => cells.map(({ value }) => value)),
    );
    expect(entries(rows.toSorted((a, b) => a.analyte - b.analyte))).toEqual(bySample);
  });
  fc.assert(property, { numRuns: 60 });
});

it('a sample needs only a few drafts, however its rows are scattered and its columns change', () => {
  const cells = Array.from({ length: 600 }, (_, row) => [`S${row % 3}`, ['LC', 'GC'][row % 2], `result ${row}`]);
  const sampleRows = new SampleRows(new ListedRows(cells), { aboutRow: [0], fields: [], attributes: [1, 2] });
  const drafts = [];
  for (const [row, [key, ...attributes]] of cells.entries()) {
    if (sampleRows.join(key, row, cells[row])) continue;
    drafts.push({ key, row, lastRow: row, attributes });
    sampleRows.add(drafts.at(-1));
  }
  expect(drafts).toHaveLength(15);
  const rowsOf = (id) => drafts.filter(({ key }) => key === id).flatMap((draft) => sampleRows.of(draft));
  expect(rowsOf('S1')).toEqual([...cells.keys()].filter((row) => row % 3 === 1));
});

it('scattered rows are rejected in the file’s order, with a fault at its own row', () => {
  const lines = [
    'A,2024-03-14,Rice,,Lead,0.1,mg/kg,1',
    'B,2024-03-14,Tea,,Lead,much,mg/kg,1',
    'C,2024-03-14,Tea,,Lead,0.1,mg/kg,1',
    'A,2024-03-14,Rice,,Tin,lots,mg/kg,1',
    ',,,ICP,Zinc,0.1,mg/kg,1',
    'B,2024-03-14,Tea,,Tin,0.1,mg/kg,1',
  ];
  const reading = read([HEADER, ...lines]);
  expect(reading.errors.map(({ row, value }) => [row, value]).sort()).toEqual([
    [3, 'much'],
    [5, 'lots'],
  ]);
  const written = Buffer.from(reading.rejected(new Map()).bytes).toString().trim().split('\r\n').slice(1);
  expect(written.map((line) => line.split(',').slice(-8).join())).toEqual(lines.toSpliced(2, 1));
});

it('placeholders, however many, hide neither a value nor a conflict', () => {
  const withFoods = (...foods) => [HEADER, ...foods.map((food) => `A,2024-03-14,${food},,Lead,0.1,mg/kg,1`)];
  const placeholders = ['-', 'N/A', '?', '/', 'null', '--'];
  expect(entriesOf(withFoods(...placeholders, 'Rice'))[0].attributes).toEqual({ food: 'Rice' });
  expect(codesOf(read(withFoods('Rice', ...placeholders, 'Tea')).errors)).toEqual(['conflicting-attribute']);
});

it('codes that differ only in the zeros that a workbook shows are a conflict', () => {
  const row = (id, z) => [id, '2024-03-14', { t: 'n', v: 12, z }, 'Lead', 0.1];
  const rows = [['id', 'date', 'lot no', 'analyte', 'value'], row('A', '000'), row('B', '000'), row('A', '0000')];
  expect(codesOf(read(workbookOf({ Results: rows })).errors)).toEqual(['conflicting-attribute']);
});

it('a rejected sample’s number is spelt out wherever it stands, and no other is touched', () => {
  const weights = ['1.500', 'N/A', '1.500', '11.500', '1.500', '11.500', '2.5'];
  const lines = weights.map((weight, at) => `A,2024-03-14,${weight},${ANALYTES[at]},0.1`);
  const { bytes } = read(['id,date,weight,analyte,value', ...lines]).rejected(new Map());
  const written = Buffer.from(bytes).toString().trim().split('\r\n').slice(1);
  expect(written.map((line) => line.split(',').at(-3)).join(' ')).toBe('1.5000 N/A 1.5000 11.5000 1.5000 11.5000 2.5');
});

it('with no ids, merged cells part two samples that are alike', () => {
  const sample = (value) => [
    ['2024-03-14', 'Rice', 'Lead', 'ND'],
    [null, null, 'Tin', value],
  ];
  const sheet = utils.aoa_to_sheet([['date', 'food', 'analyte', 'value'], ...sample('ND'), ...sample('0.3')]);
  sheet['!merges'] = ['A2:A3', 'B2:B3', 'A4:A5', 'B4:B5'].map(utils.decode_range);
  const entries = entriesOf(workbookOf({ Results: sheet }));
  expect(entries.map(({ results }) => results.map(({ value }) => value).join())).toEqual(['ND,ND', 'ND,0.3']);
});
