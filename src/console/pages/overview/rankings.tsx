import { Group, NativeSelect, Text } from '@mantine/core';
import { TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from '../../../messages/console/overview.ts';
import type { Dimensions } from '../../api/dimensions.ts';
import { Tag } from '../../components/badges.tsx';
import { Bar } from '../../components/bar.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName, useWords } from '../../language/words.ts';
import { CountLink, RatedCounts } from './counts.tsx';
import { SegmentDownloads } from './segment-downloads.tsx';
import { dimensionOf, type Period, type Segment, useSegments, valueIn } from './segments.ts';

const RANKED = 7;

interface RankingProps {
  title: string;
  header: ReactNode;
  /** What to group by, which is also the name of the filter for one group. */
  dimension: string;
  period: Period;
}

function Ranking({ title, header, dimension, period }: RankingProps) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const valueName = useValueName();
  const question = { ...period, by: [dimension], limit: RANKED };
  const byRate = useSegments(question);
  // If any group with failures has no rate, rank all groups by count instead.
  const hasRates = !byRate.data?.items.some(({ failures, failureRate }) => failures > 0 && failureRate === null);
  const byCount = useSegments({ ...question, sort: '-failures' }, !hasRates);
  const query = hasRates ? byRate : byCount;
  const rows = query.data?.items.filter(({ failures }) => failures > 0) ?? [];
  const sizeOf = (segment: Segment) => (hasRates ? (segment.failureRate ?? 0) : segment.failures);
  const largest = Math.max(...rows.map(sizeOf)) || 1;
  const filtersOf = (segment: Segment) => ({ ...period, [dimension]: valueIn(segment, dimension) });
  const linkOf = (segment: Segment) => linkTo('/samples', { ...filtersOf(segment), sort: '-risk' });
  const shareOf = dimension === 'analyte' ? t.shareOfResults : t.shareOfSamples;

  return (
    <Panel title={title} lead={hasRates ? t.rankingLead : t.countLead + shareOf(format.count(rows[0]?.allFailures))}>
      <DataTable
        label={title}
        rows={rows}
        columns={[
          {
            header: <Group h={30}>{header}</Group>,
            cell: (segment) => (
              <>
                <TextLink to={linkOf(segment)}>
                  {valueName(dimension, valueIn(segment, dimension)) || words.notGiven}
                </TextLink>{' '}
                {segment.trend === 'rising' && (
                  <Tag tone="warning" icon={TrendingUp}>
                    {t.trends.rising}
                  </Tag>
                )}
              </>
            ),
          },
          {
            header: t.failed,
            numeric: true,
            cell: (segment) =>
              hasRates ? (
                <RatedCounts {...segment} filters={filtersOf(segment)} />
              ) : (
                <CountLink count={segment.failures} filters={{ ...filtersOf(segment), verdict: 'fail' }} />
              ),
          },
          {
            header: hasRates ? t.rate : t.share,
            numeric: true,
            width: 76,
            cell: (segment) => (
              <>
                {format.percent(hasRates ? segment.failureRate : segment.shareOfFailures)}
                <Bar to={sizeOf(segment) / largest} thin />
              </>
            ),
          },
        ]}
      />
      <Loaded query={query} height={280}>
        {() => rows.length === 0 && <Text c="dimmed">{t.noFailures}</Text>}
      </Loaded>
      <SegmentDownloads query={{ ...period, by: [dimension] }} />
    </Panel>
  );
}

export function AnalyteRanking({ period }: { period: Period }) {
  return (
    <Ranking
      title={useMessages(messages).riskiest.analyte}
      header={useWords().analyte}
      dimension="analyte"
      period={period}
    />
  );
}

interface AttributeRankingProps {
  name: string;
  dimensions: Dimensions;
  period: Period;
  onChoose: (name: string) => void;
}

export function AttributeRanking({ name, dimensions: { attributes }, period, onChoose }: AttributeRankingProps) {
  const t = useMessages(messages);
  const attributeName = useAttributeName();
  const role = attributes.find((attribute) => attribute.name === name)?.role;
  const title = t.riskiest[role && role !== 'lot' && role !== 'reporter' ? role : 'other'];
  const choice = (
    <NativeSelect
      size="xs"
      maw={150}
      aria-label={t.groupBy(title)}
      value={name}
      data={attributes.map((attribute) => ({ value: attribute.name, label: attributeName(attribute.name) }))}
      onChange={({ currentTarget }) => onChoose(currentTarget.value)}
    />
  );
  return <Ranking title={title} header={choice} dimension={dimensionOf(name)} period={period} />;
}
