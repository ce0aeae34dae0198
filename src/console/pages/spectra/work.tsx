import { messages as components } from '../../../messages/console/components.ts';
import { messages as shared } from '../../../messages/console/spectra.ts';
import { messages } from '../../../messages/console/spectral-field.ts';
import { useGet } from '../../api/queries.ts';
import type { Answer } from '../../api/types.ts';
import { usePaging } from '../../components/address.ts';
import { DataTable } from '../../components/data-table.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { PagedList } from '../../components/pager.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';

type Job = Answer<'/v1/spectral/jobs'>['items'][number];

/** Leads back to a training that is running, or a pick list that was made. */
export function Work({ dataset }: { dataset?: string }) {
  const { t, format } = useText(messages);
  const common = useMessages(shared);
  const { jobStates } = useMessages(components);
  const linkTo = useLinkTo();
  const paging = usePaging('jobCursor');
  const jobs = useGet(
    '/v1/spectral/jobs',
    { query: { dataset, limit: 5, cursor: paging.cursor } },
    { poll: true, keep: true },
  );
  if (!jobs.data?.items.length) return null;

  function addressOf(job: Job) {
    if (job.model) return linkTo(`/spectra/models/${job.model}`);
    if (job.source)
      return linkTo(`/spectra/models/${job.source}`, { view: job.dataset ? 'transfer' : 'check', job: job.id });
    return linkTo(`/spectra/datasets/${job.dataset}`, {
      [job.kind === 'spectral-model' ? 'training' : 'selection']: job.id,
    });
  }
  return (
    <Panel title={t.work}>
      <PagedList query={jobs} paging={paging} height={80} empty={null}>
        {(items) => (
          <DataTable
            label={t.work}
            rows={items}
            columns={[
              {
                header: t.kind,
                cell: (job) => (
                  <TextLink to={addressOf(job)}>{[t.kinds[job.kind], job.target].filter(Boolean).join(' · ')}</TextLink>
                ),
              },
              {
                header: t.state,
                cell: ({ state, progress }) =>
                  `${jobStates[state]} ${state === 'running' ? format.roundPercent(progress) : ''}`,
              },
              { header: common.dataset, cell: ({ datasetName }) => datasetName ?? '–' },
              { header: common.added, cell: ({ createdAt }) => format.moment(createdAt) },
            ]}
          />
        )}
      </PagedList>
    </Panel>
  );
}
