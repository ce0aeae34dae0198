import { ActionIcon, Alert, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Trash2, TriangleAlert } from 'lucide-react';
import { useNavigate } from 'react-router';
import { messages } from '../../../messages/console/spectra.ts';
import { BackButton } from '../../components/back-button.tsx';
import { JobProgress } from '../../components/job-progress.tsx';
import { useLinkTo } from '../../components/links.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { useMessages } from '../../language/language.ts';

const LISTED_WARNINGS = 8;

export function BackToLibrary() {
  return <BackButton to={useLinkTo()('/spectra')}>{useMessages(messages).back}</BackButton>;
}

/** Follows a job that makes a model, and then opens that. */
export function ModelJob({ job, label }: { job: string; label: string }) {
  const navigate = useNavigate();
  const linkTo = useLinkTo();
  // Replace this history entry, or Back would lead straight to the model again.
  return (
    <JobProgress
      job={job}
      label={label}
      onDone={({ result }) => navigate(linkTo(`/spectra/models/${result?.model}`), { replace: true })}
    />
  );
}

/** As the service words them. */
export function Warnings({ warnings }: { warnings: string[] }) {
  const t = useMessages(messages);
  if (warnings.length === 0) return null;
  return (
    <Alert color="yellow" icon={<TriangleAlert />} title={t.warnings}>
      {[...new Set(warnings)].slice(0, LISTED_WARNINGS).map((warning) => (
        <Text key={warning}>{warning}</Text>
      ))}
    </Alert>
  );
}

interface DeleteButtonProps {
  name: string;
  consequence: string;
  remove: (reason: string) => Promise<unknown>;
}

export function DeleteButton({ name, consequence, remove }: DeleteButtonProps) {
  const t = useMessages(messages);
  const [opened, dialog] = useDisclosure();
  return (
    <>
      <ActionIcon variant="subtle" color="gray" size="sm" aria-label={t.deleteNamed(name)} onClick={dialog.open}>
        <Trash2 size={15} />
      </ActionIcon>
      {opened && (
        <ReasonDialog title={t.deleteNamed(name)} confirm={t.delete} destructive change={remove} onClose={dialog.close}>
          <Text>{consequence}</Text>
        </ReasonDialog>
      )}
    </>
  );
}
