import { Box, Grid, Paper } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { messages } from '../../../../messages/console/selection.ts';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { DownloadButton } from '../../../components/download-button.tsx';
import { JobProgress } from '../../../components/job-progress.tsx';
import { Panel } from '../../../components/page.tsx';
import { Loaded } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useWords } from '../../../language/words.ts';
import { Warnings } from '../parts.tsx';
import { LearningCurve } from './learning-curve.tsx';

function Picked({ job }: { job: string }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const { sample } = useWords();
  const path = { job };
  const download = (
    <DownloadButton
      size="xs"
      address={addressOf('/v1/spectral/selections/{job}', { path })}
      filename="picks.csv"
      init={{ headers: { accept: 'text/csv' } }}
    >
      {t.download}
    </DownloadButton>
  );
  return (
    <Loaded query={useGet('/v1/spectral/selections/{job}', { path })}>
      {({ ids, target, curve, warnings }) => (
        <Grid>
          <Grid.Col span={{ base: 12, md: curve ? 4 : 12 }}>
            <Panel title={t.picks} lead={target} actions={download}>
              <Warnings warnings={warnings} />
              <DataTable
                label={t.picks}
                maxHeight={340}
                rows={[...ids.entries()]}
                columns={[
                  { header: t.order, numeric: true, width: 1, cell: ([place]) => place + 1 },
                  { header: sample, cell: ([, id]) => id },
                ]}
              />
            </Panel>
          </Grid.Col>
          {curve && (
            <Grid.Col span={{ base: 12, md: 8 }}>
              <LearningCurve curve={curve} />
            </Grid.Col>
          )}
        </Grid>
      )}
    </Loaded>
  );
}

export function Picks({ job }: { job: string }) {
  const t = useMessages(messages);
  const [isDone, setDone] = useState(false);
  const place = useRef<HTMLDivElement>(null);
  // It opens below its form, which may be the last thing on the screen.
  useEffect(() => void place.current!.scrollIntoView({ block: 'nearest' }), []);
  return (
    <Box ref={place} mih={420}>
      {isDone ? (
        <Picked job={job} />
      ) : (
        <Paper withBorder p="md">
          <JobProgress job={job} label={t.picking} onDone={() => setDone(true)} />
        </Paper>
      )}
    </Box>
  );
}
