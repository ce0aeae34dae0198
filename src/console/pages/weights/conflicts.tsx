import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { ApiError } from '../../api/client.ts';
import { useSubjectName } from '../../components/corrected-numbers.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { type Edit, idOf, useDraft } from './draft.ts';
import { messages } from './messages.ts';

type Conflict = Edit & { current: number };

/** The edits, among those sent, whose number someone changed meanwhile. */
export function conflictsIn(error: Error | null, sent: Edit[]): Conflict[] {
  if (!(error instanceof ApiError) || error.problem.type !== 'urn:tierwatch:changed-meanwhile') return [];
  return error.problem.errors!.map(({ pointer, current }) => ({
    ...sent[Number(String(pointer).split('/').at(-1))]!,
    current: Number(current),
  }));
}

export function Conflicts({ conflicts }: { conflicts: Conflict[] }) {
  const t = useMessages(messages);
  const { decimal } = useFormats();
  const nameOf = useSubjectName();
  const draft = useDraft();
  return (
    <Alert color="yellow" icon={<TriangleAlert />} title={t.conflict}>
      <Stack gap="xs">
        <Text>{t.conflictHint}</Text>
        {conflicts.map(({ subject, number, expected, current }) => (
          <Group key={idOf(subject)} gap="xs">
            <Text flex="1 1 240px" fw={500}>
              {t.isNow(nameOf(subject), decimal(expected), decimal(current))}
            </Text>
            <Button size="xs" variant="default" onClick={() => draft.drop(subject)}>
              {t.keepTheirs(decimal(current))}
            </Button>
            <Button size="xs" variant="default" onClick={() => draft.set({ subject, number, expected: current })}>
              {t.replaceWith(decimal(number))}
            </Button>
          </Group>
        ))}
      </Stack>
    </Alert>
  );
}
