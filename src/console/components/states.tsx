import { Alert, Button, Center, Loader, Stack, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from '../../messages/console/components.ts';
import { ApiError } from '../api/client.ts';
import { useLanguage, useMessages } from '../language/language.ts';

const KIND_BY_STATUS = { 401: 'unauthorized', 403: 'forbidden', 404: 'missing', 409: 'conflict' } as const;
const LISTED_ERRORS = 8;

function kindOf(error: Error) {
  if (!(error instanceof ApiError)) return 'unreachable';
  return KIND_BY_STATUS[error.status as keyof typeof KIND_BY_STATUS] ?? (error.status < 500 ? 'refused' : 'broken');
}

export function Loading({ height = 160 }: { height?: number | string }) {
  return (
    <Center role="status" aria-busy h={height} c="dimmed">
      <Loader size="xs" mr="xs" />
      {useMessages(messages).loading}
    </Center>
  );
}

/** An empty state, which says what to do next. `action` is a button that does it. */
export function Empty({ title, children, action }: { title: string; children?: ReactNode; action?: ReactNode }) {
  return (
    <Stack align="center" gap={6} py="xl" px="md" ta="center">
      <Inbox size={28} strokeWidth={1.5} color="var(--mantine-color-gray-6)" />
      <Text fw={600}>{title}</Text>
      <Text c="dimmed" maw={520} mb={6}>
        {children}
      </Text>
      {action}
    </Stack>
  );
}

/** Shows nothing without an error. */
export function Failure({ error, retry }: { error: Error | null | undefined; retry?: () => void }) {
  const t = useMessages(messages);
  const language = useLanguage();
  if (!error) return null;
  // After a switch of language, the title stands alone until the user tries again.
  const { detail = '', errors = [] } = error instanceof ApiError && error.language === language ? error.problem : {};
  const others = new Set(errors.map(({ message }) => message).filter((message) => !detail.includes(message)));
  return (
    <Alert color="red" icon={<CircleAlert />} title={t.failures[kindOf(error)]}>
      {[detail, ...others].slice(0, LISTED_ERRORS).map((cause) => (
        <Text key={cause}>{cause}</Text>
      ))}
      {retry && (
        <Button variant="default" size="xs" mt="xs" onClick={() => retry()}>
          {t.retry}
        </Button>
      )}
    </Alert>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** The height to reserve while it loads. */
  height?: number;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. If a refetch fails, the old data stays below the error. */
export function Loaded<Data>({ query, height, children }: LoadedProps<Data>) {
  if (query.isPending) return <Loading height={height} />;
  return (
    <>
      <Failure error={query.error} retry={query.refetch} />
      {query.data !== undefined && children(query.data)}
    </>
  );
}
