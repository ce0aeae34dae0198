import { Group, Paper, Stack, Text } from '@mantine/core';
import { messages } from '../../../messages/console/samples.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import { useAddress, usePaging } from '../../components/address.ts';
import { DownloadButton } from '../../components/download-button.tsx';
import { NoSamples } from '../../components/no-samples.tsx';
import { Page } from '../../components/page.tsx';
import { Pager } from '../../components/pager.tsx';
import { SearchField } from '../../components/search-field.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import { ActiveFilters } from './active-filters.tsx';
import { FilterBar } from './filter-bar.tsx';
import { filterEntries, filtersIn, type Sort } from './filters.ts';
import { SampleTable } from './sample-table.tsx';
import { Ssd2Export } from './ssd2-export.tsx';

const PAGE_SIZE = 50;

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
    <Page title={words.pages.samples} lead={t.lead}>
      <Paper withBorder p="md">
        <Stack gap="sm">
          <SearchField maw={420} aria-label={t.search} placeholder={t.search} />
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
                    <Ssd2Export filters={filters} />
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
