import { Alert, Button, Group, Paper, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../messages/console/alerts.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import { useAddress, usePaging } from '../../components/address.ts';
import { Downloads } from '../../components/downloads.tsx';
import { Page } from '../../components/page.tsx';
import { PagedList } from '../../components/pager.tsx';
import { optionsOf, ParamSelect } from '../../components/param-select.tsx';
import { Empty } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { AlertRows } from './alert-rows.tsx';
import { Sensitivity } from './sensitivity.tsx';
import { TOPICS, TopicField } from './topic-field.tsx';

const PAGE_SIZE = 50;
const NEEDING_ATTENTION = 'open,acknowledged';
const EVERY_STATE = `${NEEDING_ATTENTION},closed,historic,retracted`;

export function AlertList() {
  const { t, words } = useText(messages);
  const [params, change] = useAddress();
  const paging = usePaging();
  const [isTuning, tuning] = useDisclosure();
  const state = params.get('state') ?? NEEDING_ATTENTION;
  const kind = params.get('kind');
  const [warnings, setWarnings] = useState<string[]>([]);
  const filters = ['kind', ...TOPICS].filter((name) => params.get(name));
  const chosen = Object.fromEntries(filters.map((name) => [name, params.getAll(name)]));
  const query = { state: [state], ...chosen, limit: PAGE_SIZE, cursor: paging.cursor };
  const path = { name: useProgram() };
  const alerts = useGet('/v1/programs/{name}/alerts', { path, query }, { poll: true, keep: true });

  const tune = useMay('expert') && (
    <Button variant="default" leftSection={<SlidersHorizontal size={15} />} onClick={tuning.open}>
      {t.sensitivity}
    </Button>
  );
  const showAll = (state !== EVERY_STATE || filters.length > 0) && (
    <Button
      variant="default"
      onClick={() => change({ state: EVERY_STATE, ...Object.fromEntries(filters.map((name) => [name, null])) })}
    >
      {t.showAll}
    </Button>
  );
  return (
    <Page
      title={words.pages.alerts}
      lead={t.lead}
      actions={
        <>
          {tune}
          <Downloads address={addressOf('/v1/programs/{name}/alerts', { path, query: { state, ...chosen } })} />
        </>
      }
    >
      {warnings.map((warning) => (
        <Alert key={warning} color="yellow">
          {warning}
        </Alert>
      ))}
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
            {TOPICS.map((topic) => (
              <TopicField key={topic} topic={topic} />
            ))}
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
            {(items) => <AlertRows alerts={items} />}
          </PagedList>
        </Stack>
      </Paper>
      {isTuning && <Sensitivity onSaved={setWarnings} onClose={tuning.close} />}
    </Page>
  );
}
