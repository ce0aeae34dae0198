import { Button, Group, Paper, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { SlidersHorizontal } from 'lucide-react';
import { messages } from '../../../messages/console/alerts.ts';
import { useGet } from '../../api/queries.ts';
import { changed, useAddress, usePaging } from '../../components/address.ts';
import { DataTable } from '../../components/data-table.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Page } from '../../components/page.tsx';
import { PagedList } from '../../components/pager.tsx';
import { optionsOf, ParamSelect } from '../../components/param-select.tsx';
import { Empty } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { Sensitivity } from './sensitivity.tsx';
import { KindTag, StateTag } from './tags.tsx';
import { type Alert, useAlertWording } from './wording.ts';

const PAGE_SIZE = 50;
const NEEDING_ATTENTION = 'open,acknowledged';
const EVERY_STATE = `${NEEDING_ATTENTION},closed,historic,retracted`;

function AlertTable({ alerts }: { alerts: Alert[] }) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const [params] = useAddress();
  const { titleOf, evidenceOf } = useAlertWording();
  return (
    <DataTable
      label={words.pages.alerts}
      rows={alerts}
      columns={[
        { header: t.raisedOn, nowrap: true, cell: ({ raisedOn }) => format.day(raisedOn) },
        { header: t.kind, cell: ({ kind, harm }) => <KindTag kind={kind} harm={harm} /> },
        {
          header: t.where,
          cell: (alert) => <TextLink to={`?${changed(params, { id: alert.id })}`}>{titleOf(alert)}</TextLink>,
        },
        { header: t.seen, cell: evidenceOf },
        {
          header: words.samples,
          numeric: true,
          cell: ({ id, samples }) => (
            <TextLink to={linkTo('/samples', { alert: id })}>{format.count(samples)}</TextLink>
          ),
        },
        { header: t.state, cell: ({ state }) => <StateTag state={state} /> },
      ]}
    />
  );
}

export function AlertList() {
  const { t, words } = useText(messages);
  const [params, change] = useAddress();
  const paging = usePaging();
  const [isTuning, tuning] = useDisclosure();
  const state = params.get('state') ?? NEEDING_ATTENTION;
  const kind = params.get('kind');
  const query = { state: [state], kind: kind ? [kind] : undefined, limit: PAGE_SIZE, cursor: paging.cursor };
  const path = { name: useProgram() };
  const alerts = useGet('/v1/programs/{name}/alerts', { path, query }, { poll: true, keep: true });

  const tune = useMay('expert') && (
    <Button variant="default" leftSection={<SlidersHorizontal size={15} />} onClick={tuning.open}>
      {t.sensitivity}
    </Button>
  );
  const showAll = (state !== EVERY_STATE || kind) && (
    <Button variant="default" onClick={() => change({ state: EVERY_STATE, kind: null })}>
      {t.showAll}
    </Button>
  );
  return (
    <Page title={words.pages.alerts} lead={t.lead} actions={tune}>
      <Paper withBorder p="md">
        <Stack gap="sm">
          <Group role="search" gap="xs">
            <ParamSelect
              param="state"
              size="xs"
              label={t.state}
              data={optionsOf({ [NEEDING_ATTENTION]: t.needingAttention, ...t.states, [EVERY_STATE]: t.any })}
              value={state}
            />
            <ParamSelect
              param="kind"
              size="xs"
              label={t.kind}
              data={optionsOf({ '': t.any, ...words.alertKinds })}
              value={kind ?? ''}
            />
          </Group>
          <PagedList
            query={alerts}
            paging={paging}
            height={300}
            empty={
              <Empty title={t.none} action={showAll}>
                {t.noneHint}
              </Empty>
            }
          >
            {(items) => <AlertTable alerts={items} />}
          </PagedList>
        </Stack>
      </Paper>
      {isTuning && <Sensitivity onClose={tuning.close} />}
    </Page>
  );
}
