import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/alerts.ts';
import { answerOf, api } from '../../api/client.ts';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { useMessages } from '../../language/language.ts';
import { useProgram } from '../../session/session.ts';
import type { Alert } from './wording.ts';

type Verb = 'acknowledge' | 'close';

const VERBS: Record<Alert['state'], Verb[]> = {
  open: ['acknowledge', 'close'],
  historic: ['acknowledge', 'close'],
  acknowledged: ['close'],
  closed: [],
  retracted: [],
};

export function AlertActions({ alert: { id, state } }: { alert: Alert }) {
  const { handlings } = useMessages(messages);
  const params = { path: { name: useProgram(), id } };
  const [chosen, choose] = useState<Verb>();
  return (
    <>
      {VERBS[state].map((verb, place) => (
        <Button key={verb} variant={place === 0 ? 'filled' : 'default'} onClick={() => choose(verb)}>
          {handlings[verb].name}
        </Button>
      ))}
      {chosen && (
        <ReasonDialog
          title={handlings[chosen].name}
          confirm={handlings[chosen].name}
          change={(reason) =>
            answerOf(api.POST(`/v1/programs/{name}/alerts/{id}/${chosen}`, { params, body: { reason } }))
          }
          onClose={() => choose(undefined)}
        >
          <Text>{handlings[chosen].meaning}</Text>
        </ReasonDialog>
      )}
    </>
  );
}
