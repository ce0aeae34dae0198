import { Button, NativeSelect, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../messages/console/access.ts';
import { messages as pageMessages } from '../../../messages/console/settings.ts';
import { ROLES, type Role } from '../../../text/grants.ts';
import { answerOf, api } from '../../api/client.ts';
import type { Answer } from '../../api/types.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { Tag } from '../../components/badges.tsx';
import { RowButton } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { FormDialog, typedIn } from '../../components/form-dialog.tsx';
import { Panel } from '../../components/page.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { SearchedTable } from '../../components/searched-table.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useWords } from '../../language/words.ts';
import { useSession } from '../../session/session.ts';
import { ProgramChoice, programsIn } from './program-choice.tsx';
import { ShownOnce } from './shown-once.tsx';

type Key = Answer<'/v1/keys'>['items'][number];

function stateOf({ revokedAt, expiresAt }: Key) {
  if (revokedAt) return 'revoked';
  return expiresAt && new Date(expiresAt) <= new Date() ? 'expired' : 'live';
}

function NewKey({ onMade, onClose }: { onMade: (key: string) => void; onClose: () => void }) {
  const t = useMessages(messages);
  const { roles } = useWords();

  async function make(form: FormData) {
    const holder = { name: typedIn(form, 'name')!, role: form.get('role') as Role };
    const body = { ...holder, programs: programsIn(form), expiresAt: typedIn(form, 'expiresAt') };
    onMade((await answerOf(api.POST('/v1/keys', { body }))).key);
  }

  return (
    <FormDialog title={t.newKey} confirm={t.makeKey} change={make} onClose={onClose}>
      <TextInput name="name" label={t.holder} maxLength={200} required data-autofocus />
      <NativeSelect
        name="role"
        label={t.role}
        description={t.roleHint}
        data={ROLES.map((value) => ({ value, label: `${roles[value]} · ${t.may[value]}` }))}
      />
      <ProgramChoice />
      <TextInput name="expiresAt" type="date" label={t.expires} description={t.expiresHint} />
    </FormDialog>
  );
}

export function Keys() {
  const { t, format } = useText(messages);
  const { views, created, actions } = useMessages(pageMessages);
  const { roles } = useWords();
  const { caller } = useSession();
  const keys = useWholeList('/v1/keys', {});
  const [making, dialog] = useDisclosure();
  const [made, setMade] = useState<string>();
  const [revoking, setRevoking] = useState<Key>();

  const revoke = (reason: string) =>
    api.DELETE('/v1/keys/{id}', { params: { path: { id: revoking!.id }, query: { reason } } });
  const newButton = !made && (
    <Button leftSection={<Plus size={15} />} onClick={dialog.open}>
      {t.newKey}
    </Button>
  );

  return (
    <Panel
      title={views.keys}
      lead={t.keysLead}
      actions={
        <>
          {newButton}
          <Downloads address="/v1/keys" />
        </>
      }
    >
      {made && <ShownOnce title={t.keyOnce} secret={made} onStored={() => setMade(undefined)} />}
      <Loaded query={keys}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t.noKeys}>{t.noKeysHint}</Empty>
          ) : (
            <SearchedTable
              label={views.keys}
              rows={items.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))}
              textOf={({ name, role, programs }) => `${name} ${roles[role]} ${programs ?? ''}`}
              columns={[
                { header: t.holder, cell: ({ name }) => name },
                { header: t.role, nowrap: true, cell: ({ role }) => roles[role] },
                { header: t.programs, cell: ({ programs }) => programs?.join(', ') ?? t.allPrograms },
                { header: created, cell: ({ createdAt }) => format.moment(createdAt) },
                { header: t.expires, cell: ({ expiresAt }) => format.moment(expiresAt) },
                {
                  header: t.state,
                  cell: (key) => (
                    <Tag tone={stateOf(key) === 'live' ? 'good' : 'neutral'}>
                      {key.signIn ? t.signedIn : t.keyStates[stateOf(key)]}
                    </Tag>
                  ),
                },
                {
                  header: actions,
                  numeric: true,
                  cell: (key) =>
                    stateOf(key) === 'live' && <RowButton onClick={() => setRevoking(key)}>{t.revoke}</RowButton>,
                },
              ]}
            />
          )
        }
      </Loaded>
      {making && <NewKey onMade={setMade} onClose={dialog.close} />}
      {revoking && (
        <ReasonDialog
          title={t.revokeTitle(revoking.name)}
          confirm={t.revoke}
          destructive
          change={revoke}
          onClose={() => setRevoking(undefined)}
        >
          <Text>
            {t.revokeHint} {revoking.name === caller.name && <b>{t.ownKey}</b>}
          </Text>
        </ReasonDialog>
      )}
    </Panel>
  );
}
