import { Alert, Paper, Text } from '@mantine/core';
import { Pin } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { queries, useGet } from '../api/queries.ts';
import { useModelWords } from '../language/model-words.ts';
import { useProgram, useSession } from '../session/session.ts';
import { JobProgress } from './job-progress.tsx';
import { TextLink, useLinkTo } from './links.tsx';

/** The list of programs is polled, so it is the first to learn that a colleague has changed the active generation. */
function useRefreshOnChange(standing: string): void {
  const seen = useRef(standing);
  useEffect(() => {
    if (seen.current !== standing) void queries.invalidateQueries();
    seen.current = standing;
  }, [standing]);
}

/** Follows any training that is under way or starts while the page is open, whoever asked for it. */
export function TrainingWatch() {
  const t = useModelWords();
  const linkTo = useLinkTo();
  const name = useProgram();
  const program = useSession().programs.find((one) => one.name === name);
  useRefreshOnChange(`${program?.generation} ${program?.pinned}`);
  const jobs = useGet('/v1/programs/{name}/jobs', { path: { name }, query: { limit: 20 } }, { poll: true });
  const trainings = jobs.data?.items.filter(({ kind, state }) => kind === 'train' && state !== 'cancelled');
  const [endedBefore, setEndedBefore] = useState<string[]>();
  if (trainings && jobs.isFetchedAfterMount && !endedBefore)
    setEndedBefore(trainings.filter(({ finishedAt }) => finishedAt).map(({ id }) => id));

  const job = endedBefore && trainings?.slice(0, 1).find(({ id }) => !endedBefore.includes(id));
  const result = job?.result as { generation: number; active?: false } | null | undefined;
  const isCurrent = !result || result.active === false || result.generation >= (program?.generation ?? 0);

  if (program?.pinned && (!job || (result && result.active !== false)))
    return (
      <Alert role="status" color="yellow" icon={<Pin />}>
        {t.pinned(program.generation!)}
      </Alert>
    );
  if (!job || !isCurrent) return null;
  return (
    <Paper withBorder p="md">
      <JobProgress job={job.id} label={t.training} />
      {result && (
        <Text mt="xs">
          {(result.active === false ? t.stored : t.trained)(result.generation)}{' '}
          {result.generation > 1 && (
            <TextLink to={linkTo('/generations', { generation: String(result.generation), view: 'compare' })}>
              {t.compare}
            </TextLink>
          )}
        </Text>
      )}
    </Paper>
  );
}
