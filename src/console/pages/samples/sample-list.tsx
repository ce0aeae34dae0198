import { Group, Paper, Stack, Text, TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import { useNavigate } from 'react-router';
import { messages } from '../../../messages/console/samples.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import { changed, useAddress, usePaging } from '../../components/address.ts';
import { DownloadButton } from '../../components/download-button.tsx';
import { NoSamples } from '../../components/no-samples.tsx';
import { Page } from '../../components/page.tsx';
import { Pager } from '../../components/pager.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import { ActiveFilters } from './active-filters.tsx';
import { FilterBar } from './filter-bar.tsx';
import { filterEntries, filtersIn, type Sort } from './filters.ts';
import { SampleTable } from './sample-table.tsx';

const PAGE_SIZE = 50;

function OpenById() {
  const t = useMessages(messages);
  const [params] = useAddress();
  const navigate = useNavigate();
  return (
    <TextInput
      w={240}
      aria-label={t.openId}
      placeholder={t.openId}
      leftSection={<Search size={14} />}
      enterKeyHint="go"
      onKeyDown={({ key, currentTarget, nativeEvent }) => {
        const id = currentTarget.value.trim();
        if (key === 'Enter' && id && !nativeEvent.isComposing) navigate(`?${changed(params, { id })}`);
      }}
    />
  );
}

export function SampleList() {
  const { t, words, format } = useText(messages);
  const path = { name: useProgram() };
  const [params] = useAddress();
  const paging = usePaging();
  const filters = filtersIn(params);
  const sort = (params.get('sort') ?? '-sampledOn') as Sort;
  const query = { ...filters, sort, limit: PAGE_SIZE, cursor: paging.cursor };
  const samples = useGet('/v1/programs/{name}/samples', { path, query }, { poll: true, keep: true });
  const totals = useGet('/v1/programs/{name}/risk', { path, query: filters }, { poll: true }).data?.items[0];
  const exported = (form: object) =>
    addressOf('/v1/programs/{name}/samples', { path, query: { ...filters, sort, ...form } });

  return (
    <Page title={words.pages.samples} lead={t.lead} actions={<OpenById />}>
      <Paper withBorder p="md">
        <Stack gap="sm">
          <FilterBar />
          <ActiveFilters />
          <Loaded query={samples} height={400}>
            {({ items, next }) =>
              items.length > 0 ? (
                <>
                  <Group gap={6}>
                    <Text role="status" fw={600} mr="auto">
                      {totals && t.matching(format.count(totals.samples), format.count(totals.failures))}
                    </Text>
                    <DownloadButton size="xs" address={exported({ format: 'xlsx' })}>
                      {t.exportWorkbook}
                    </DownloadButton>
                    <DownloadButton size="xs" address={exported({ format: 'csv' })}>
                      {t.exportSamples}
                    </DownloadButton>
                    <DownloadButton size="xs" address={exported({ format: 'csv', rows: 'results' })}>
                      {t.exportResults}
                    </DownloadButton>
                  </Group>
                  <SampleTable samples={items} sort={sort} />
                  <Pager paging={paging} next={next} />
                </>
              ) : filterEntries(params).length > 0 ? (
                <Empty title={t.noMatch}>{t.widen}</Empty>
              ) : (
                <NoSamples />
              )
            }
          </Loaded>
        </Stack>
      </Paper>
    </Page>
  );
}
