import { Button, type ButtonProps, Text } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/alerts.ts';
import { answerOf, api } from '../../api/client.ts';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { useMessages } from '../../language/language.ts';
import { useProgram } from '../../session/session.ts';
import type { Alert } from './wording.ts';

type Verb = 'acknowledge' | 'close' | 'reopen';

const VERBS: Record<Alert['state'], Verb[]> = {
  open: ['acknowledge', 'close'],
  historic: ['acknowledge', 'close', 'reopen'],
  acknowledged: ['acknowledge', 'close'],
  closed: ['reopen'],
  retracted: [],
};

interface AlertActionsProps {
  alerts: Alert[];
  size?: ButtonProps['size'];
  onDone?: () => void;
}

/** Offers what can be done to all of the alerts. */
export function AlertActions({ alerts, size, onDone }: AlertActionsProps) {
  const { handlings, ofSeveral } = useMessages(messages);
  const params = { path: { name: useProgram() } };
  const [chosen, choose] = useState<Verb>();
  const verbs = VERBS.historic.filter((verb) => alerts.every(({ state }) => VERBS[state].includes(verb)));
  const next = verbs.find((verb) => verb !== 'acknowledge' || alerts.some(({ state }) => state !== 'acknowledged'));
  const nameOf = (verb: Verb) => (alerts.length > 1 ? ofSeveral[verb](alerts.length) : handlings[verb].name);

  async function handle(verb: Verb, reason: string) {
    const body = { ids: alerts.map(({ id }) => id), reason };
    await answerOf(api.POST(`/v1/programs/{name}/alerts/${verb}`, { params, body }));
    onDone?.();
  }
  return (
    <>
      {verbs.map((verb) => (
        <Button key={verb} size={size} variant={verb === next ? 'filled' : 'default'} onClick={() => choose(verb)}>
          {nameOf(verb)}
        </Button>
      ))}
      {chosen && (
        <ReasonDialog
          title={nameOf(chosen)}
          confirm={nameOf(chosen)}
          change={(reason) => handle(chosen, reason)}
          onClose={() => choose(undefined)}
        >
          <Text>{handlings[chosen].meaning}</Text>
        </ReasonDialog>
      )}
    </>
  );
}
