import { Button, Group, Paper, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { messages } from '../../../messages/console/weights.ts';
import { useMessages } from '../../language/language.ts';
import { useDraft } from './draft.tsx';
import { Review } from './review.tsx';

function Pending() {
  const t = useMessages(messages);
  const { edits, clear } = useDraft();
  const [opened, dialog] = useDisclosure();
  return (
    <Paper withBorder shadow="lg" px="md" py="sm" pos="sticky" bottom={12} bg="navy.0">
      <Group gap="xs">
        <Text role="status" fw={600} flex={1}>
          {t.drafted(edits.length)}
        </Text>
        <Button variant="default" onClick={clear}>
          {t.discard}
        </Button>
        <Button onClick={dialog.open}>{t.preview}</Button>
      </Group>
      {opened && <Review onClose={dialog.close} />}
    </Paper>
  );
}

/** Stays in sight while there are edits. */
export function DraftBar() {
  return useDraft().edits.length > 0 && <Pending />;
}
