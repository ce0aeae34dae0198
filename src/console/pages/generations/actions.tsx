import { Button, Checkbox, NativeSelect, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { History } from 'lucide-react';
import { messages } from '../../../messages/console/generations.ts';
import { api } from '../../api/client.ts';
import { FormDialog, typedIn } from '../../components/form-dialog.tsx';
import { optionsOf } from '../../components/param-select.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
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

export function Activate({ generation, isNewest }: { generation: number; isNewest: boolean }) {
  const t = useMessages(messages);
  const name = useProgram();
  const [opened, dialog] = useDisclosure();
  const activate = (reason: string) =>
    api.POST('/v1/programs/{name}/generations/{generation}/activate', {
      params: { path: { name, generation } },
      body: { reason },
    });
  return (
    <>
      <Button variant="default" size="xs" ml="auto" leftSection={<History size={14} />} onClick={dialog.open}>
        {isNewest ? t.activate : t.goBack}
      </Button>
      {opened && (
        <ReasonDialog title={t.activateTitle(generation)} confirm={t.activate} change={activate} onClose={dialog.close}>
          <Text>{isNewest ? t.activateHint : t.goBackHint}</Text>
        </ReasonDialog>
      )}
    </>
  );
}
