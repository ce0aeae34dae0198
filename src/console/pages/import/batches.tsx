import { Button, Text } from '@mantine/core';
import { Check, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../messages/console/import.ts';
import { answerOf, api } from '../../api/client.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import type { Answer } from '../../api/types.ts';
import { usePaging } from '../../components/address.ts';
import { Tag } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { DownloadButton } from '../../components/download-button.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { JobProgress } from '../../components/job-progress.tsx';
import { Panel } from '../../components/page.tsx';
import { Pager } from '../../components/pager.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { Cleared } from './effect.tsx';

type Batch = Answer<'/v1/programs/{name}/batches/{id}'>;

const PAGE_SIZE = 20;
const LOOKS = { live: { tone: 'good', icon: Check }, withdrawn: { icon: Undo2 } } as const;

export function Batches() {
  const { t, words, format } = useText(messages);
  const name = useProgram();
  const mayWithdraw = useMay('inspector');
  const paging = usePaging();
  const query = { limit: PAGE_SIZE, cursor: paging.cursor };
  const batches = useGet('/v1/programs/{name}/batches', { path: { name }, query }, { keep: true, poll: true });
  const [doomed, setDoomed] = useState<Batch>();
  const [withdrawal, setWithdrawal] = useState<Answer<'/v1/programs/{name}/batches/{id}', 'delete'>>();
  const nameOf = ({ filename }: Batch) => filename ?? t.byApi;

  function leftOutOf({ rejected }: Batch) {
    if (!rejected) return '–';
    const rows = format.count(rejected.rows);
    if (!rejected.href || !mayWithdraw) return rows;
    return (
      <DownloadButton size="compact-xs" address={rejected.href}>
        {t.downloadLeftOut(rows)}
      </DownloadButton>
    );
  }

  async function withdraw(id: string, reason: string) {
    const params = { path: { name, id }, query: { reason } };
    setWithdrawal(await answerOf(api.DELETE('/v1/programs/{name}/batches/{id}', { params })));
  }

  return (
    <Panel
      title={t.batches}
      actions={<Downloads size="xs" address={addressOf('/v1/programs/{name}/batches', { path: { name } })} />}
    >
      {withdrawal && <Cleared failures={withdrawal.noLongerFailing} title={t.clearedByWithdrawal} />}
      {withdrawal?.job && <JobProgress job={withdrawal.job} label={t.training} />}
      <Loaded query={batches}>
        {({ items, next }) =>
          items.length === 0 ? (
            <Empty title={t.noBatches}>{mayWithdraw ? t.dropOne : t.askInspector}</Empty>
          ) : (
            <>
              <DataTable
                label={t.batches}
                rows={items}
                rowKey={({ id }) => id}
                columns={[
                  { header: t.file, cell: nameOf },
                  {
                    header: t.importedAt,
                    cell: ({ createdAt, createdBy }) => `${format.moment(createdAt)} · ${createdBy}`,
                  },
                  { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
                  { header: t.added, numeric: true, cell: ({ added }) => format.count(added) },
                  { header: t.revised, numeric: true, cell: ({ revised }) => format.count(revised) },
                  items.some(({ rejected }) => rejected) && { header: t.leftOut, numeric: true, cell: leftOutOf },
                  { header: t.state, cell: ({ state }) => <Tag {...LOOKS[state]}>{t.states[state]}</Tag> },
                  mayWithdraw && {
                    header: t.action,
                    cell: (batch) =>
                      batch.state === 'live' && (
                        <Button
                          variant="default"
                          size="compact-xs"
                          aria-label={t.withdrawOne(nameOf(batch))}
                          onClick={() => setDoomed(batch)}
                        >
                          {t.withdraw}
                        </Button>
                      ),
                  },
                ]}
              />
              <Pager paging={paging} next={next} />
            </>
          )
        }
      </Loaded>
      {doomed && (
        <ReasonDialog
          title={t.withdrawOne(nameOf(doomed))}
          confirm={t.withdraw}
          destructive
          change={(reason) => withdraw(doomed.id, reason)}
          onClose={() => setDoomed(undefined)}
        >
          <Text>{t.withdrawal(format.count(doomed.samples))}</Text>
        </ReasonDialog>
      )}
    </Panel>
  );
}
