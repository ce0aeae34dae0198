import { Button, Group } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from '../../messages/console/components.ts';
import { useMessages } from '../language/language.ts';
import type { Paging } from './address.ts';
import { Loaded } from './states.tsx';

export function Pager({ paging, next }: { paging: Paging; next: string | null }) {
  const t = useMessages(messages);
  if (!paging.cursor && !next) return null;
  return (
    <Group role="group" aria-label={t.paging} justify="flex-end" gap="xs">
      <Button
        variant="default"
        size="xs"
        leftSection={<ChevronLeft size={14} />}
        disabled={!paging.cursor}
        onClick={paging.back}
      >
        {paging.cursor && !paging.knowsPrevious ? t.first : t.previous}
      </Button>
      <Button
        variant="default"
        size="xs"
        rightSection={<ChevronRight size={14} />}
        disabled={!next}
        onClick={() => paging.forward(next!)}
      >
        {t.next}
      </Button>
    </Group>
  );
}

interface PagedListProps<Item> {
  query: UseQueryResult<{ items: Item[]; next: string | null }>;
  paging: Paging;
  height: number;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

export function PagedList<Item>({ paging, empty, children, ...loading }: PagedListProps<Item>) {
  return (
    <Loaded {...loading}>
      {({ items, next }) => (
        <>
          {items.length > 0 ? children(items) : empty}
          <Pager paging={paging} next={next} />
        </>
      )}
    </Loaded>
  );
}
