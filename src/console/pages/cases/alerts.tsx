import { Button } from '@mantine/core';
import { messages } from '../../../messages/console/cases.ts';
import { api } from '../../api/client.ts';
import { useChange, useGet } from '../../api/queries.ts';
import { usePaging } from '../../components/address.ts';
import { type Column, DataTable, RowButton } from '../../components/data-table.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { Pager } from '../../components/pager.tsx';
import { Failure } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { StateTag } from '../alerts/tags.tsx';
import type { Alert } from '../alerts/wording.ts';
import { CASE, type PartProps, useCasePart } from './case.ts';
import { Remove } from './controls.tsx';

const SUGGESTED_AT_ONCE = 10;

function useAlertColumn(): Column<Alert> {
  const { t } = useText(messages);
  const linkTo = useLinkTo();
  const cell = ({ id, message, state }: Alert) => (
    <>
      <TextLink to={linkTo('/alerts', { id })}>{message}</TextLink> <StateTag state={state} />
    </>
  );
  return { header: t.alert, cell };
}

export function CaseAlerts(props: PartProps) {
  const { t, words } = useText(messages);
  const { path, mayChange } = useCasePart(props);
  const described = useAlertColumn();
  const { alerts } = props.found;
  const remove = (alert: string) => (reason: string) =>
    api.DELETE(`${CASE}/alerts/{alert}`, { params: { path: { ...path, alert }, query: { reason } } });
  return (
    <Panel title={words.pages.alerts} lead={alerts.length === 0 && t.nothingYet}>
      {alerts.length > 0 && (
        <DataTable
          label={words.pages.alerts}
          rows={alerts}
          rowKey={({ id }) => id}
          columns={[
            described,
            mayChange && {
              header: t.change,
              numeric: true,
              cell: ({ id, message }) => <Remove what={message} change={remove(id)} />,
            },
          ]}
        />
      )}
    </Panel>
  );
}

export function Suggestions(props: PartProps) {
  const { t } = useText(messages);
  const { path, mayChange } = useCasePart(props);
  const described = useAlertColumn();
  const paging = usePaging('suggestionCursor');
  const query = { limit: SUGGESTED_AT_ONCE, cursor: paging.cursor };
  const { data, error } = useGet(`${CASE}/suggestions`, { path, query }, { poll: true, keep: true });
  const add = useChange((alerts: string[]) => api.POST(`${CASE}/alerts`, { params: { path }, body: { alerts } }));
  if (!data || (data.items.length === 0 && !paging.cursor)) return <Failure error={error} />;

  const addAll = mayChange && data.items.length > 1 && (
    <Button
      variant="default"
      size="xs"
      loading={add.isPending}
      onClick={() => add.mutate(data.items.map(({ id }) => id))}
    >
      {t.addThese(data.items.length)}
    </Button>
  );
  return (
    <Panel title={t.suggested} lead={t.suggestedLead} actions={addAll}>
      <Failure error={add.error} />
      <DataTable
        label={t.suggested}
        rows={data.items}
        columns={[
          described,
          { header: t.shares, cell: ({ shares }) => shares.map((likeness) => t.likenesses[likeness]).join(' · ') },
          mayChange && {
            header: t.change,
            numeric: true,
            cell: ({ id }) => <RowButton onClick={() => add.mutate([id])}>{t.add}</RowButton>,
          },
        ]}
      />
      <Pager paging={paging} next={data.next} />
    </Panel>
  );
}
