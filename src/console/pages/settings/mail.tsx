import { Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { messages as accessMessages } from '../../../messages/console/access.ts';
import { messages } from '../../../messages/console/mail.ts';
import { messages as pageMessages } from '../../../messages/console/settings.ts';
import { api } from '../../api/client.ts';
import { addressOf } from '../../api/files.ts';
import { useChange, useGet } from '../../api/queries.ts';
import type { Answer } from '../../api/types.ts';
import { useAddress } from '../../components/address.ts';
import { DataTable, RowButton } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { FormDialog, typedIn } from '../../components/form-dialog.tsx';
import { Panel } from '../../components/page.tsx';
import { optionsOf } from '../../components/param-select.tsx';
import { Empty, Failure, Loaded } from '../../components/states.tsx';
import { currentLanguage, useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import { Deliveries } from './deliveries.tsx';

const SUBSCRIPTIONS = '/v1/programs/{name}/subscriptions';
const SUBSCRIPTION = '/v1/programs/{name}/subscriptions/{id}';
type Subscription = Answer<typeof SUBSCRIPTIONS>['items'][number];

const clock = (hour: number) => `${String(hour).padStart(2, '0')}:00`;
const HOURS = Array.from({ length: 24 }, (_, hour) => ({ value: String(hour), label: clock(hour) }));

function SubscriptionDialog({ stored, onClose }: { stored?: Subscription; onClose: () => void }) {
  const { t, words } = useText(messages);
  const name = useProgram();
  const [frequency, setFrequency] = useState(stored?.frequency ?? 'immediate');
  const timeZone = stored?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;

  function save(form: FormData) {
    const digest = frequency === 'daily' && { hour: Number(form.get('hour')), timeZone: typedIn(form, 'timeZone') };
    const body = { frequency, language: form.get('language') as Subscription['language'], timeZone, ...digest };
    return stored
      ? api.PATCH(SUBSCRIPTION, { params: { path: { name, id: stored.id } }, body })
      : api.POST(SUBSCRIPTIONS, { params: { path: { name } }, body: { ...body, email: typedIn(form, 'email')! } });
  }

  return (
    <FormDialog
      title={stored?.email ?? t.newSubscription}
      confirm={stored ? words.save : t.subscribe}
      change={save}
      onClose={onClose}
    >
      {!stored && <TextInput name="email" type="email" label={t.address} maxLength={254} required data-autofocus />}
      <NativeSelect
        label={t.frequency}
        data={optionsOf(t.frequencies)}
        value={frequency}
        onChange={({ currentTarget }) => setFrequency(currentTarget.value as typeof frequency)}
      />
      {frequency === 'daily' && (
        <Group grow>
          <NativeSelect name="hour" label={t.hour} data={HOURS} defaultValue={stored?.hour ?? 7} />
          <TextInput name="timeZone" label={t.timeZone} defaultValue={timeZone} required />
        </Group>
      )}
      <NativeSelect
        name="language"
        label={t.language}
        data={optionsOf(t.languages)}
        defaultValue={stored?.language ?? currentLanguage()}
      />
    </FormDialog>
  );
}

export function Mail() {
  const t = useMessages(messages);
  const access = useMessages(accessMessages);
  const { views, actions } = useMessages(pageMessages);
  const name = useProgram();
  const [params, change] = useAddress();
  const subscriptions = useGet(SUBSCRIPTIONS, { path: { name } });
  const [editing, edit] = useState<{ stored?: Subscription }>();
  const [ending, setEnding] = useState<Subscription>();
  const canSend = subscriptions.data?.canSend ?? false;
  const logged = subscriptions.data?.items.find(({ id }) => id === params.get('subscription'));

  const test = useChange(async ({ id }: Subscription) => {
    await api.POST(`${SUBSCRIPTION}/test`, { params: { path: { name, id } } });
    change({ subscription: id });
  });
  function askToEnd(subscription: Subscription) {
    // Close its log first, or the log would be polled after the subscription has ended.
    change({ subscription: null }, { replace: true });
    setEnding(subscription);
  }
  const whenOf = ({ frequency, hour, timeZone }: Subscription) =>
    frequency === 'daily' ? t.dailyAt(clock(hour), timeZone) : t.frequencies.immediate;
  const actionsOn = (stored: Subscription) => (
    <Group gap={6} justify="flex-end" wrap="nowrap">
      {canSend && <RowButton onClick={() => test.mutate(stored)}>{access.test}</RowButton>}
      <RowButton onClick={() => change({ subscription: stored.id })}>{access.log}</RowButton>
      <RowButton onClick={() => edit({ stored })}>{t.change}</RowButton>
      <RowButton onClick={() => askToEnd(stored)}>{t.end}</RowButton>
    </Group>
  );
  const newButton = canSend && (
    <Button leftSection={<Plus size={15} />} onClick={() => edit({})}>
      {t.newSubscription}
    </Button>
  );

  return (
    <>
      <Panel
        title={views.mail}
        lead={t.lead(name)}
        actions={
          <>
            {newButton}
            {Boolean(subscriptions.data?.items.length) && (
              <Downloads address={addressOf(SUBSCRIPTIONS, { path: { name } })} />
            )}
          </>
        }
      >
        <Failure error={test.error} />
        <Loaded query={subscriptions}>
          {({ items }) => (
            <>
              {!canSend && <Empty title={t.off}>{t.offHint}</Empty>}
              {canSend && items.length === 0 && <Empty title={t.none}>{t.noneHint}</Empty>}
              {items.length > 0 && (
                <DataTable
                  label={views.mail}
                  rows={items}
                  columns={[
                    { header: t.address, cell: ({ email }) => email },
                    { header: t.frequency, cell: whenOf },
                    { header: t.language, cell: ({ language }) => t.languages[language] },
                    { header: t.addedBy, cell: ({ createdBy }) => createdBy },
                    { header: actions, numeric: true, cell: actionsOn },
                  ]}
                />
              )}
            </>
          )}
        </Loaded>
      </Panel>
      {logged && (
        <Deliveries
          key={logged.id}
          route={`${SUBSCRIPTION}/deliveries`}
          path={{ name, id: logged.id }}
          to={logged.email}
          protocol="SMTP"
          mayRetry={canSend}
        />
      )}
      {editing && <SubscriptionDialog {...editing} onClose={() => edit(undefined)} />}
      {ending && (
        <FormDialog
          title={t.end}
          confirm={t.end}
          destructive
          change={() => api.DELETE(SUBSCRIPTION, { params: { path: { name, id: ending.id } } })}
          onClose={() => setEnding(undefined)}
        >
          <Text>{t.endHint(ending.email)}</Text>
        </FormDialog>
      )}
    </>
  );
}
