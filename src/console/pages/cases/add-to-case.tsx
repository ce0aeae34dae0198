import { Button, type ButtonProps, NativeSelect } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { FolderPlus } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { messages } from '../../../messages/console/cases.ts';
import { answerOf, api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { FormDialog } from '../../components/form-dialog.tsx';
import { useLinkTo } from '../../components/links.tsx';
import { useMessages } from '../../language/language.ts';
import { useProgram } from '../../session/session.ts';
import { CASE, CASES } from './case.ts';
import { CaseFields, detailsIn } from './case-fields.tsx';

interface Props {
  alerts: string[];
  /** Offered for a new case. */
  title?: string;
}

/** Opens a case or, given alerts, lets them join one. It ends on the case's page. */
export function CaseDialog({ alerts, title, onClose }: Props & { onClose: () => void }) {
  const t = useMessages(messages);
  const [navigate, linkTo, name] = [useNavigate(), useLinkTo(), useProgram()];
  const [id, choose] = useState('');
  const open = useGet(CASES, { path: { name }, query: { state: 'open' } }, { enabled: alerts.length > 0 });
  const others = (alerts.length > 0 && open.data?.items) || [];

  async function save(form: FormData) {
    const found = await answerOf(
      id
        ? api.POST(`${CASE}/alerts`, { params: { path: { name, id } }, body: { alerts } })
        : api.POST(CASES, { params: { path: { name } }, body: { ...detailsIn(form), alerts } }),
    );
    navigate(linkTo('/cases', { id: found.id }));
  }

  return (
    <FormDialog
      title={alerts.length > 0 ? t.addToCase : t.newCase}
      confirm={id ? t.add : t.openCase}
      change={save}
      onClose={onClose}
    >
      {others.length > 0 && (
        <NativeSelect
          label={t.case}
          value={id}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
          data={[
            { value: '', label: t.newCase },
            ...others.map((found) => ({ value: found.id, label: t.named(found) })),
          ]}
        />
      )}
      {!id && <CaseFields title={title} />}
    </FormDialog>
  );
}

export function AddToCase({ alerts, title, ...button }: Props & ButtonProps) {
  const t = useMessages(messages);
  const [isAsking, dialog] = useDisclosure();
  return (
    <>
      <Button variant="default" leftSection={<FolderPlus size={15} />} onClick={dialog.open} {...button}>
        {t.addToCase}
      </Button>
      {isAsking && <CaseDialog alerts={alerts} title={title} onClose={dialog.close} />}
    </>
  );
}
