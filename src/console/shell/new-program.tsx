import { Button, Stack, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { messages } from '../../messages/console/shell.ts';
import { foldText } from '../../text/fold.ts';
import { useAction } from '../api/action.ts';
import { api } from '../api/client.ts';
import { queries } from '../api/queries.ts';
import { Form } from '../components/form.tsx';
import { useLinkTo } from '../components/links.tsx';
import { Failure } from '../components/states.tsx';
import { useMessages } from '../language/language.ts';
import { useSession } from '../session/session.ts';

/** Creates a program, and goes on to its import page. */
export function NewProgram({ onCreated }: { onCreated?: () => void }) {
  const t = useMessages(messages);
  const { programs, caller } = useSession();
  const navigate = useNavigate();
  const linkTo = useLinkTo();
  const [typed, setTyped] = useState(caller.programs?.[0] ?? '');
  const name = typed.trim();
  const create = useAction(async () => {
    await api.PUT('/v1/programs/{name}', { params: { path: { name } }, body: {} });
    await queries.invalidateQueries({ queryKey: ['/v1/programs'] });
    navigate(linkTo('/import', { program: name }));
    onCreated?.();
  });
  const isTaken = !create.isPending && programs.some((program) => foldText(program.name) === foldText(name));

  return (
    <Form onSubmit={() => create.mutate()}>
      <Stack>
        <TextInput
          label={t.programName}
          description={t.nameHint}
          error={isTaken && t.nameTaken}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
          maxLength={64}
          data-autofocus
        />
        <Failure error={create.error} />
        <Button type="submit" loading={create.isPending} disabled={!name || isTaken}>
          {t.create}
        </Button>
      </Stack>
    </Form>
  );
}
