import { messages as shared } from '../../../../messages/console/spectra.ts';
import { messages } from '../../../../messages/console/spectral-datasets.ts';
import { answerOf, api } from '../../../api/client.ts';
import { useGet } from '../../../api/queries.ts';
import { usePaging } from '../../../components/address.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { TextLink, useLinkTo } from '../../../components/links.tsx';
import { Panel } from '../../../components/page.tsx';
import { PagedList } from '../../../components/pager.tsx';
import { Empty } from '../../../components/states.tsx';
import { useFormats } from '../../../language/formats.ts';
import { useMessages } from '../../../language/language.ts';
import { useWords } from '../../../language/words.ts';
import { useMay } from '../../../session/session.ts';
import { DeleteButton } from '../parts.tsx';

export function DatasetList() {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const words = useWords();
  const format = useFormats();
  const linkTo = useLinkTo();
  const [mayUpload, mayDelete] = [useMay('inspector'), useMay('expert')];
  const paging = usePaging('datasetCursor');
  const datasets = useGet('/v1/spectral/datasets', { query: { limit: 10, cursor: paging.cursor } }, { keep: true });
  const remove = (id: string) => (reason: string) =>
    answerOf(api.DELETE('/v1/spectral/datasets/{id}', { params: { path: { id }, query: { reason } } }));

  return (
    <Panel title={t.datasets} lead={t.datasetsLead} actions={<Downloads size="xs" address="/v1/spectral/datasets" />}>
      <PagedList
        query={datasets}
        paging={paging}
        height={80}
        empty={<Empty title={t.none}>{mayUpload ? t.uploadFirst : t.askForUpload}</Empty>}
      >
        {(items) => (
          <DataTable
            label={t.datasets}
            rows={items}
            rowKey={({ id }) => id}
            columns={[
              {
                header: t.name,
                cell: ({ id, name }) => <TextLink to={linkTo(`/spectra/datasets/${id}`)}>{name ?? t.unnamed}</TextLink>,
              },
              { header: t.spectra, numeric: true, cell: ({ spectra }) => format.count(spectra) },
              { header: t.bands, numeric: true, cell: ({ bands }) => format.count(bands) },
              { header: t.targets, cell: ({ targets }) => targets.map(({ name }) => name).join(' · ') || '–' },
              { header: words.program, cell: ({ program }) => program ?? '–' },
              { header: t.added, nowrap: true, cell: ({ createdAt }) => format.moment(createdAt) },
              mayDelete && {
                header: t.delete,
                width: 1,
                cell: ({ id, name }) => (
                  <DeleteButton name={name ?? t.unnamed} consequence={t.modelsStay} remove={remove(id)} />
                ),
              },
            ]}
          />
        )}
      </PagedList>
    </Panel>
  );
}
