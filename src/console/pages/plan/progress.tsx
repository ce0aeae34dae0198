import { MultiSelect } from '@mantine/core';
import { messages } from '../../../messages/console/plan.ts';
import { api } from '../../api/client.ts';
import { addressOf } from '../../api/files.ts';
import { useChange, useGet } from '../../api/queries.ts';
import type { Answer } from '../../api/types.ts';
import { type Column, DataTable } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { Figure, Figures } from '../../components/figures.tsx';
import { Panel } from '../../components/page.tsx';
import { Failure, Loaded } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { FirstRows, MAX_ROWS, TABLE_HEIGHT, useNamingColumns } from './plan-table.tsx';

const PROGRESS = '/v1/programs/{name}/plans/{plan}/progress';
const WAYS = ['targeted', 'random', 'unstated', 'unplanned'] as const;
type Figured = Answer<typeof PROGRESS>;
type Tally = Pick<Figured, 'planned' | 'taken' | 'predicted' | 'found'>;

function Batches({ plan, linked }: { plan: string; linked: string[] }) {
  const { t, format } = useText(messages);
  const name = useProgram();
  const { data } = useGet('/v1/programs/{name}/batches', { path: { name }, query: { limit: 1000 } });
  const { mutate, error, isPending } = useChange(async (chosen: string[]) => {
    const route = '/v1/programs/{name}/plans/{plan}/batches/{id}';
    for (const id of chosen) if (!linked.includes(id)) await api.PUT(route, { params: { path: { name, plan, id } } });
    for (const id of linked)
      if (!chosen.includes(id)) await api.DELETE(route, { params: { path: { name, plan, id } } });
  });
  const choices = (data?.items ?? [])
    .filter(({ state }) => state === 'live')
    .map(({ id, filename, samples, createdAt }) => ({
      value: id,
      label: [filename, format.day(createdAt.slice(0, 10)), t.batchOf(format.count(samples))]
        .filter(Boolean)
        .join(' · '),
    }));
  const disabled = !useMay('inspector') || isPending;
  return (
    <>
      <MultiSelect
        searchable
        label={t.batches}
        description={t.batchesHint}
        data={choices}
        value={linked}
        disabled={disabled}
        onChange={(ids) => mutate(ids)}
      />
      <Failure error={error} />
    </>
  );
}

function Tables({ progress, address }: { progress: Figured; address: string }) {
  const { t, format } = useText(messages);
  const { planned, taken, judged, predicted, found, items } = progress;
  const [low, high] = progress.predictedInterval.map(format.count);
  const rows = items.slice(0, MAX_ROWS);
  const counts: Column<Tally>[] = [
    { header: t.planned, numeric: true, cell: (row) => format.count(row.planned) },
    { header: t.taken, numeric: true, cell: (row) => format.count(row.taken) },
    { header: t.predicted, numeric: true, cell: (row) => format.decimal(row.predicted) },
    { header: t.found, numeric: true, cell: (row) => format.count(row.found) },
  ];
  const ways = WAYS.map((way) => ({ way, ...progress[way] })).filter((row) => row.planned + row.taken > 0);
  return (
    <>
      <Figures>
        <Figure label={t.taken} value={format.count(taken)} note={t.ofPlanned(format.count(planned))} />
        <Figure label={t.predicted} value={format.figure(predicted)} note={t.likely(low!, high!)} />
        <Figure label={t.found} value={format.count(found)} note={t.inJudged(format.count(judged))} />
      </Figures>
      <Panel title={t.byWay}>
        <DataTable<(typeof ways)[number]>
          label={t.byWay}
          rows={ways}
          columns={[
            { header: t.choice, cell: ({ way }) => t[way] },
            ...counts,
            {
              header: t.rate,
              numeric: true,
              nowrap: true,
              cell: ({ rate, rateInterval }) =>
                rate === null
                  ? '–'
                  : `${format.percent(rate)} (${rateInterval!.map((end) => format.percent(end)).join('–')})`,
            },
          ]}
        />
      </Panel>
      <Panel title={t.byLine} actions={<Downloads size="xs" address={address} />}>
        <DataTable
          label={t.byLine}
          rows={rows}
          maxHeight={TABLE_HEIGHT}
          columns={[...useNamingColumns(rows), ...counts]}
        />
        <FirstRows count={items.length} />
      </Panel>
    </>
  );
}

export function Progress({ plan }: { plan: string }) {
  const params = { path: { name: useProgram(), plan } };
  return (
    <Loaded query={useGet(PROGRESS, params)}>
      {(progress) => (
        <>
          <Batches plan={plan} linked={progress.batches} />
          <Tables progress={progress} address={addressOf(PROGRESS, params)} />
        </>
      )}
    </Loaded>
  );
}
