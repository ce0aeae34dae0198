import { Button, FileInput, Group, Stack, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Upload } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { messages } from '../../../../messages/console/spectral-datasets.ts';
import { upload } from '../../../api/files.ts';
import { useChange } from '../../../api/queries.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { FileDrop } from '../../../components/file-drop.tsx';
import { Form } from '../../../components/form.tsx';
import { useLinkTo } from '../../../components/links.tsx';
import { Failure } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useWords } from '../../../language/words.ts';
import { useSession } from '../../../session/session.ts';
import { ChosenFiles, withFiles } from '../chosen-files.tsx';
import { hasCube, RegionField, spectraForm } from '../cubes.tsx';

interface UploadProps {
  /** In place of opening the dataset. */
  onStored?: (id: string) => void;
}

function UploadForm({ onCancel, onStored }: UploadProps & { onCancel: () => void }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const words = useWords();
  const { program } = useSession();
  const navigate = useNavigate();
  const linkTo = useLinkTo();
  const [files, setFiles] = useState<File[]>([]);
  const [targets, setTargets] = useState<File | null>(null);
  const [region, setRegion] = useState('');
  const [name, setName] = useState('');

  const { mutate, isPending, error } = useChange(() => {
    const form = spectraForm(files, region);
    if (targets) form.append('targets', targets);
    return upload('/v1/spectral/datasets', { query: { program, name: name.trim() || undefined } }, form);
  });

  function open(id: string) {
    if (!onStored) return navigate(linkTo(`/spectra/datasets/${id}`));
    onStored(id);
    onCancel();
  }

  return (
    <Form onSubmit={() => mutate(undefined, { onSuccess: ({ id }) => open(id) })}>
      <Stack gap="sm">
        <FileDrop multiple hint={t.formats} onFiles={(added) => setFiles(withFiles(files, added))} />
        <ChosenFiles files={files} onChange={setFiles} />
        {hasCube(files) && (
          <RegionField value={region} onChange={({ currentTarget }) => setRegion(currentTarget.value)} />
        )}
        <FileInput
          label={t.targetsFile}
          description={t.targetsHint}
          placeholder={t.chooseTargets}
          value={targets}
          onChange={setTargets}
          clearable
          clearButtonProps={{ 'aria-label': t.removeTargets }}
        />
        <TextInput
          label={t.name}
          description={program && t.belongsTo(program)}
          placeholder={files.length === 1 ? files[0]!.name : undefined}
          maxLength={200}
          value={name}
          onChange={({ currentTarget }) => setName(currentTarget.value)}
        />
        <Failure error={error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onCancel}>
            {words.cancel}
          </Button>
          <Button type="submit" loading={isPending} disabled={files.length === 0}>
            {t.store}
          </Button>
        </Group>
      </Stack>
    </Form>
  );
}

export function UploadDataset({ onStored }: UploadProps) {
  const t = useMessages(messages);
  const [opened, dialog] = useDisclosure();
  return (
    <>
      <Button variant={onStored && 'default'} leftSection={<Upload size={15} />} onClick={dialog.open}>
        {t.upload}
      </Button>
      {opened && (
        <Dialog size="lg" title={t.upload} onClose={dialog.close}>
          <UploadForm onCancel={dialog.close} onStored={onStored} />
        </Dialog>
      )}
    </>
  );
}
