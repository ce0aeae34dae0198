import { Group, Pagination } from '@mantine/core';
import { useState } from 'react';
import { DataTable, type DataTableProps } from '../../../components/data-table.tsx';

const PAGE_SIZE = 10;

/** Several of these share a page, so their places are not in the address. */
export function PagedTable<Row>({ rows, ...table }: DataTableProps<Row>) {
  const [chosen, setPage] = useState(1);
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.min(chosen, pages);
  return (
    <>
      <DataTable {...table} rows={rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
      {pages > 1 && (
        <Group justify="flex-end">
          <Pagination size="sm" withControls={false} total={pages} value={page} onChange={setPage} />
        </Group>
      )}
    </>
  );
}
