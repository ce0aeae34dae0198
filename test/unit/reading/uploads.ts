import { utils, type WorkSheet, write } from '@e965/xlsx';
import { expect } from 'vitest';
import type { SampleEntry } from '../../../src/domain/records.ts';
import { createAnalyteNamer } from '../../../src/domain/results/analytes.ts';
import { createJudge } from '../../../src/domain/results/judge.ts';
import { inEnglish } from '../../../src/messages/index.ts';
import { readRecords } from '../../../src/reading/read-records.ts';
import type { Reading, ReadOptions } from '../../../src/reading/reading.ts';

export const judge = createJudge({});
export const HEADER = 'sample_id,sampled_on,food,analyte,value,unit,limit,verdict';

type Content = string | string[] | Uint8Array;
type Options = Partial<ReadOptions> & { mediaType?: string };

export function bytesOf(content: Content): Uint8Array {
  return content instanceof Uint8Array ? content : Buffer.from([content].flat().join('\n'));
}

const inWords = (findings) => findings.map((finding) => ({ ...finding, message: inEnglish(finding.message) }));

export function read(content: Content, { mediaType = 'application/octet-stream', ...options }: Options = {}): Reading {
  const reading = readRecords(
    { bytes: bytesOf(content), mediaType },
    { settings: {}, defaults: {}, attributeTypes: new Map(), judge, nameAnalyte: createAnalyteNamer({}), ...options },
  );
  return { ...reading, errors: inWords(reading.errors), warnings: inWords(reading.warnings) };
}

/** The entries of a file that must have no error. */
export function entriesOf(content: Content, options?: Options): SampleEntry[] {
  const { entries, errors } = read(content, options);
  expect(errors).toEqual([]);
  return entries;
}

/** Each sample's results as `analyte verdict ratio`. */
export function outcomesOf(content: Content, options?: Options): string[][] {
  return entriesOf(content, options).map((entry) =>
    entry.results.map((result) => {
      const { verdict, ratio } = judge(result, entry.verdict);
      return [result.analyte, verdict, ...(ratio === null ? [] : [Number(ratio.toPrecision(6))])].join(' ');
    }),
  );
}

export const codesOf = (findings: { code: string }[]) => [...new Set(findings.map(({ code }) => code))];

export function workbookOf(
  sheets: Record<string, unknown[][] | WorkSheet>,
  { bookType = 'xlsx', date1904 = false }: { bookType?: 'xlsx' | 'xls' | 'ods'; date1904?: boolean } = {},
): Uint8Array {
  const workbook = utils.book_new();
  workbook.Workbook = { WBProps: { date1904 } };
  for (const [name, sheet] of Object.entries(sheets)) {
    utils.book_append_sheet(workbook, Array.isArray(sheet) ? utils.aoa_to_sheet(sheet) : sheet, name);
  }
  return write(workbook, { type: 'buffer', bookType });
}
