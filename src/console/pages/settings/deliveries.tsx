import { Text } from '@mantine/core';
import { messages } from '../../../messages/console/access.ts';
import { messages as pageMessages } from '../../../messages/console/settings.ts';
import { api } from '../../api/client.ts';
import { addressOf } from '../../api/files.ts';
import { useChange, useGet } from '../../api/queries.ts';
import type { Answer } from '../../api/types.ts';
import { usePaging } from '../../components/address.ts';
import { Tag } from '../../components/badges.tsx';
import { DataTable, RowButton } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { Pager } from '../../components/pager.tsx';
import { Empty, Failure, Loaded } from '../../components/states.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import { useModelWords } from '../../language/model-words.ts';
import { useText } from '../../language/text.ts';

type Route = '/v1/webhooks/{id}/deliveries' | '/v1/programs/{name}/subscriptions/{id}/deliveries';
type Delivery = Answer<Route>['items'][number];

interface DeliveriesProps {
  route: Route;
  path: { name?: string; id: string };
  /** The receiver's address. */
  to: string;
  protocol: 'HTTP' | 'SMTP';
  mayRetry: boolean;
}

const TONES = { pending: 'caution', delivered: 'good', failed: 'bad' } as const;
/** Someone who has just sent a test is waiting for it. */
const POLL_MS = 2000;

export function Deliveries({ route, path, to, protocol, mayRetry }: DeliveriesProps) {
  const { t, format } = useText(messages);
  const { actions } = useMessages(pageMessages);
  const { when } = useModelWords();
  const paging = usePaging();
  const deliveries = useGet(
    route,
    { path, query: { limit: 20, cursor: paging.cursor } },
    { poll: () => POLL_MS, keep: true },
  );
  const retry = useChange((delivery: string) =>
    api.POST(`${route}/{delivery}/retry`, { params: { path: { ...path, delivery } } }),
  );

  const stateOf = ({ state, nextAttemptAt }: Delivery) => (
    <>
      <Tag tone={TONES[state]}>{t.deliveryStates[state]}</Tag>
      <Note>{nextAttemptAt && t.nextAttempt(format.moment(nextAttemptAt))}</Note>
    </>
  );
  const attemptsOf = ({ attempts }: Delivery) =>
    attempts.map(({ at, status, error, milliseconds }) => (
      <Text key={at} size="xs">
        {format.moment(at)} · <b>{status === null ? error : `${protocol} ${status}`}</b> · {format.count(milliseconds)}
        &nbsp;ms
      </Text>
    ));

  return (
    <Panel title={t.log} lead={t.logLead(to)} actions={<Downloads size="xs" address={addressOf(route, { path })} />}>
      <Failure error={retry.error} />
      <Loaded query={deliveries}>
        {({ items, next }) =>
          items.length === 0 ? (
            <Empty title={t.noDeliveries}>{t.noDeliveriesHint}</Empty>
          ) : (
            <>
              <DataTable
                label={t.log}
                rows={items}
                rowKey={(delivery) => delivery.id}
                columns={[
                  { header: when, cell: ({ createdAt }) => format.moment(createdAt) },
                  { header: t.event, cell: ({ type }) => wordFor(t.events, type) },
                  { header: t.state, cell: stateOf },
                  { header: t.attempts, cell: attemptsOf },
                  mayRetry && {
                    header: actions,
                    numeric: true,
                    cell: (delivery) => <RowButton onClick={() => retry.mutate(delivery.id)}>{t.retry}</RowButton>,
                  },
                ]}
              />
              <Pager paging={paging} next={next} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
