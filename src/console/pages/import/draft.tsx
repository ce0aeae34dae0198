import { Button, Group, Loader, Paper, Text } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { FileSpreadsheet } from 'lucide-react';
import { useId, useState } from 'react';
import { messages } from '../../../messages/console/import.ts';
import { upload } from '../../api/files.ts';
import { Failure } from '../../components/states.tsx';
import { useFormats } from '../../language/formats.ts';
import { useLanguage, useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';
import { Effect } from './effect.tsx';
import { Errors, Warnings } from './findings.tsx';
import { Lookalikes } from './lookalikes.tsx';
import { Mapping } from './mapping.tsx';
import { Options } from './options.tsx';
import { Preview } from './preview.tsx';
import { canImport, type FileOptions, goodSamples } from './reading.ts';

const BATCHES = '/v1/programs/{name}/batches';

/** A file on its way in: read by a dry run, again after each mend, and stored only when the person confirms. */
export function Draft({
  file,
  onCancel,
  onStarted,
}: {
  file: File;
  onCancel: () => void;
  onStarted: (job: string) => void;
}) {
  const t = useMessages(messages);
  const format = useFormats();
  const path = { name: useProgram() };
  const [options, setOptions] = useState<FileOptions>({});
  const [mends, setMends] = useState(0);
  const [hasEdits, setHasEdits] = useState(false);
  const dryRun = useQuery({
    queryKey: [useId(), options, mends, useLanguage()],
    queryFn: ({ signal }) => upload(BATCHES, { path, query: { ...options, dryRun: true } }, [file], signal),
    // Each reading uploads the file, so only a mend or another language may ask for another.
    staleTime: 'static',
    gcTime: 0,
    retry: false,
    placeholderData: keepPreviousData,
  });
  const reading = dryRun.data;
  const skips = Boolean(reading?.errors.length);
  const store = useMutation({
    mutationFn: () => {
      const query = { ...options, onError: skips ? 'skip' : 'refuse' } as const;
      return upload<typeof BATCHES, 202>(BATCHES, { path, query, header: { prefer: 'respond-async' } }, [file]);
    },
    onSuccess: ({ job }) => onStarted(job),
  });
  const isReady = reading !== undefined && canImport(reading) && !dryRun.isFetching && !hasEdits;

  function status() {
    if (dryRun.isFetching) return t.reading;
    if (!reading) return t.unread;
    if (reading.duplicate) return t.duplicate;
    if (hasEdits) return t.saveFirst;
    return !canImport(reading) ? t.mendFirst : skips ? t.readyInPart : t.ready;
  }

  return (
    <>
      <Paper withBorder p="sm" pos="sticky" top={58} shadow="xs" style={{ zIndex: 5 }}>
        <Group gap="sm" aria-busy={dryRun.isFetching}>
          {dryRun.isFetching ? <Loader size={24} /> : <FileSpreadsheet size={24} strokeWidth={1.5} />}
          <div className="heading">
            <Text fw={600} truncate>
              {file.name}
            </Text>
            <Text role="status" size="xs" c="dimmed">
              {status()}
            </Text>
          </div>
          <Button variant="default" onClick={onCancel}>
            {useWords().cancel}
          </Button>
          <Button disabled={!isReady} loading={store.isPending} onClick={() => store.mutate()}>
            {isReady && skips ? t.importGood(format.count(goodSamples(reading))) : t.confirm}
          </Button>
        </Group>
      </Paper>
      <Failure error={store.error} />
      <Failure error={dryRun.error} retry={() => setMends(mends + 1)} />
      {reading && (
        <>
          <Effect reading={reading} />
          <Errors reading={reading} />
          <Warnings warnings={reading.warnings} />
          <Mapping reading={reading} onEdited={setHasEdits} onMended={() => setMends(mends + 1)} />
          <Preview reading={reading} />
          <Lookalikes newValues={reading.newValues} />
        </>
      )}
      {!dryRun.isPending && <Options options={options} reading={reading} onApply={setOptions} />}
    </>
  );
}
