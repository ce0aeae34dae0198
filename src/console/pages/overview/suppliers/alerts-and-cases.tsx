import { Group, Text } from '@mantine/core';
import { messages } from '../../../../messages/console/suppliers.ts';
import { useGet } from '../../../api/queries.ts';
import { usePaging } from '../../../components/address.ts';
import { TextLink, useLinkTo } from '../../../components/links.tsx';
import { Panel } from '../../../components/page.tsx';
import { PagedList } from '../../../components/pager.tsx';
import { useText } from '../../../language/text.ts';
import { useProgram } from '../../../session/session.ts';
import { CASES } from '../../cases/case.ts';
import { CaseTags } from '../../cases/tags.tsx';
import { AlertLine } from '../open-alerts.tsx';

const PAGE_SIZE = 5;

export function AlertsAndCases({ producer }: { producer: string }) {
  const { t, words } = useText(messages);
  const linkTo = useLinkTo();
  const path = { name: useProgram() };
  const [alertPaging, casePaging] = [usePaging('alertCursor'), usePaging('caseCursor')];
  const alerts = useGet('/v1/programs/{name}/alerts', {
    path,
    query: { producer: [producer], limit: PAGE_SIZE, cursor: alertPaging.cursor },
  });
  const cases = useGet(CASES, { path, query: { firm: producer, limit: PAGE_SIZE, cursor: casePaging.cursor } });
  return (
    <div className="panels">
      <Panel title={words.pages.alerts} lead={t.ofAnyDate}>
        <PagedList query={alerts} paging={alertPaging} height={80} empty={<Text c="dimmed">{t.noAlerts}</Text>}>
          {(items) => items.map((alert) => <AlertLine key={alert.id} alert={alert} withState />)}
        </PagedList>
      </Panel>
      <Panel title={words.pages.cases} lead={t.ofAnyDate}>
        <PagedList query={cases} paging={casePaging} height={80} empty={<Text c="dimmed">{t.noCases}</Text>}>
          {(items) =>
            items.map((found) => (
              <Group key={found.id} gap="xs" justify="space-between">
                <TextLink to={linkTo('/cases', { id: found.id })} fw={550}>
                  {found.title}
                </TextLink>
                <CaseTags found={found} />
              </Group>
            ))
          }
        </PagedList>
      </Panel>
    </div>
  );
}
