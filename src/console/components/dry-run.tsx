import { Button, Group, Loader, Paper, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FileSpreadsheet } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useLanguage } from '../language/language.ts';
import { useWords } from '../language/words.ts';

/** Each dry run uploads the file, so another is made only if `inputs` or the language change. */
export function useDryRun<Answer>(inputs: unknown[], send: (signal: AbortSignal) => Promise<Answer>) {
  return useQuery({
    queryKey: [useId(), useLanguage(), ...inputs],
    queryFn: ({ signal }) => send(signal),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
    placeholderData: keepPreviousData,
  });
}

interface DraftBarProps {
  file: File;
  status: string;
  isReading: boolean;
  onCancel: () => void;
  /** The button that stores the file. */
  children: ReactNode;
}

export function DraftBar({ file, status, isReading, onCancel, children }: DraftBarProps) {
  return (
    <Paper withBorder p="sm" pos="sticky" top={58} shadow="xs" style={{ zIndex: 5 }}>
      <Group gap="sm" aria-busy={isReading}>
        {isReading ? <Loader size={24} /> : <FileSpreadsheet size={24} strokeWidth={1.5} />}
        <div className="heading">
          <Text fw={600} truncate>
            {file.name}
          </Text>
          <Text role="status" size="xs" c="dimmed">
            {status}
          </Text>
        </div>
        <Button variant="default" onClick={onCancel}>
          {useWords().cancel}
        </Button>
        {children}
      </Group>
    </Paper>
  );
}
