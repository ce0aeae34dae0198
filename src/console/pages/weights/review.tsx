import { Box, Button, Divider, Group, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { messages } from '../../../messages/console/weights.ts';
import { answerOf, api } from '../../api/client.ts';
import { useChange, useGet } from '../../api/queries.ts';
import { useAddress } from '../../components/address.ts';
import { CorrectedNumbers } from '../../components/corrected-numbers.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Form } from '../../components/form.tsx';
import { Note } from '../../components/note.tsx';
import { ReasonField } from '../../components/reason-dialog.tsx';
import { Failure, Loading } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useProgram } from '../../session/session.ts';
import { Conflicts, conflictsIn } from './conflicts.tsx';
import { changeOf, type Edit, idOf, useDraft } from './draft.tsx';
import { Preview } from './preview.tsx';

const ROUTE = '/v1/programs/{name}/corrections';

/** Previews the draft, asks why, and makes it a correction. */
export function Review({ onClose }: { onClose: () => void }) {
  const t = useMessages(messages);
  const path = { name: useProgram() };
  const { edits, drop, clear } = useDraft();
  const [reason, setReason] = useState('');
  const [expiry, setExpiry] = useState('');
  const [, changeAddress] = useAddress();
  const needsApproval = useGet('/v1/programs/{name}', { path }).data?.settings.requireApproval === true;

  const apply = useChange(async (sent: Edit[]) => {
    const body = { changes: sent.map(changeOf), reason: reason.trim(), expiresAt: expiry || undefined };
    await api.POST(ROUTE, { params: { path }, body });
    if (needsApproval) changeAddress({ view: 'corrections' });
    clear();
    scrollTo(0, 0);
  });
  const preview = useQuery({
    queryKey: [ROUTE, path, edits],
    queryFn: () =>
      answerOf(api.POST(ROUTE, { params: { path, query: { dryRun: true } }, body: { changes: edits.map(changeOf) } })),
    enabled: !apply.isPending && !apply.isSuccess,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  // Ignore an error if the draft has changed since it was sent.
  const error = (apply.variables === edits ? apply.error : null) ?? preview.error;
  const conflicts = conflictsIn(error, edits);

  return (
    <Dialog size="xl" title={t.reviewTitle} onClose={onClose}>
      <Form onSubmit={() => apply.mutate(edits)}>
        <Stack gap="sm">
          <Stack gap={2} role="list" aria-label={t.changes}>
            {edits.map((edit) => (
              <Group key={idOf(edit.subject)} role="listitem" justify="space-between" wrap="nowrap">
                <CorrectedNumbers changes={[{ ...changeOf(edit), previous: edit.expected }]} />
                <Button variant="subtle" size="compact-sm" flex="none" onClick={() => drop(edit.subject)}>
                  {t.remove}
                </Button>
              </Group>
            ))}
          </Stack>
          <Divider />
          {preview.isPending && <Loading height={240} />}
          {preview.data && 'movers' in preview.data && conflicts.length === 0 && <Preview preview={preview.data} />}
          {conflicts.length > 0 ? <Conflicts conflicts={conflicts} /> : <Failure error={error} />}
          <Group align="flex-start">
            <Box flex="1 1 300px">
              <ReasonField value={reason} onChange={setReason} />
            </Box>
            <TextInput
              type="date"
              label={t.expires}
              description={t.expiresHint}
              value={expiry}
              onChange={(event) => setExpiry(event.currentTarget.value)}
            />
          </Group>
          {needsApproval && <Note>{t.proposeHint}</Note>}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {t.keepEditing}
            </Button>
            <Button
              type="submit"
              loading={apply.isPending}
              disabled={!reason.trim() || !preview.isSuccess || conflicts.length > 0}
            >
              {needsApproval ? t.propose : t.apply}
            </Button>
          </Group>
        </Stack>
      </Form>
    </Dialog>
  );
}
