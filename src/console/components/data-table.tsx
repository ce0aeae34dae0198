import { Button, Table } from '@mantine/core';
import { type ReactNode, useLayoutEffect, useRef } from 'react';

export interface Column<Row> {
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  numeric?: boolean;
  nowrap?: boolean;
  width?: number | string;
  sorted?: 'ascending' | 'descending';
}

export interface DataTableProps<Row> {
  /** Names the table for screen readers. */
  label: string;
  /** `false` leaves a column out, as for a role that can't use it. */
  columns: (Column<Row> | false)[];
  rows: readonly Row[];
  /** Needed where cells hold state of their own. */
  rowKey?: (row: Row) => string | number;
  maxHeight?: number;
}

const PHONE = '(max-width: 36em)';
/** More columns are a sheet of cells, which is better scrolled. */
const MOST_STACKED = 10;

/** On a phone, a table that does not fit shows each row as a card, with its headers as labels. */
function useStacking(columns: number) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current!;
    if (columns > MOST_STACKED || !matchMedia(PHONE).matches) return;
    if (box.scrollWidth > box.clientWidth) box.dataset.stacked = '';
    const { tHead, tBodies } = box.querySelector('table')!;
    const labels = [...tHead!.rows[0]!.cells].map(({ textContent }) => textContent);
    for (const row of tBodies[0]!.rows) for (const cell of row.cells) cell.dataset.label = labels[cell.cellIndex];
  });
  return frame;
}

export function DataTable<Row>({ label, columns, rows, rowKey, maxHeight }: DataTableProps<Row>) {
  const shown = columns.filter((column) => column !== false).map((column, place) => ({ ...column, place }));
  const frame = useStacking(shown.length);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div ref={frame} className="table-scroll" tabIndex={0} style={{ maxHeight }}>
      <Table aria-label={label} stickyHeader={maxHeight !== undefined}>
        <Table.Thead>
          <Table.Tr>
            {shown.map(({ place, header, numeric, width, sorted }) => (
              <Table.Th key={place} scope="col" w={width} aria-sort={sorted} data-numeric={numeric || undefined}>
                {header}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={rowKey?.(row) ?? index}>
              {shown.map(({ place, cell, numeric, nowrap }) => (
                <Table.Td key={place} data-numeric={numeric || undefined} data-nowrap={nowrap || undefined}>
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}

/** An action in a row of a table. */
export const RowButton = Button.withProps({ variant: 'default', size: 'compact-sm' });
