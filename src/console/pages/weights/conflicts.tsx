import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { messages } from '../../../messages/console/weights.ts';
import { ApiError } from '../../api/client.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { useSubjectName } from '../../components/corrected-numbers.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { useProgram } from '../../session/session.ts';
import { type Edit, idOf, useDraft } from './draft.tsx';

type Conflict = Edit & { current: number; correction?: unknown };

/** The edits, among those sent, whose number someone changed meanwhile. */
export function conflictsIn(error: Error | null, sent: Edit[]): Conflict[] {
  if (!(error instanceof ApiError) || error.problem.type !== 'urn:tierwatch:changed-meanwhile') return [];
  return error.problem.errors!.map(({ pointer, current, correction }) => ({
    ...sent[Number(String(pointer).split('/').at(-1))]!,
    current: Number(current),
    correction,
  }));
}

export function Conflicts({ conflicts }: { conflicts: Conflict[] }) {
  const t = useMessages(messages);
  const { decimal } = useFormats();
  const nameOf = useSubjectName();
  const draft = useDraft();
  const corrections = useWholeList('/v1/programs/{name}/corrections', { path: { name: useProgram() } }).data?.items;

  function setBy(id: unknown) {
    const correction = corrections?.find((one) => one.id === id);
    return correction && t.setBy(correction.author, correction.reason);
  }

  return (
    <Alert color="yellow" icon={<TriangleAlert />} title={t.conflict}>
      <Stack gap="xs">
        <Text>{t.conflictHint}</Text>
        {conflicts.map(({ subject, number, expected, current, correction }) => (
          <Group key={idOf(subject)} gap="xs">
            <Text flex="1 1 240px" fw={500}>
              {t.isNow(nameOf(subject), decimal(expected), decimal(current))} {setBy(correction)}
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
