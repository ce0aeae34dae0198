import { describe, expect, it } from 'vitest';
import { entriesOf, read } from './uploads.ts';

const SAMPLE = {
  id: 12,
  sampledOn: '2024-03-14',
  shelfLife: '常温下9个月',
  attributes: { food: ' cured  meat\0\ud800', annualSales: 1.234, organic: true, licence: 77, brand: null },
  results: [{ analyte: '铅', value: 0.8, unit: 'mg/kg', limit: '≤0.5', lod: null, verdict: '不合格' }],
};
const ENTRY = {
  id: '12',
  sampledOn: '2024-03-14',
  shelfLife: '常温下9个月',
  attributes: { food: 'cured meat\uFFFD', annualSales: 1.234, organic: 'true', licence: '77' },
  results: [{ analyte: '铅', value: '0.8', unit: 'mg/kg', limit: '≤0.5', verdict: 'fail', verdictText: '不合格' }],
};
const documentOf = (...samples: unknown[]) => JSON.stringify({ samples });

describe('JSON', () => {
  it.each([
    ['a document', documentOf(SAMPLE), 'application/json'],
    [
      'a document with a byte-order mark',
      `\uFEFF${JSON.stringify({ samples: [SAMPLE] }, null, 2)}`,
      'application/json',
    ],
    ["a document under curl's default type", documentOf(SAMPLE), 'application/x-www-form-urlencoded'],
    ['a bare list', JSON.stringify([SAMPLE]), 'application/json'],
    ['one sample', JSON.stringify(SAMPLE), 'application/json'],
    ['lines', `\r\n${JSON.stringify(SAMPLE)}\r\n\r\n`, 'application/x-ndjson'],
  ])('is read as %s', (_, text, mediaType) => {
    expect(entriesOf(text, { mediaType })).toEqual([ENTRY]);
  });

  it.each([
    [{ sampled_on: '2024-03-14' }, 'unknown-field', '/sampled_on', 'nearest is "sampledOn"'],
    [{ results: [{ analyte: 'Lead', value: 3, limt: 2 }] }, 'unknown-field', '/results/0/limt', 'nearest is "limit"'],
    [{ results: [{ value: 3 }] }, 'missing-analyte', '/results/0/analyte', 'analyte'],
    [{ results: [{ analyte: 'Lead', value: 'lots' }] }, 'unreadable-value', '/results/0/value', 'lots'],
    [{ results: {} }, 'wrong-type', '/results', 'list'],
    [{ attributes: { 'a/b': [] } }, 'wrong-type', '/attributes/a~1b', 'text or a number'],
    [{ verdict: true }, 'unknown-verdict', '/verdict', 'true'],
    [{ id: null }, 'missing-id', '/id', 'id'],
    [{ id: 2 ** 60 }, 'damaged-id', '/id', 'as text'],
  ])('points at the fault in %j', (change, code, pointer, words) => {
    const { errors, entries } = read(documentOf(SAMPLE, { ...SAMPLE, id: 'other', ...change }));
    expect(errors).toEqual([
      expect.objectContaining({ code, pointer: `/samples/1${pointer}`, message: expect.stringContaining(words) }),
    ]);
    expect(entries).toEqual([ENTRY]);
  });

  it.each([
    ['{"samples": [{"id": 1},]}', 'comma'],
    ['// March\n{"samples": []}', 'comments'],
    ['{"sampels": []}', 'nearest is "samples"'],
  ])('names the cause in %s', (text, words) => {
    expect(read(text)).toMatchObject({ unreadable: true, errors: [{ message: expect.stringContaining(words) }] });
  });

  it('loses only its own line to a broken line', () => {
    const reading = read([JSON.stringify(SAMPLE), '', '{"id": "cut'], { mediaType: 'application/json' });
    expect(reading).toMatchObject({ format: 'ndjson', entries: [ENTRY], errors: [{ code: 'invalid-json', row: 3 }] });
    expect(Buffer.from(reading.rejected(new Map())!.bytes).toString()).toBe('{"id": "cut\n');
  });

  it('keeps an attribute named __proto__ as data', () => {
    const [entry] = entriesOf('[{"id": "A", "sampledOn": "2024-03-14", "attributes": {"__proto__": "x"}}]');
    expect(Object.entries(entry!.attributes)).toEqual([['__proto__', 'x']]);
  });

  it('needs neither id nor date to be scored', () => {
    expect(entriesOf(documentOf({}, {}), { today: '2025-01-02' })).toMatchObject([
      { id: '1', sampledOn: '2025-01-02' },
      { id: '2' },
    ]);
  });
});
