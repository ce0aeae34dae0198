import { Check } from 'lucide-react';
import { messages } from '../../../messages/console/plan.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import { usePaging } from '../../components/address.ts';
import { Tag } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { TextLink } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { Pager } from '../../components/pager.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';

export function useLinkToPlan() {
  const program = useProgram();
  return (plan: string, revision?: number) =>
    `/plan?${new URLSearchParams({ program, plan, ...(revision && { revision: String(revision) }) })}`;
}

export function State({ approvedBy }: { approvedBy: string | null }) {
  const t = useMessages(messages);
  if (approvedBy === null) return <Tag>{t.draft}</Tag>;
  return (
    <Tag tone="good" icon={Check}>
      {t.approvedBy(approvedBy)}
    </Tag>
  );
}

export function StoredPlans() {
  const { t, words, format } = useText(messages);
  const [paging, linkToPlan] = [usePaging(), useLinkToPlan()];
  const path = { name: useProgram() };
  const plans = useGet('/v1/programs/{name}/plans', { path, query: { cursor: paging.cursor } });
  return (
    <Panel
      title={t.tabs.stored}
      actions={<Downloads size="xs" address={addressOf('/v1/programs/{name}/plans', { path })} />}
    >
      <Loaded query={plans}>
        {({ items, next }) =>
          items.length === 0 ? (
            <Empty title={t.noneStored}>{t.noneStoredHint}</Empty>
          ) : (
            <>
              <DataTable
                label={t.tabs.stored}
                rows={items}
                columns={[
                  { header: t.name, cell: ({ name }) => <TextLink to={linkToPlan(name)}>{name}</TextLink> },
                  { header: t.state, cell: ({ approvedBy }) => <State approvedBy={approvedBy} /> },
                  { header: t.objective, cell: ({ objective }) => t.objectives[objective] },
                  { header: t.date, nowrap: true, cell: ({ date }) => format.day(date) },
                  { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
                  { header: t.author, cell: ({ author }) => author },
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
