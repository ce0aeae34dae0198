import { Button, Group, Text } from '@mantine/core';
import { Link } from 'react-router';
import { messages } from '../../../messages/console/import.ts';
import { useGet } from '../../api/queries.ts';
import { DownloadButton } from '../../components/download-button.tsx';
import { JobProgress, useJob } from '../../components/job-progress.tsx';
import { useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { Effect } from './effect.tsx';
import type { Reading } from './reading.ts';

/** Follows a batch as it is stored, and then the training that it starts. */
export function Outcome({ job }: { job: string }) {
  const t = useMessages(messages);
  const { count } = useFormats();
  const linkTo = useLinkTo();
  const mayImport = useMay('inspector');
  const { data } = useJob(job);
  const stored = data?.kind === 'ingest' && (data.result as Reading | null);
  const id = stored ? stored.id : null;
  const path = { name: useProgram(), id: id ?? '' };
  const batch = useGet('/v1/programs/{name}/batches/{id}', { path }, { enabled: id !== null, poll: true });
  // The list of batches says what became of it.
  if (batch.data?.state === 'withdrawn') return null;
  return (
    <Panel title={stored ? t.imported : t.importing}>
      <JobProgress job={job} label={t.storing} />
      {stored && (
        <>
          {stored.job ? (
            <JobProgress job={stored.job} label={t.training} />
          ) : (
            <Text c="dimmed">{stored.duplicate ? t.duplicate : t.noTraining}</Text>
          )}
          <Effect reading={stored} />
          <Group gap="xs">
            <Button component={Link} to={linkTo('/samples')}>
              {t.seeSamples}
            </Button>
            <Button component={Link} to={linkTo('/')} variant="default">
              {t.seeOverview}
            </Button>
            {stored.rejected && mayImport && (
              <DownloadButton address={stored.rejected.href}>{t.rejected(count(stored.rejected.rows))}</DownloadButton>
            )}
          </Group>
        </>
      )}
    </Panel>
  );
}
