import { Button, Checkbox, NativeSelect, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { messages } from '../../../messages/console/generations.ts';
import { answerOf, api } from '../../api/client.ts';
import { CorrectionList } from '../../components/correction-list.tsx';
import { FormDialog, typedIn } from '../../components/form-dialog.tsx';
import { optionsOf } from '../../components/param-select.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { Failure } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useModelWords } from '../../language/model-words.ts';
import { useProgram } from '../../session/session.ts';
import type { Generation } from './generation.ts';

export function Train() {
  const t = useMessages(messages);
  const { train: title } = useModelWords();
  const name = useProgram();
  const [opened, dialog] = useDisclosure();
  const train = (form: FormData) =>
    api.POST('/v1/programs/{name}/generations', {
      params: { path: { name } },
      body: {
        preset: form.get('preset') as Generation['preset'],
        tune: form.has('tune'),
        reason: typedIn(form, 'reason'),
      },
    });
  return (
    <>
      <Button onClick={dialog.open}>{title}</Button>
      {opened && (
        <FormDialog title={title} confirm={t.start} change={train} onClose={dialog.close}>
          <NativeSelect
            name="preset"
            label={t.preset}
            description={t.presetHint}
            data={optionsOf(t.presets)}
            data-autofocus
          />
          <Checkbox name="tune" label={t.tune} description={t.tuneHint} />
          <Textarea name="reason" label={t.optionalReason} maxLength={2000} />
        </FormDialog>
      )}
    </>
  );
}

interface ActivateProps {
  generation: number;
  isNewest: boolean;
}

const ACTIVATE = '/v1/programs/{name}/generations/{generation}/activate';

function ActivateDialog({ generation, isNewest, onClose }: ActivateProps & { onClose: () => void }) {
  const t = useMessages(messages);
  const path = { name: useProgram(), generation };
  const activate = (dryRun: boolean, reason?: string) =>
    answerOf(api.POST(ACTIVATE, { params: { path, query: { dryRun } }, body: { reason } }));
  const { data, error } = useQuery({ queryKey: [ACTIVATE, path], queryFn: () => activate(true), gcTime: 0 });
  return (
    <ReasonDialog
      title={t.activateTitle(generation)}
      confirm={t.activate}
      waiting={!data}
      change={(reason) => activate(false, reason)}
      onClose={onClose}
    >
      <Text>{isNewest ? t.activateHint : t.goBackHint}</Text>
      <CorrectionList title={t.setsAside} corrections={data?.setAside ?? []} />
      <CorrectionList title={t.restores} corrections={data?.restored ?? []} />
      <Failure error={error} />
    </ReasonDialog>
  );
}

export function Activate(props: ActivateProps) {
  const t = useMessages(messages);
  const [opened, dialog] = useDisclosure();
  return (
    <>
      <Button variant="default" size="xs" ml="auto" leftSection={<History size={14} />} onClick={dialog.open}>
        {props.isNewest ? t.activate : t.goBack}
      </Button>
      {opened && <ActivateDialog {...props} onClose={dialog.close} />}
    </>
  );
}
