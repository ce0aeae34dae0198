import { useMemo } from 'react';
import { messages } from '../../../messages/console/overview.ts';
import { Chart } from '../../charts/chart.tsx';
import { COLOURS } from '../../charts/colours.ts';
import type { PlotProps } from '../../charts/plot.tsx';
import { segmentFilters, TextLink, useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { useText } from '../../language/text.ts';
import { useAttributeName } from '../../language/words.ts';
import { monthsBetween } from './months.ts';
import { hasNoRates, type Segment, useSegmentLines, valueIn } from './segments.ts';

const MAX_MONTHS = 240;
/** With more months than this, dots would hide the line. */
const MAX_DOTS = 40;

/** A month with few samples has a wide interval. It is clipped, so that it does not flatten the line. */
function topOfAxis(byMonth: Segment[]): number | undefined {
  const highest = Math.max(...byMonth.map(({ failureRate }) => failureRate ?? 0));
  const top = Math.ceil(highest * 60) / 50;
  return highest > 0 && byMonth.some(({ interval }) => (interval?.[1] ?? 0) > 2 * top) ? top : undefined;
}

export function RateOverTime({ byMonth, first, last }: { byMonth: Segment[]; first: string; last: string }) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const linesOf = useSegmentLines();
  const points = useMemo(() => {
    const segments = new Map(byMonth.map((segment) => [valueIn(segment, 'month'), segment]));
    const months = monthsBetween(first, last).slice(-MAX_MONTHS);
    return months.map((month) => ({ month, segment: segments.get(month) }));
  }, [byMonth, first, last]);

  const isCounted = hasNoRates(byMonth);
  const title = isCounted ? t.countsOverTime : t.overTime;

  const option = useMemo((): PlotProps['option'] => {
    const band = { type: 'line', stack: 'interval', symbol: 'none', lineStyle: { opacity: 0 }, silent: true } as const;
    const intervals = points.map(({ segment }) => segment?.interval);
    const frame = {
      grid: { top: 12 },
      xAxis: { type: 'category' as const, data: points.map(({ month }) => format.month(month)) },
    };
    if (isCounted) {
      const data = points.map(({ segment }) => segment?.failures ?? 0);
      return {
        ...frame,
        yAxis: { type: 'value', minInterval: 1 },
        series: { type: 'bar', data, color: COLOURS.main, barMaxWidth: 40 },
      };
    }
    return {
      ...frame,
      yAxis: { type: 'value', max: topOfAxis(byMonth), axisLabel: { formatter: format.roundPercent } },
      series: [
        {
          type: 'line',
          data: points.map(({ segment }) => segment?.failureRate ?? null),
          color: COLOURS.main,
          symbol: 'circle',
          symbolSize: points.length > MAX_DOTS ? 3 : 7,
          showAllSymbol: true,
          z: 3,
        },
        { ...band, data: intervals.map((interval) => interval?.[0] ?? null) },
        {
          ...band,
          data: intervals.map((interval) => (interval ? interval[1]! - interval[0]! : null)),
          areaStyle: { color: COLOURS.faint, opacity: 0.6 },
        },
      ],
    };
  }, [byMonth, points, isCounted, format]);

  const linkOf = (month: string) => linkTo('/samples', segmentFilters({ month }));
  return (
    <Panel title={title} lead={isCounted ? t.countsLead : t.overTimeLead}>
      <Chart
        label={title}
        option={option}
        height={260}
        trigger="axis"
        tooltip={({ dataIndex }) => {
          const { month, segment } = points[dataIndex]!;
          return [format.month(month), ...(segment ? linesOf(segment) : [])];
        }}
        linkOf={({ dataIndex }) => linkOf(points[dataIndex]!.month)}
        table={{
          rows: points.flatMap(({ month, segment }) => (segment ? [{ month, ...segment }] : [])).reverse(),
          columns: [
            {
              header: useAttributeName()('month'),
              cell: ({ month }) => <TextLink to={linkOf(month)}>{format.month(month)}</TextLink>,
            },
            { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
            { header: words.failures, numeric: true, cell: ({ failures }) => format.count(failures) },
            { header: words.failureRate, numeric: true, cell: ({ failureRate }) => format.percent(failureRate) },
            { header: t.interval, numeric: true, cell: ({ interval }) => interval?.map(format.percent).join('–') },
          ],
        }}
      />
    </Panel>
  );
}
