import { Checkbox, Divider, Group, Stack } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/alerts.ts';
import { changed, useAddress } from '../../components/address.ts';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Note } from '../../components/note.tsx';
import { useText } from '../../language/text.ts';
import { useMay } from '../../session/session.ts';
import { AddToCase } from '../cases/add-to-case.tsx';
import { AlertActions } from './actions.tsx';
import { KindTag, StateTag } from './tags.tsx';
import { type Alert, useAlertWording } from './wording.ts';

function AlertRow({ alert }: { alert: Alert }) {
  const { id, kind, state, raisedOn, samples } = alert;
  const { t, format } = useText(messages);
  const linkTo = useLinkTo();
  const [params] = useAddress();
  const { titleOf, evidenceOf } = useAlertWording();
  return (
    <Group flex={1} miw={0} gap={6} justify="space-between" align="flex-start">
      <Stack gap={2} flex="1 1 260px" miw={0}>
        <TextLink to={`?${changed(params, { id })}`} fw={550}>
          {titleOf(alert)}
        </TextLink>
        <Note>
          {format.day(raisedOn)} · {evidenceOf(alert)}
          {state !== 'retracted' && samples > 0 && (
            <>
              {' · '}
              <TextLink to={linkTo('/samples', { alert: id })}>
                {t.sampleCount(samples, format.count(samples))}
              </TextLink>
            </>
          )}
        </Note>
      </Stack>
      <Group gap={6}>
        <KindTag kind={kind} harm={alert.harm} />
        <StateTag state={state} />
      </Group>
    </Group>
  );
}

/** A list, not a table, so that it reads as well on a phone. Inspectors tick alerts to handle them together. */
export function AlertRows({ alerts }: { alerts: Alert[] }) {
  const { t, words } = useText(messages);
  const { titleOf } = useAlertWording();
  const mayHandle = useMay('inspector');
  const [ticked, setTicked] = useState<string[]>([]);
  const chosen = alerts.filter(({ id }) => ticked.includes(id));
  return (
    <Stack gap="xs">
      {mayHandle && (
        <Group gap="xs" mih={30}>
          <Checkbox
            label={chosen.length > 0 ? t.chosen(chosen.length) : t.chooseAll}
            checked={chosen.length === alerts.length}
            indeterminate={chosen.length > 0 && chosen.length < alerts.length}
            onChange={() => setTicked(chosen.length === alerts.length ? [] : alerts.map(({ id }) => id))}
          />
          {chosen.length > 0 && <AlertActions alerts={chosen} size="xs" onDone={() => setTicked([])} />}
          {chosen.length > 0 && <AddToCase alerts={chosen.map(({ id }) => id)} title={titleOf(chosen[0]!)} size="xs" />}
        </Group>
      )}
      <Stack component="ul" aria-label={words.pages.alerts} gap="xs" m={0} p={0}>
        {alerts.map((alert) => (
          <Stack component="li" key={alert.id} gap="xs">
            <Divider />
            <Group gap="sm" wrap="nowrap" align="flex-start">
              {mayHandle && (
                <Checkbox
                  mt={2}
                  aria-label={titleOf(alert)}
                  checked={ticked.includes(alert.id)}
                  onChange={({ currentTarget }) =>
                    setTicked(currentTarget.checked ? [...ticked, alert.id] : ticked.filter((id) => id !== alert.id))
                  }
                />
              )}
              <AlertRow alert={alert} />
            </Group>
          </Stack>
        ))}
      </Stack>
    </Stack>
  );
}
