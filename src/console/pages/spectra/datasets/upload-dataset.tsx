import { Button, FileInput, Group, Stack, Text, TextInput } from '@mantine/core';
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
import { hasCube, RegionField, spectraForm } from '../cubes.tsx';

function UploadForm({ onCancel }: { onCancel: () => void }) {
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

  return (
    <Form onSubmit={() => mutate(undefined, { onSuccess: ({ id }) => navigate(linkTo(`/spectra/datasets/${id}`)) })}>
      <Stack gap="sm">
        <FileDrop multiple hint={t.formats} onFiles={setFiles} />
        <Text role="status">{files[0] && t.chosen(files[0].name, files.length - 1)}</Text>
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

export function UploadDataset() {
  const t = useMessages(messages);
  const [opened, dialog] = useDisclosure();
  return (
    <>
      <Button leftSection={<Upload size={15} />} onClick={dialog.open}>
        {t.upload}
      </Button>
      {opened && (
        <Dialog size="lg" title={t.upload} onClose={dialog.close}>
          <UploadForm onCancel={dialog.close} />
        </Dialog>
      )}
    </>
  );
}
