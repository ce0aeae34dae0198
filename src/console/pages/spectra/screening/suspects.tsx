import { Checkbox } from '@mantine/core';
import { messages } from '../../../../messages/console/screening.ts';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { answerOf, api } from '../../../api/client.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import type { Answer } from '../../../api/types.ts';
import { useAddress, usePaging } from '../../../components/address.ts';
import { VerdictBadge } from '../../../components/badges.tsx';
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
import { Outcome, usePredictionText } from './predictions.tsx';

type Screening = Answer<'/v1/programs/{name}/screenings'>['items'][number];

function ScreeningTable({ program, screenings }: { program: string; screenings: Screening[] }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const words = useWords();
  const format = useFormats();
  const linkTo = useLinkTo();
  const { predictionOf, certaintyOf, ruleOf } = usePredictionText();
  const remove = (id: string) => (reason: string) =>
    answerOf(
      api.DELETE('/v1/programs/{name}/screenings/{id}', { params: { path: { name: program, id }, query: { reason } } }),
    );
  return (
    <DataTable
      label={t.screenings}
      rows={screenings}
      rowKey={({ id }) => id}
      columns={[
        {
          header: words.sample,
          nowrap: true,
          cell: ({ sample, verdict }) =>
            verdict === null ? sample : <TextLink to={linkTo('/samples', { id: sample })}>{sample}</TextLink>,
        },
        { header: t.outcome, cell: (screening) => <Outcome {...screening} /> },
        {
          header: t.prediction,
          cell: ({ target, unit = '', prediction }) =>
            `${prediction.authentic === undefined ? target : t.authenticity}: ${predictionOf(prediction)}${unit && ` ${unit}`} (${certaintyOf(prediction)})`,
        },
        { header: t.rule, cell: ({ criterion }) => ruleOf(criterion) },
        {
          header: t.model,
          cell: ({ modelName, datasetName }) => [modelName, datasetName].filter(Boolean).join(' · ') || '–',
        },
        {
          header: t.laboratory,
          cell: ({ awaiting, verdict }) =>
            verdict === null ? t.notImported : awaiting ? t.awaiting : <VerdictBadge verdict={verdict} />,
        },
        { header: t.screened, cell: ({ createdAt }) => format.moment(createdAt) },
        useMay('inspector') && {
          header: t.delete,
          width: 1,
          cell: ({ id, sample }) => (
            <DeleteButton name={t.screeningOf(sample)} consequence={t.sampleStays} remove={remove(id)} />
          ),
        },
      ]}
    />
  );
}

export function Suspects({ program }: { program: string }) {
  const t = useMessages(messages);
  const [params, change] = useAddress();
  const paging = usePaging('screeningCursor');
  const showsAll = params.get('screenings') === 'all';
  const query = { limit: 20, cursor: paging.cursor, ...(!showsAll && { suspect: true, awaiting: true }) };
  const path = { name: program };
  const screenings = useGet('/v1/programs/{name}/screenings', { path, query }, { poll: true, keep: true });
  const { limit: _, cursor: __, ...filters } = query;
  const toggle = (
    <>
      <Downloads size="xs" address={addressOf('/v1/programs/{name}/screenings', { path, query: filters })} />
      <Checkbox
        size="xs"
        label={t.showAll}
        checked={showsAll}
        onChange={({ currentTarget }) => change({ screenings: currentTarget.checked ? 'all' : null })}
      />
    </>
  );
  return (
    <Panel title={showsAll ? t.screenings : t.suspects} lead={t.suspectsLead} actions={toggle}>
      <PagedList
        query={screenings}
        paging={paging}
        height={80}
        empty={<Empty title={showsAll ? t.noScreenings : t.noSuspects}>{t.noSuspectsHint}</Empty>}
      >
        {(items) => <ScreeningTable program={program} screenings={items} />}
      </PagedList>
    </Panel>
  );
}
