import { Group, Text, TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useFormats } from '../language/formats.ts';
import { defineMessages, useMessages } from '../language/language.ts';
import { useAddress, usePaging } from './address.ts';
import { DataTable, type DataTableProps } from './data-table.tsx';
import { Pager } from './pager.tsx';
import { Empty } from './states.tsx';

const PAGE_SIZE = 20;

const messages = defineMessages({
  en: {
    search: 'Search',
    range: (first: string, last: string, all: string) => `${first}–${last} of ${all}`,
    noMatch: 'Nothing matches',
    widen: 'Try another spelling, or clear a filter.',
  },
  zh: {
    search: '搜索',
    range: (first, last, all) => `第 ${first}–${last} 项，共 ${all} 项`,
    noMatch: '没有匹配的内容',
    widen: '请换一种写法，或清除筛选条件。',
  },
});

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

interface SearchedTableProps<Row> extends DataTableProps<Row> {
  /** What a search looks through. */
  textOf: (row: Row) => string;
  filters?: ReactNode;
}

/** A list that is held whole, with its search and its page in the address. */
export function SearchedTable<Row>({ rows, textOf, filters, ...table }: SearchedTableProps<Row>) {
  const t = useMessages(messages);
  const { count } = useFormats();
  const [params, change] = useAddress();
  const paging = usePaging();
  const search = params.get('search') ?? '';
  const terms = fold(search).split(/\s+/).filter(Boolean);
  const found = rows.filter((row) => terms.every((term) => fold(textOf(row)).includes(term)));
  const start = Number(paging.cursor) > 0 && Number(paging.cursor) < found.length ? Number(paging.cursor) : 0;
  const end = Math.min(found.length, start + PAGE_SIZE);

  // The address lags behind the keys, so it fills the field only when nobody is typing.
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (document.activeElement !== field.current) field.current!.value = search;
  }, [search]);

  return (
    <>
      <Group align="flex-end" gap="sm">
        <TextInput
          ref={field}
          type="search"
          label={t.search}
          leftSection={<Search size={15} />}
          onChange={(event) => change({ search: event.currentTarget.value || null }, { replace: true })}
        />
        {filters}
      </Group>
      {found.length === 0 ? (
        <Empty title={t.noMatch}>{t.widen}</Empty>
      ) : (
        <>
          <DataTable {...table} rows={found.slice(start, end)} />
          <Group justify="space-between">
            <Text role="status" c="dimmed" size="xs">
              {t.range(count(start + 1), count(end), count(found.length))}
            </Text>
            <Pager paging={paging} next={end < found.length ? String(end) : null} />
          </Group>
        </>
      )}
    </>
  );
}
