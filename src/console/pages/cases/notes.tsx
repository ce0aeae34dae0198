import { Button, Stack, Text, Textarea } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/cases.ts';
import { api } from '../../api/client.ts';
import { useChange } from '../../api/queries.ts';
import { Form } from '../../components/form.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { Failure } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { CASE, type PartProps, useCasePart } from './case.ts';

export function Notes(props: PartProps) {
  const { t, format } = useText(messages);
  const { path, mayWrite } = useCasePart(props);
  const [draft, setDraft] = useState('');
  const add = useChange((text: string) => api.POST(`${CASE}/notes`, { params: { path }, body: { text } }));
  const { notes } = props.found;
  return (
    <Panel title={t.notes} lead={notes.length === 0 && !mayWrite && t.nothingYet}>
      {notes.map(({ id, text, createdBy, createdAt }) => (
        <div key={id}>
          <Note>
            {createdBy} · {format.moment(createdAt)}
          </Note>
          <Text className="lines">{text}</Text>
        </div>
      ))}
      {mayWrite && (
        <Form onSubmit={() => add.mutate(draft.trim(), { onSuccess: () => setDraft('') })}>
          <Stack gap="xs" align="flex-start">
            <Textarea
              w="100%"
              label={t.newNote}
              description={t.noteHint}
              maxLength={10_000}
              value={draft}
              onChange={({ currentTarget }) => setDraft(currentTarget.value)}
            />
            <Failure error={add.error} />
            <Button type="submit" variant="default" size="xs" loading={add.isPending} disabled={!draft.trim()}>
              {t.addNote}
            </Button>
          </Stack>
        </Form>
      )}
    </Panel>
  );
}
