import { Button, Table } from '@mantine/core';
import type { ReactNode } from 'react';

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

export function DataTable<Row>({ label, columns, rows, rowKey, maxHeight }: DataTableProps<Row>) {
  const shown = columns.filter((column) => column !== false).map((column, place) => ({ ...column, place }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div className="table-scroll" tabIndex={0} style={{ maxHeight }}>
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
