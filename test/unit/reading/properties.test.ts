import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDelimited } from '../../../src/formats/tables/delimited.ts';
import { textOf } from '../../../src/formats/tables/table.ts';
import { readWorkbook } from '../../../src/formats/tables/workbook.ts';
import { writeCsv, writeXlsx } from '../../../src/formats/tables/write.ts';
import { readLimits } from './limits/tables.ts';
import { entriesOf, HEADER, read, workbookOf } from './uploads.ts';

const awkwardText = fc
  .string({ unit: fc.constantFrom(...`=+-@'",;|\t\n a1铅<&`), maxLength: 8 })
  .map((text) => text.trim() || 'x');
const awkwardRows = fc
  .array(fc.tuple(awkwardText, awkwardText, awkwardText), { minLength: 1, maxLength: 5 })
  .map((rows) => [['a', 'b', 'c'], ...rows]);

describe('written tables', () => {
  it('read back from CSV as they were', () => {
    fc.assert(
      fc.property(awkwardRows, (rows) => {
        const bytes = Buffer.concat([writeCsv(rows.slice(0, 1)), writeCsv(rows.slice(1), { continued: true })]);
        const text = new TextDecoder().decode(bytes);
        expect(readDelimited(text, [Buffer.from(text)]).rows.slice()).toEqual(rows);
      }),
      {
        numRuns: 500,
        examples: [
          [
            [
              ['a', 'b', 'c'],
              ['x', ';\n;\n=', ';'],
            ],
          ],
        ],
      },
    );
  });

  it('read back from XLSX as they were, under any sheet name', () => {
    fc.assert(
      fc.property(
        awkwardRows,
        fc.oneof(fc.string({ maxLength: 40 }), fc.constantFrom('History', '__proto__')),
        (rows, name) => {
          expect(
            readWorkbook(writeXlsx(rows, name))[0]!
              .rows.slice()
              .map((row) => row.map(textOf)),
          ).toEqual(rows);
        },
      ),
      { numRuns: 30 },
    );
  });

  it('start with a byte-order mark, and hold no formula', () => {
    const written = Buffer.from(writeCsv([['=1+1', '@A1', '-2+3', '-0.5', -2, null, true, '铅']])).toString();
    expect(written).toBe(`\uFEFF'=1+1,'@A1,'-2+3,-0.5,-2,,true,铅\r\n`);
  });
});

describe('the same samples', () => {
  const result = fc.record({
    analyte: fc.constantFrom('Lead', '铅(以Pb计)', '2,4-D'),
    value: fc.oneof(
      fc.constantFrom('ND', '<0.005'),
      fc.nat(99_999).map((amount) => `${amount / 100}`),
    ),
    unit: fc.constantFrom('mg/kg', 'µg/kg'),
    limit: fc.constantFrom('≤0.5', '2'),
  });
  const sample = fc.record({
    id: fc.stringMatching(/^[0-9A-F]{1,6}$/),
    sampledOn: fc
      .date({ min: new Date('2000-01-01'), max: new Date('2030-01-01'), noInvalidDate: true })
      .map((date) => date.toISOString().slice(0, 10)),
    attributes: fc.record({ food: fc.constantFrom('Rice', '-dried', '大米', 'Tea, "green"', 'Total') }),
    results: fc.array(result, { minLength: 1, maxLength: 3 }),
  });

  it('read alike from JSON, NDJSON, CSV and XLSX', () => {
    fc.assert(
      fc.property(fc.uniqueArray(sample, { minLength: 1, maxLength: 5, selector: ({ id }) => id }), (samples) => {
        const rows = [
          [...HEADER.split(',').slice(0, -1), 'tierwatch_risk'],
          ...samples.flatMap(({ id, sampledOn, attributes, results }) =>
            results.map(({ analyte, value, unit, limit }) => [
              id,
              sampledOn,
              attributes.food,
              analyte,
              value,
              unit,
              limit,
              0.5,
            ]),
          ),
        ];
        const uploads = [
          JSON.stringify({ samples }),
          samples.map((each) => JSON.stringify(each)),
          writeCsv(rows),
          writeXlsx(rows, 'Samples'),
        ];
        for (const upload of uploads) expect(entriesOf(upload)).toEqual(samples);
      }),
      { numRuns: 40 },
    );
  });
});

describe('any upload', () => {
  const words = [
    ...HEADER.split(','),
    'Lead (mg/kg)',
    '不合格项目',
    '序号',
    'resType',
    '__proto__',
    'to',
    '2024-03-14',
    '01/02/2024',
    '1,234',
    '0,5',
    'pass',
    'a║1║2',
    'x 1 (MRL = 2)',
    'mg/kg',
    'Total',
    '-',
    '',
    '',
    '\0',
    '*',
  ];
  const rows = fc.array(fc.array(fc.constantFrom(...words), { maxLength: 7 }), { maxLength: 6 });
  const workbook = workbookOf({ Data: [HEADER.split(','), ['A', '2024-03-14', 'Rice', 'Lead', 1, 'mg/kg', 2]] });
  const upload = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    rows.map(writeCsv),
    rows.map((body) => writeCsv([HEADER.split(','), ...body])),
    fc.jsonValue().map((value) =>
      Buffer.from(
        JSON.stringify({
          samples: [value, { id: 'A', sampledOn: '2024-03-14', attributes: value, results: [value] }],
        }),
      ),
    ),
    fc.tuple(fc.nat(workbook.length - 1), fc.nat(255)).map(([at, byte]) => Uint8Array.from(workbook).with(at, byte)),
  );

  it('gives samples or errors, in text that a database accepts, and never throws', () => {
    fc.assert(
      fc.property(
        upload,
        fc.constantFrom(undefined, 'utf-8', 'utf-16le'),
        fc.constantFrom(undefined, '2025-01-02'),
        (bytes, charset, today) => {
          const { entries, errors, warnings, columns, rejected } = read(bytes, { charset, today });
          expect(entries.length + errors.length).toBeGreaterThan(0);
          expect(JSON.stringify([entries, errors, warnings, columns])).not.toMatch(/(?<!\\)\\u(?:0000|d[89a-f])/);
          rejected(new Map(entries.map(({ id }) => [id, 'Refused.'])));
          readLimits(bytes, { charset });
        },
      ),
      { numRuns: 400 },
    );
  });
});
