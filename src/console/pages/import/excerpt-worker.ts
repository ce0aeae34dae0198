// The service names a bad cell by its row and column. This reads the cells around it, from the file at hand.
import { readDelimited } from '../../../formats/tables/delimited.ts';

export interface ExcerptRequest {
  file: File;
  isWorkbook: boolean;
  charset: string;
  /** By the spreadsheet's own numbers. */
  rows: number[];
}

/** Cells by row number, for each sheet. The one sheet of a text file has an empty name. */
export type SheetRows = Map<string, Map<number, string[]>>;

async function unpacked(file: File): Promise<ArrayBuffer> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  return new Response(isGzip ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file).arrayBuffer();
}

async function readRows({ file, isWorkbook, charset, rows }: ExcerptRequest): Promise<SheetRows> {
  const bytes = await unpacked(file);
  const picked = (cellsAt: (index: number) => string[]) => new Map(rows.map((row) => [row, cellsAt(row - 1)]));
  if (!isWorkbook) {
    const table = readDelimited(new TextDecoder(charset).decode(bytes));
    return new Map([['', picked((index) => table.rows[index]?.map(String) ?? [])]]);
  }
  const { read } = await import('@e965/xlsx');
  const { Sheets } = read(bytes, { dense: true, cellHTML: false, dateNF: 'yyyy-mm-dd', sheetRows: Math.max(...rows) });
  return new Map(
    Object.entries(Sheets).map(([name, sheet]) => [
      name.trim(),
      picked((index) =>
        Array.from(
          sheet['!data']?.[index] ?? [],
          (cell?: { w?: string; v?: unknown }) => cell?.w ?? String(cell?.v ?? ''),
        ),
      ),
    ]),
  );
}

// Without an excerpt, the page shows only what the service said.
addEventListener('message', async ({ data }) => postMessage(await readRows(data).catch(() => new Map())));
