import { Button, Group, Switch, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../messages/console/access.ts';
import { messages as pageMessages } from '../../../messages/console/settings.ts';
import { answerOf, api } from '../../api/client.ts';
import { useChange } from '../../api/queries.ts';
import type { Answer } from '../../api/types.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { useAddress } from '../../components/address.ts';
import { DataTable, RowButton } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { FormDialog, typedIn } from '../../components/form-dialog.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { Empty, Failure, Loaded } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { Deliveries } from './deliveries.tsx';
import { ProgramChoice, programsIn } from './program-choice.tsx';
import { ShownOnce } from './shown-once.tsx';

type Webhook = Answer<'/v1/webhooks'>['items'][number];

export function Webhooks() {
  const { t, format } = useText(messages);
  const { views, actions, on, off } = useMessages(pageMessages);
  const [params, change] = useAddress();
  const webhooks = useWholeList('/v1/webhooks', {});
  const [adding, dialog] = useDisclosure();
  const [secret, setSecret] = useState<string>();
  const [deleting, setDeleting] = useState<Webhook>();
  const logged = webhooks.data?.items.find(({ id }) => id === params.get('webhook'));

  async function add(form: FormData) {
    const body = { url: typedIn(form, 'url')!, description: typedIn(form, 'description'), programs: programsIn(form) };
    setSecret((await answerOf(api.POST('/v1/webhooks', { body }))).secret);
  }
  function askToDelete(webhook: Webhook) {
    // Close its log first, or the log would be polled after the webhook is deleted.
    change({ webhook: null }, { replace: true });
    setDeleting(webhook);
  }
  const remove = (reason: string) =>
    api.DELETE('/v1/webhooks/{id}', { params: { path: { id: deleting!.id }, query: { reason } } });
  const toggle = useChange(({ id, enabled }: Webhook) =>
    api.PATCH('/v1/webhooks/{id}', { params: { path: { id } }, body: { enabled: !enabled } }),
  );
  const test = useChange(async ({ id }: Webhook) => {
    await api.POST('/v1/webhooks/{id}/test', { params: { path: { id } } });
    change({ webhook: id });
  });

  const action = (label: string, onClick: () => void) => <RowButton onClick={onClick}>{label}</RowButton>;
  const addressOf = ({ url, description, pausedUntil }: Webhook) => (
    <div style={{ overflowWrap: 'anywhere' }}>
      {url}
      <Note>{description}</Note>
      {pausedUntil && new Date(pausedUntil) > new Date() && <Note>{t.paused(format.moment(pausedUntil))}</Note>}
    </div>
  );
  const switchOf = (webhook: Webhook) => (
    <Switch
      aria-label={t.sendTo(webhook.url)}
      label={webhook.enabled ? on : off}
      checked={webhook.enabled}
      onChange={() => toggle.mutate(webhook)}
    />
  );
  const actionsOn = (webhook: Webhook) => (
    <Group gap={6} justify="flex-end" wrap="nowrap">
      {webhook.enabled && action(t.test, () => test.mutate(webhook))}
      {action(t.log, () => change({ webhook: webhook.id }))}
      {action(t.delete, () => askToDelete(webhook))}
    </Group>
  );
  const newButton = !secret && (
    <Button leftSection={<Plus size={15} />} onClick={dialog.open}>
      {t.newWebhook}
    </Button>
  );

  return (
    <>
      <Panel
        title={views.webhooks}
        lead={t.webhooksLead}
        actions={
          <>
            {newButton}
            <Downloads address="/v1/webhooks" />
          </>
        }
      >
        {secret && <ShownOnce title={t.secretOnce} secret={secret} onStored={() => setSecret(undefined)} />}
        <Failure error={toggle.error ?? test.error} />
        <Loaded query={webhooks}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty title={t.noWebhooks}>{t.noWebhooksHint}</Empty>
            ) : (
              <DataTable
                label={views.webhooks}
                rows={items}
                rowKey={({ id }) => id}
                columns={[
                  { header: t.url, cell: addressOf },
                  { header: t.programs, cell: ({ programs }) => programs?.join(', ') ?? t.allPrograms },
                  { header: t.state, nowrap: true, cell: switchOf },
                  { header: actions, numeric: true, cell: actionsOn },
                ]}
              />
            )
          }
        </Loaded>
      </Panel>
      {logged && (
        <Deliveries
          key={logged.id}
          route="/v1/webhooks/{id}/deliveries"
          path={{ id: logged.id }}
          to={logged.url}
          protocol="HTTP"
          mayRetry={logged.enabled}
        />
      )}
      {adding && (
        <FormDialog title={t.newWebhook} confirm={t.addWebhook} change={add} onClose={dialog.close}>
          <TextInput name="url" type="url" label={t.url} description={t.urlHint} required data-autofocus />
          <TextInput name="description" label={t.description} maxLength={200} />
          <ProgramChoice />
        </FormDialog>
      )}
      {deleting && (
        <ReasonDialog
          title={t.deleteTitle}
          confirm={t.delete}
          destructive
          change={remove}
          onClose={() => setDeleting(undefined)}
        >
          <Text>{t.deleteHint(deleting.url)}</Text>
        </ReasonDialog>
      )}
    </>
  );
}
