import { useEffect, useState } from 'react';
import type { ExcerptRequest, SheetRows } from './excerpt-worker.ts';
import { headerKey, type Reading } from './reading.ts';

/** The header and some examples are looked for among these. */
const OPENING_ROWS = Array.from({ length: 60 }, (_, index) => index + 1);
const EXAMPLES = 3;
const LARGEST_FILE = 50 * 2 ** 20;

export interface SheetExcerpt {
  headers: string[];
  cellsOf(row: number): string[] | undefined;
  /** A column's place among the cells, or -1. */
  placeOf(header: string): number;
  examplesOf(header: string): string[];
}

/** By the name of a sheet, which a text file does not have. */
export type Excerpt = (sheet: string | undefined) => SheetExcerpt | undefined;

function excerptOf(rows: Map<number, string[]>, known: string[]): SheetExcerpt | undefined {
  const keys = new Set(known.map(headerKey));
  const matches = OPENING_ROWS.map((row) => rows.get(row)!.filter((cell) => keys.has(headerKey(cell))).length);
  const headerRow = matches.indexOf(Math.max(1, ...matches)) + 1;
  const headers = rows.get(headerRow);
  if (!headers) return undefined;
  const placeOf = (header: string) => headers.findIndex((cell) => headerKey(cell) === headerKey(header));
  return {
    headers,
    placeOf,
    cellsOf: (row) => rows.get(row),
    examplesOf(header) {
      const place = placeOf(header);
      const cells = OPENING_ROWS.slice(headerRow).flatMap((row) => rows.get(row)![place] || []);
      return [...new Set(cells)].filter((cell) => cell !== headers[place]).slice(0, EXAMPLES);
    },
  };
}

/** The file's opening rows and its bad ones, read off the main thread. */
export function useExcerpt(file: File, { format, charset, columns, errors }: Reading): Excerpt {
  const [sheets, setSheets] = useState(new Map<string, SheetExcerpt | undefined>());
  useEffect(() => {
    if (columns.length === 0 || file.size > LARGEST_FILE) return;
    const worker = new Worker(new URL('./excerpt-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<SheetRows>) => {
      const headersOn = (name: string) =>
        columns.filter(({ sheet = '' }) => sheet === name).map(({ header }) => header);
      setSheets(new Map([...data].map(([name, rows]) => [name, excerptOf(rows, headersOn(name))])));
      worker.terminate();
    };
    const rows = [...OPENING_ROWS, ...errors.flatMap(({ row }) => row ?? [])];
    // Browsers know Windows code pages by other names.
    const label = (charset ?? 'utf-8').replace(/^cp(?=125)/, 'windows-').replace(/^utf-16-/, 'utf-16');
    worker.postMessage({ file, isWorkbook: format === 'workbook', charset: label, rows } satisfies ExcerptRequest);
    return () => worker.terminate();
  }, [file, format, charset, columns, errors]);
  return (sheet = '') => sheets.get(sheet);
}
