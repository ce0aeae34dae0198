import { Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useMemo } from 'react';
import { messages } from '../../../messages/console/overview.ts';
import { Chart } from '../../charts/chart.tsx';
import { COLOURS, HEAT_COLOURS } from '../../charts/colours.ts';
import type { PlotProps } from '../../charts/plot.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { Term } from '../../components/term.tsx';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName } from '../../language/words.ts';
import { RatedCounts } from './counts.tsx';
import { SegmentDownloads } from './segment-downloads.tsx';
import {
  dimensionOf,
  hasNoRates,
  type Period,
  type Segment,
  useSegmentLines,
  useSegments,
  valueIn,
} from './segments.ts';

const MAX_ROWS = 12;
const ROW_HEIGHT = 30;
/** How many columns fit, each wide enough for its figure, and the width of the rows' names. */
const WIDE = { mostColumns: 10, rowNames: 140 };
const NARROW = { mostColumns: 5, rowNames: 84 };
/** Below this width, the columns' names are rotated. */
const COLUMN_WIDTH = 90;
/** From this share of the darkest shade, a label is white. */
const DARK = 0.66;

interface HeatMapProps {
  /** The names of two attributes. */
  rows: string;
  columns: string;
  period: Period;
}

/** The values of an attribute with the most failures. */
function useAxis(attribute: string, limit: number, period: Period) {
  const dimension = dimensionOf(attribute);
  const query = useSegments({ ...period, by: [dimension], sort: '-failures', limit });
  const items = query.data?.items;
  const values = useMemo(() => items?.map((segment) => valueIn(segment, dimension)) ?? [], [items, dimension]);
  return { dimension, values, query };
}

export function HeatMap({ rows, columns, period }: HeatMapProps) {
  const { t, words, format } = useText(messages);
  const attributeName = useAttributeName();
  const valueName = useValueName();
  const linkTo = useLinkTo();
  const linesOf = useSegmentLines();
  const isNarrow = useMediaQuery('(max-width: 62em)', false, { getInitialValueInEffect: false });
  const { mostColumns, rowNames } = isNarrow ? NARROW : WIDE;
  const [y, x] = [useAxis(rows, MAX_ROWS, period), useAxis(columns, mostColumns, period)];
  const query = useSegments(
    { ...period, by: [y.dimension, x.dimension], [y.dimension]: y.values, [x.dimension]: x.values },
    y.query.isSuccess && x.query.isSuccess,
  );
  const cells = query.data?.items;
  const isCounted = cells !== undefined && hasNoRates(cells);

  const option = useMemo((): PlotProps['option'] => {
    const heatOf = ({ failures, cautiousRate }: Segment) => (isCounted ? failures : (cautiousRate ?? 0));
    const darkest = Math.max(0.01, ...(cells ?? []).map(heatOf));
    const axis = { type: 'category', axisLine: { show: false } } as const;
    const labels = { interval: 0, hideOverlap: false, color: COLOURS.text, overflow: 'truncate' } as const;
    const named = (dimension: string, values: string[]) =>
      values.map((value) => valueName(dimension, value) || words.notGiven);
    const data = cells?.map((cell) => {
      const shade = heatOf(cell) / darkest;
      const text = cell.failureRate === null ? format.count(cell.failures) : format.roundPercent(cell.failureRate);
      return {
        value: [x.values.indexOf(valueIn(cell, x.dimension)), y.values.indexOf(valueIn(cell, y.dimension)), shade],
        label: { show: true, formatter: () => text, color: shade > DARK ? 'white' : COLOURS.text },
      };
    });
    return {
      grid: { top: 4, bottom: 40, right: 4 },
      xAxis: {
        ...axis,
        position: 'top',
        data: named(x.dimension, x.values),
        axisLabel: { ...labels, width: COLUMN_WIDTH - 6 },
      },
      yAxis: { ...axis, inverse: true, data: named(y.dimension, y.values), axisLabel: { ...labels, width: rowNames } },
      visualMap: {
        min: 0,
        max: 1,
        inRange: { color: HEAT_COLOURS },
        text: t.shades,
        orient: 'horizontal',
        left: 'center',
        bottom: 0,
        itemWidth: 10,
        hoverLink: false,
      },
      media: [
        {
          query: { maxWidth: rowNames + COLUMN_WIDTH * x.values.length },
          option: { xAxis: { axisLabel: { rotate: 60 } } },
        },
        { option: { xAxis: { axisLabel: { rotate: 0 } } } },
      ],
      series: [{ type: 'heatmap', data, itemStyle: { borderColor: 'white', borderWidth: 2 } }],
    };
  }, [cells, isCounted, x.values, x.dimension, y.values, y.dimension, format, t, words, valueName, rowNames]);

  const title = `${attributeName(rows)} × ${attributeName(columns)}`;
  const nameOf = (cell: Segment) =>
    [y, x].map(({ dimension }) => valueName(dimension, valueIn(cell, dimension)) || words.notGiven).join(' × ');
  const filtersOf = (cell: Segment) => ({
    ...period,
    [y.dimension]: valueIn(cell, y.dimension),
    [x.dimension]: valueIn(cell, x.dimension),
  });
  const linkOf = (cell: Segment) => linkTo('/samples', { ...filtersOf(cell), sort: '-risk' });
  const downloads = <SegmentDownloads query={{ ...period, by: [y.dimension, x.dimension] }} />;

  return (
    <Panel title={title} lead={isCounted ? t.countLead : t.heatLead} actions={downloads}>
      <Loaded query={[y.query, x.query].find(({ isError }) => isError) ?? query} height={400}>
        {({ items }) =>
          items.every(({ failures }) => failures === 0) ? (
            <Text c="dimmed">{t.noFailures}</Text>
          ) : (
            <Chart
              label={title}
              option={option}
              height={(isNarrow ? 140 : 90) + ROW_HEIGHT * y.values.length}
              tooltip={({ dataIndex }) => [nameOf(items[dataIndex]!), ...linesOf(items[dataIndex]!)]}
              linkOf={({ dataIndex }) => linkOf(items[dataIndex]!)}
              table={{
                rows: items,
                columns: [
                  { header: title, cell: (cell) => <TextLink to={linkOf(cell)}>{nameOf(cell)}</TextLink> },
                  { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
                  { header: words.failures, numeric: true, cell: ({ failures }) => format.count(failures) },
                  {
                    header: t.inRate,
                    numeric: true,
                    cell: (cell) => <RatedCounts {...cell} filters={filtersOf(cell)} />,
                  },
                  {
                    header: <Term name="failureRate" />,
                    numeric: true,
                    cell: ({ failureRate }) => format.percent(failureRate),
                  },
                  {
                    header: <Term name="risk">{t.meanRisk}</Term>,
                    numeric: true,
                    cell: ({ meanRisk }) => format.score(meanRisk),
                  },
                ],
              }}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
