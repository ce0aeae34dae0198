import { Checkbox } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/weights.ts';
import { api } from '../../api/client.ts';
import { addressOf } from '../../api/files.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { useAddress } from '../../components/address.ts';
import { Tag } from '../../components/badges.tsx';
import { CorrectedNumbers, useSubjectName } from '../../components/corrected-numbers.tsx';
import type { Correction } from '../../components/correction-list.tsx';
import { RowButton } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { SearchedTable } from '../../components/searched-table.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useModelWords } from '../../language/model-words.ts';
import { useText } from '../../language/text.ts';
import { useMay, useProgram, useSession } from '../../session/session.ts';
import { Approval } from './approval.tsx';

const TONES = {
  proposed: 'caution',
  active: 'good',
  'set-aside': 'neutral',
  revoked: 'neutral',
  expired: 'neutral',
} as const;

export function Corrections() {
  const { t, words, format } = useText(messages);
  const model = useModelWords();
  const nameOf = useSubjectName();
  const name = useProgram();
  const isExpert = useMay('expert');
  const [params, change] = useAddress();
  const [revoking, setRevoking] = useState<Correction>();
  const [approving, setApproving] = useState<Correction>();
  const { caller } = useSession();
  const corrections = useWholeList('/v1/programs/{name}/corrections', { path: { name } });
  const withEnded = params.has('ended');
  const rows = corrections.data?.items.filter(({ endedAt }) => withEnded || !endedAt) ?? [];

  const revoke = (reason: string) =>
    api.DELETE('/v1/programs/{name}/corrections/{id}', {
      params: { path: { name, id: revoking!.id }, query: { reason } },
    });
  const inForce = rows.filter(({ state }) => state === 'active');
  const lastSetBy = new Map(inForce.toReversed().flatMap(({ id, changes }) => changes.map((one) => [nameOf(one), id])));
  const changesOf = ({ id, state, changes }: Correction) => (
    <CorrectedNumbers
      changes={changes}
      isOverridden={(one) => state === 'active' && lastSetBy.get(nameOf(one)) !== id}
    />
  );
  const stateOf = ({ state, expiresAt, endedAt, approvedBy }: Correction) => (
    <>
      <Tag tone={TONES[state]}>{t.states[state]}</Tag>
      <Note>{endedAt ? format.moment(endedAt) : expiresAt && t.until(format.moment(expiresAt))}</Note>
      {approvedBy && <Note>{t.approvedBy(approvedBy)}</Note>}
    </>
  );
  const actionsOf = (row: Correction) =>
    !row.endedAt && (
      <>
        {row.state === 'proposed' && row.author !== caller.name && (
          <RowButton onClick={() => setApproving(row)}>{t.review}</RowButton>
        )}
        <RowButton onClick={() => setRevoking(row)}>{row.state === 'proposed' ? t.turnDown : t.revoke}</RowButton>
      </>
    );
  const endedToo = (
    <Checkbox
      label={t.showEnded}
      checked={withEnded}
      onChange={(event) => change({ ended: event.currentTarget.checked ? 'true' : null })}
    />
  );

  return (
    <Panel
      title={t.views.corrections}
      lead={t.correctionsLead}
      actions={
        <>
          {endedToo}
          <Downloads size="xs" address={addressOf('/v1/programs/{name}/corrections', { path: { name } })} />
        </>
      }
    >
      <Loaded query={corrections}>
        {() =>
          rows.length === 0 ? (
            <Empty title={t.noCorrections}>{t.noCorrectionsHint}</Empty>
          ) : (
            <SearchedTable
              label={t.views.corrections}
              rows={rows}
              textOf={({ changes, reason, author }) => [...changes.map(nameOf), reason, author].join(' ')}
              columns={[
                { header: t.changes, cell: changesOf },
                { header: words.reason, cell: ({ reason }) => reason },
                { header: model.who, cell: ({ author }) => author },
                { header: model.when, nowrap: true, cell: ({ createdAt }) => format.moment(createdAt) },
                { header: t.state, cell: stateOf },
                isExpert && { header: t.decide, numeric: true, cell: actionsOf },
              ]}
            />
          )
        }
      </Loaded>
      {approving && <Approval correction={approving} onClose={() => setApproving(undefined)} />}
      {revoking && (
        <ReasonDialog
          title={revoking.state === 'proposed' ? t.turnDownTitle : t.revokeTitle}
          confirm={revoking.state === 'proposed' ? t.turnDown : t.revokeConfirm}
          destructive
          change={revoke}
          onClose={() => setRevoking(undefined)}
        >
          <div>
            <CorrectedNumbers changes={revoking.changes} />
          </div>
        </ReasonDialog>
      )}
    </Panel>
  );
}
