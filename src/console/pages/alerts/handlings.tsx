import { Stack, Text } from '@mantine/core';
import { messages } from '../../../messages/console/alerts.ts';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { useText } from '../../language/text.ts';
import type { AlertInFull } from './wording.ts';

export function Handlings({ handlings }: Pick<AlertInFull, 'handlings'>) {
  const { t, format } = useText(messages);
  return (
    <Panel title={t.whatWasDone}>
      <Stack component="ol" gap="xs" m={0} p={0}>
        {handlings.map(({ action, by, at, reason }) => (
          <Stack component="li" key={`${at} ${by} ${action}`} gap={0}>
            <Note>{[t.actions[action], by, format.moment(at)].join(' · ')}</Note>
            {reason && <Text>{reason}</Text>}
          </Stack>
        ))}
      </Stack>
    </Panel>
  );
}
