import { Box } from '@mantine/core';
import { messages } from '../../../../messages/console/comparison.ts';
import { type Dimensions, leadingAttributes } from '../../../api/dimensions.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import { useAddress, usePaging } from '../../../components/address.ts';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { Note } from '../../../components/note.tsx';
import { Panel } from '../../../components/page.tsx';
import { PagedList } from '../../../components/pager.tsx';
import { ParamSelect } from '../../../components/param-select.tsx';
import { Empty } from '../../../components/states.tsx';
import { wordFor } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { useValueName } from '../../../language/value-names.ts';
import { useAttributeName } from '../../../language/words.ts';
import { useProgram } from '../../../session/session.ts';
import { CountLink, RatedCounts } from '../counts.tsx';
import { FindingTag } from '../finding-tag.tsx';
import { dimensionOf } from '../segments.ts';
import { COMPARE, type Comparison, filtersOf, type Periods } from './periods.ts';

const PAGE_SIZE = 20;

/** One period's figures, under the names that the first period has. */
const SIDES = {
  period: (item: Comparison) => item,
  against: (item: Comparison) => ({
    rate: item.againstRate,
    failures: item.againstFailures,
    ratedFailures: item.againstRatedFailures,
    ratedSamples: item.againstRatedSamples,
  }),
};

export function BySegment({ periods, dimensions }: { periods: Periods; dimensions: Dimensions }) {
  const { t, words, format } = useText(messages);
  const [attributeName, valueName] = [useAttributeName(), useValueName()];
  const [params] = useAddress();
  const paging = usePaging();
  const choices = [
    ...dimensions.attributes.map(({ name }) => ({ name, value: dimensionOf(name), label: attributeName(name) })),
    { name: 'analyte', value: 'analyte', label: words.analyte },
    { name: 'strategy', value: 'strategy', label: t.strategy },
  ];
  const usual = dimensionOf(leadingAttributes(dimensions)[0] ?? '');
  const by = choices.find(({ value }) => value === (params.get('by') ?? usual)) ?? choices[0]!;
  const [path, question] = [{ name: useProgram() }, { ...periods, by: [by.value] }];
  const query = useGet(COMPARE, { path, query: { ...question, limit: PAGE_SIZE, cursor: paging.cursor } });

  const valueIn = ({ segment }: Comparison) => String(segment[by.value] ?? '');
  const nameOf = (value: string) =>
    by.value === 'strategy' ? wordFor(words.strategies, value) : valueName(by.name, value) || words.notGiven;
  const sideColumn = (side: keyof typeof SIDES): Column<Comparison> => ({
    header: t[side],
    numeric: true,
    cell(item) {
      const [figures, filters] = [SIDES[side](item), { ...filtersOf(periods)[side], [by.value]: valueIn(item) }];
      return (
        <>
          {format.percent(figures.rate)}
          <Note component="div">
            {figures.rate === null ? (
              figures.failures > 0 && (
                <>
                  {words.failures} <CountLink count={figures.failures} filters={{ ...filters, verdict: 'fail' }} />
                </>
              )
            ) : (
              <RatedCounts {...figures} filters={filters} />
            )}
          </Note>
        </>
      );
    },
  });

  const columns: Column<Comparison>[] = [
    {
      header: by.label,
      width: '40%',
      cell: (item) => (
        <Box component="details" miw={116}>
          <summary>
            {nameOf(valueIn(item))}{' '}
            {item.finding !== 'unclear' && <FindingTag finding={item.finding} names={t.findings} />}
          </summary>
          <Note miw={180}>{item.summary}</Note>
        </Box>
      ),
    },
    sideColumn('period'),
    sideColumn('against'),
    {
      header: t.likeForLike.name,
      numeric: true,
      cell: ({ standardised }) => (
        <>
          {format.points(standardised?.change)}
          <Note>{standardised && format.pointsRange(standardised.changeInterval)}</Note>
        </>
      ),
    },
    {
      header: t.comparable,
      numeric: true,
      cell: ({ change, comparable }) => format.roundPercent(change === null ? null : comparable),
    },
  ];
  const actions = (
    <>
      <ParamSelect
        param="by"
        size="xs"
        maw={180}
        aria-label={t.groupBy}
        value={by.value}
        data={choices.map(({ value, label }) => ({ value, label }))}
      />
      <Downloads size="xs" address={addressOf(COMPARE, { path, query: question })} />
    </>
  );
  return (
    <Panel title={t.where} lead={t.whereLead} actions={actions}>
      <PagedList query={query} paging={paging} height={400} empty={<Empty title={t.noSamples} />}>
        {(items) => <DataTable label={t.where} rows={items} rowKey={valueIn} columns={columns} />}
      </PagedList>
    </Panel>
  );
}
