import { tooLarge } from '../../formats/tables/bounds.ts';
import { codeOf, type Table, textOf } from '../../formats/tables/table.ts';
import { type FindingCode, type Message, say } from '../../messages/index.ts';
import { foldText, plainForms } from '../../text/fold.ts';
import { type DecimalMark, decimalMarkEvidence, readLeadingNumber } from '../../text/numbers.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import type { FindingList } from '../findings.ts';

export const MOST_ROWS = 200_000;
export const LONGEST_NAME = 500;
/** Publishers put a title and a date above the header. */
const HEADER_ROWS = 20;

export interface Findings {
  errors: FindingList;
  warnings: FindingList;
}

export interface Layout<Field extends string> {
  /** Each is tried on a header's letters and digits, in lower case. The first column that matches is read. */
  headers: Record<Field, RegExp>;
  /** Fields that are looked for only to the right of another. */
  after?: Partial<Record<NoInfer<Field>, NoInfer<Field>>>;
  /** A sheet needs one field of each list. */
  required: NoInfer<Field>[][];
  /** The headers to name to someone whose file has none of them. */
  expected: string[];
}

export interface Row<Field extends string> {
  header(field: Field): string;
  /** Empty where the cell says nothing. */
  text(field: Field): string;
  /** The cell as it is shown, with its leading zeros, and even if it is `NA`. */
  code(field: Field): string;
  /** The number that starts a text from this cell, and what follows it. */
  figure(field: Field, text: string): { size: number; rest: string } | null;
  report(list: keyof Findings, field: Field, code: FindingCode, message: Message): undefined;
}

const letters = (header: string) => foldText(header).replace(/[^\p{L}\p{N}]/gu, '');

function findHeader<Field extends string>({ rows }: Table, { headers, after, required }: Layout<Field>) {
  for (const [at, cells] of rows.slice(0, HEADER_ROWS).entries()) {
    const names = cells.map((cell) => cleanText(textOf(cell)));
    const keys = names.map(letters);
    const columns = new Map<Field, number>();
    for (const field of Object.keys(headers) as Field[]) {
      const start = columns.get(after?.[field] ?? field) ?? -1;
      const column = keys.findIndex((key, index) => index > start && headers[field].test(key));
      if (column >= 0) columns.set(field, column);
    }
    if (required.every((fields) => fields.some((field) => columns.has(field)))) return { at, names, columns };
  }
  return null;
}

/** The mark that all of a sheet's typed figures agree on. */
function decimalMarkOf(rows: Table['rows'], columns: number[]): DecimalMark | undefined {
  const marks = new Set(
    rows
      .slice()
      .flatMap((cells) =>
        columns
          .map((column) => cells[column])
          .filter((cell) => typeof cell === 'string' && /^[\d.,]+(?: |$)/.test(cell)),
      )
      .map((cell) => decimalMarkEvidence(cell as string)),
  );
  return marks.has('.') === marks.has(',') ? undefined : marks.has('.') ? '.' : ',';
}

/** The rows under the header of each sheet that has one. Other sheets and columns are named in warnings. */
export function* rowsOf<Field extends string>(
  tables: Table[],
  layout: Layout<Field>,
  findings: Findings,
): Generator<Row<Field>> {
  const sheets = tables.map((table) => ({ table, header: findHeader(table, layout) }));
  if (sheets.every(({ header }) => !header)) {
    findings.errors.add({ code: 'needs-mapping', message: say('reference-no-header', { expected: layout.expected }) });
    return;
  }
  if (tables.reduce((sum, { rows }) => sum + rows.length, 0) > MOST_ROWS)
    throw tooLarge('The table', MOST_ROWS, 'rows');

  for (const { table, header } of sheets) {
    const sheet = table.name;
    if (!header) {
      findings.warnings.add({
        code: 'skipped-sheet',
        sheet,
        message: say('reference-skipped-sheet', { sheet: sheet ?? '' }),
      });
      continue;
    }
    const { at, names, columns } = header;
    const read = [...columns.values()];
    const unread = [...new Set(names.filter((name, column) => name && !read.includes(column)))];
    if (unread.length > 0)
      findings.warnings.add({ code: 'unread-columns', sheet, message: say('reference-unread-columns', { unread }) });

    const mark = decimalMarkOf(table.rows, read);
    for (const [index, cells] of table.rows.slice().entries()) {
      const cell = (field: Field) => cells[columns.get(field) ?? -1];
      const written = (field: Field) => cleanText(textOf(cell(field)));
      const row: Row<Field> = {
        header: (field) => names[columns.get(field) ?? -1] ?? '',
        text: (field) => (saysNothing(written(field)) ? '' : written(field).slice(0, LONGEST_NAME)),
        code: (field) => cleanText(codeOf(cell(field))).slice(0, LONGEST_NAME),
        figure(field, text) {
          const read = readLeadingNumber(plainForms(text), typeof cell(field) === 'object' ? '.' : mark);
          const size = read && 'decimal' in read.numeral ? Number(read.numeral.decimal) : Number.NaN;
          return Number.isFinite(size) ? { size, rest: read!.rest } : null;
        },
        report: (list, field, code, message) =>
          void findings[list].add({
            code,
            sheet,
            row: index + 1,
            column: row.header(field),
            value: written(field),
            message,
          }),
      };
      const fields = [...columns.keys()];
      const isHeader = fields.every((field) => written(field) === row.header(field));
      if (index > at && !isHeader && fields.some(row.text)) yield row;
    }
  }
}
