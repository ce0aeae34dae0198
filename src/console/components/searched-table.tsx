import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { messages } from '../../messages/console/search.ts';
import { searchable, searchWords } from '../../text/search.ts';
import { useFormats } from '../language/formats.ts';
import { useMessages } from '../language/language.ts';
import { useAddress, usePaging } from './address.ts';
import { DataTable, type DataTableProps } from './data-table.tsx';
import { Pager } from './pager.tsx';
import { SearchField } from './search-field.tsx';
import { Empty } from './states.tsx';

export const PAGE_SIZE = 20;

interface SearchResultsProps<Row> extends DataTableProps<Row> {
  /** How many were found, on all the pages. */
  total: number;
  /** The place of the first of `rows` among them. */
  start: number;
  filters?: ReactNode;
}

/** One page of search results. The search and the page are kept in the URL. */
export function SearchResults<Row>({ total, start, filters, ...table }: SearchResultsProps<Row>) {
  const t = useMessages(messages);
  const { count } = useFormats();
  const paging = usePaging();
  const end = Math.min(total, start + PAGE_SIZE);

  return (
    <>
      <Group align="flex-end" gap="sm">
        <SearchField size="xs" label={t.search} />
        {filters}
      </Group>
      {total === 0 ? (
        <Empty title={t.noMatch}>{t.widen}</Empty>
      ) : (
        <>
          <DataTable {...table} />
          <Group justify="space-between">
            <Text role="status" c="dimmed" size="xs">
              {t.range(count(start + 1), count(end), count(total))}
            </Text>
            <Pager paging={paging} next={end < total ? String(end) : null} />
          </Group>
        </>
      )}
    </>
  );
}

interface SearchedTableProps<Row> extends DataTableProps<Row> {
  /** What a search looks through. */
  textOf: (row: Row) => string;
  filters?: ReactNode;
}

/** A list that is loaded whole, and searched in the browser. */
export function SearchedTable<Row>({ rows, textOf, ...table }: SearchedTableProps<Row>) {
  const [params] = useAddress();
  const cursor = Number(usePaging().cursor);
  const terms = searchWords(params.get('search') ?? '');
  const found = rows.filter((row) => terms.every((term) => searchable(textOf(row)).includes(term)));
  const start = cursor > 0 && cursor < found.length ? cursor : 0;
  return <SearchResults {...table} rows={found.slice(start, start + PAGE_SIZE)} total={found.length} start={start} />;
}
