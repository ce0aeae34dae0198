import { ActionIcon, Group, NativeSelect } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { useLocation, useNavigate } from 'react-router';
import { messages } from '../../messages/console/shell.ts';
import { Dialog } from '../components/dialog.tsx';
import { useLinkTo } from '../components/links.tsx';
import { useText } from '../language/text.ts';
import { useMay, useSession } from '../session/session.ts';
import { NewProgram } from './new-program.tsx';

export function ProgramSwitcher() {
  const { t, words } = useText(messages);
  const { caller, programs, program } = useSession();
  const mayCreate = useMay('expert') && caller.programs === null;
  const [creating, dialog] = useDisclosure();
  const navigate = useNavigate();
  const linkTo = useLinkTo();
  // Keep only the page: its sub-paths and filters belong to the previous program.
  const page = `/${useLocation().pathname.split('/')[1]}`;
  if (programs.length === 0) return null;

  return (
    <Group gap={6} wrap="nowrap" miw={0}>
      <NativeSelect
        aria-label={words.program}
        w={200}
        miw={0}
        value={program ?? ''}
        data={[...(program === undefined ? [''] : []), ...programs.map(({ name }) => name)]}
        onChange={({ currentTarget }) => navigate(linkTo(page, { program: currentTarget.value }))}
      />
      {mayCreate && (
        <ActionIcon variant="default" size={36} aria-label={t.newProgram} title={t.newProgram} onClick={dialog.open}>
          <Plus size={16} />
        </ActionIcon>
      )}
      {creating && (
        <Dialog title={t.newProgram} onClose={dialog.close}>
          <NewProgram onCreated={dialog.close} />
        </Dialog>
      )}
    </Group>
  );
}
