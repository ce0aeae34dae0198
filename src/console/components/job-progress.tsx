import { Group, Progress, Stack, Text } from '@mantine/core';
import { useEffect, useEffectEvent } from 'react';
import { messages } from '../../messages/console/components.ts';
import { ApiError } from '../api/client.ts';
import { queries, useGet } from '../api/queries.ts';
import type { Job } from '../api/types.ts';
import { useText } from '../language/text.ts';
import { Failure } from './states.tsx';

const POLL_MS = 500;

const hasEnded = (job: Job | undefined) => job !== undefined && job.state !== 'queued' && job.state !== 'running';

/** Polls a job. When it ends, every query is refetched. */
export function useJob(id: string | null | undefined, onDone?: (job: Job) => void) {
  const query = useGet(
    '/v1/jobs/{job}',
    { path: { job: id ?? '' } },
    { enabled: Boolean(id), poll: (job) => !hasEnded(job) && POLL_MS },
  );
  const ended = hasEnded(query.data) && id;
  const finish = useEffectEvent(() => {
    queries.invalidateQueries();
    if (query.data?.state === 'done') onDone?.(query.data);
  });
  useEffect(() => {
    if (ended) finish();
  }, [ended]);
  return query;
}

export function JobProgress({ job: id, label, onDone }: { job: string; label: string; onDone?: (job: Job) => void }) {
  const { t, format } = useText(messages);
  const { data: job, error } = useJob(id, onDone);
  const state = job?.state ?? 'queued';
  const progress = state === 'done' ? 1 : (job?.progress ?? 0);
  return (
    <Stack gap={6}>
      <Group justify="space-between">
        <Text role="status" fw={500}>
          {label} · {t.jobStates[state]}
        </Text>
        <Text c="dimmed">{format.roundPercent(progress)}</Text>
      </Group>
      <Progress aria-label={label} value={100 * progress} animated={!hasEnded(job)} />
      <Failure error={job?.error ? new ApiError(job.error) : error} />
    </Stack>
  );
}
