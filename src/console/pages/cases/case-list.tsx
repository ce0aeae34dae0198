import { Button, Checkbox, Group, Paper, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { messages } from '../../../messages/console/cases.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import { changed, useAddress, usePaging } from '../../components/address.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { TextLink } from '../../components/links.tsx';
import { Note } from '../../components/note.tsx';
import { Page } from '../../components/page.tsx';
import { PagedList } from '../../components/pager.tsx';
import { optionsOf, ParamSelect } from '../../components/param-select.tsx';
import { Empty } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { CaseDialog } from './add-to-case.tsx';
import { CASES, type Case } from './case.ts';
import { CaseTags } from './tags.tsx';

const PAGE_SIZE = 50;

function CaseTable({ cases }: { cases: Case[] }) {
  const { t, words, format } = useText(messages);
  const [params] = useAddress();
  return (
    <DataTable
      label={words.pages.cases}
      rows={cases}
      columns={[
        {
          header: t.case,
          cell: (found) => (
            <>
              <TextLink to={`?${changed(params, { id: found.id })}`}>{t.named(found)}</TextLink>
              <Note>{[found.firm, found.lot, found.reference].filter(Boolean).join(' · ')}</Note>
            </>
          ),
        },
        {
          header: t.state,
          cell: (found) => (
            <>
              <CaseTags found={found} />
              <Note>{found.outcome && t.outcomes[found.outcome]}</Note>
            </>
          ),
        },
        { header: t.fields.owner, cell: ({ owner }) => owner ?? '–' },
        { header: t.fields.due, nowrap: true, cell: ({ due }) => format.day(due) },
        { header: words.pages.alerts, numeric: true, cell: ({ alertCount }) => format.count(alertCount) },
      ]}
    />
  );
}

export function CaseList() {
  const { t, words } = useText(messages);
  const [params, change] = useAddress();
  const paging = usePaging();
  const [isOpening, dialog] = useDisclosure();
  const state = (['closed', 'any'] as const).find((name) => name === params.get('state')) ?? 'open';
  const filters = {
    state: state === 'any' ? undefined : state,
    mine: params.has('mine') || undefined,
    overdue: params.has('overdue') || undefined,
  } as const;
  const path = { name: useProgram() };
  const query = { ...filters, limit: PAGE_SIZE, cursor: paging.cursor };
  const cases = useGet(CASES, { path, query }, { poll: true, keep: true });

  const actions = (
    <>
      <Downloads address={addressOf(CASES, { path, query: filters })} />
      {useMay('inspector') && (
        <Button leftSection={<Plus size={15} />} onClick={dialog.open}>
          {t.newCase}
        </Button>
      )}
    </>
  );
  return (
    <Page title={words.pages.cases} lead={t.lead} actions={actions}>
      <Paper withBorder p="md">
        <Stack gap="sm">
          <Group role="search">
            <ParamSelect
              param="state"
              size="xs"
              aria-label={t.state}
              data={optionsOf({ open: t.states.open, closed: t.states.closed, any: t.any })}
              value={state}
            />
            {(['mine', 'overdue'] as const).map((name) => (
              <Checkbox
                key={name}
                label={t[name]}
                checked={params.has(name)}
                onChange={() => change({ [name]: params.has(name) ? null : 'true' })}
              />
            ))}
          </Group>
          <PagedList query={cases} paging={paging} height={300} empty={<Empty title={t.none}>{t.noneHint}</Empty>}>
            {(items) => <CaseTable cases={items} />}
          </PagedList>
        </Stack>
      </Paper>
      {isOpening && <CaseDialog alerts={[]} onClose={dialog.close} />}
    </Page>
  );
}
