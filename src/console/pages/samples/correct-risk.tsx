import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState } from 'react';
import { messages } from '../../../messages/console/samples.ts';
import { terms } from '../../../messages/console/terms.ts';
import { answerOf, api } from '../../api/client.ts';
import type { Sample } from '../../api/types.ts';
import { NumberField } from '../../components/number-field.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { useMessages } from '../../language/language.ts';
import { useProgram } from '../../session/session.ts';

/** Lets an expert set one sample's risk. `onTraining` gets the id of the job that retrains with it. */
export function CorrectRisk({ sample, onTraining }: { sample: Sample; onTraining: (job: string) => void }) {
  const t = useMessages(messages);
  const { risk: term } = useMessages(terms);
  const name = useProgram();
  const [opened, dialog] = useDisclosure();
  const [risk, setRisk] = useState<number | undefined>(Number(sample.risk!.toFixed(3)));
  const [proposed, setProposed] = useState(false);

  async function correct(reason: string) {
    const body = { reason, changes: [{ sample: sample.id, risk: risk! }] };
    const answer = await answerOf(api.POST('/v1/programs/{name}/corrections', { params: { path: { name } }, body }));
    if ('job' in answer && answer.job) onTraining(answer.job);
    else setProposed(true);
  }

  return (
    <>
      <Button variant="default" size="xs" onClick={dialog.open}>
        {t.correct}
      </Button>
      {proposed && <Text role="status">{t.proposed}</Text>}
      {opened && (
        <ReasonDialog title={t.correct} confirm={t.correctAndTrain} change={correct} onClose={dialog.close}>
          <Text>{term.meaning}</Text>
          <NumberField label={term.name} defaultValue={risk} onChange={setRisk} max={1} required />
        </ReasonDialog>
      )}
    </>
  );
}
