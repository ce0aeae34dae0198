import { Box } from '@mantine/core';
import { useSearchParams } from 'react-router';
import { messages } from '../../messages/console/shell.ts';
import { Page, Panel } from '../components/page.tsx';
import { useMessages } from '../language/language.ts';
import { useMay, useSession } from '../session/session.ts';
import { NewProgram } from './new-program.tsx';

export function NoProgram() {
  const t = useMessages(messages);
  const asked = useSearchParams()[0].get('program');
  const { programs } = useSession();
  const mayCreate = useMay('expert');
  if (programs.length > 0) return <Page title={t.unknownProgram(asked ?? '')} lead={t.chooseProgram} />;
  if (!mayCreate) return <Page title={t.noProgram} lead={t.askForProgram} />;
  return (
    <Page title={t.welcome} lead={t.programMeaning}>
      <Box maw={520}>
        <Panel title={t.firstProgram}>
          <NewProgram />
        </Panel>
      </Box>
    </Page>
  );
}
