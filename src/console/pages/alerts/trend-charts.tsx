import { SimpleGrid } from '@mantine/core';
import { useMemo } from 'react';
import { messages } from '../../../messages/console/alerts.ts';
import { Chart } from '../../charts/chart.tsx';
import { COLOURS } from '../../charts/colours.ts';
import type { Mark, PlotProps } from '../../charts/plot.tsx';
import { segmentFilters, TextLink, useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { useText } from '../../language/text.ts';
import { type AlertInFull, useAlertWording } from './wording.ts';

type Day = AlertInFull['series'][number];

interface Line {
  name: string;
  figureOf: (day: Day) => number | null;
}

interface DaysChartProps {
  alert: AlertInFull;
  title: string;
  lead: string;
  days: Day[];
  /** The observed line, and the dashed line that it is compared with. */
  lines: [Line, Line];
  amount: (value: number | null) => string;
}

function DaysChart({ alert, title, lead, days, lines, amount }: DaysChartProps) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const { since, lastOn, raisedOn, segments } = alert;

  const option = useMemo((): PlotProps['option'] => {
    const placeOf = (day: string) => days.findIndex(({ date }) => date >= day);
    const [seen, reference] = lines.map(({ name, figureOf }) => ({
      type: 'line' as const,
      name,
      data: days.map(figureOf),
    }));
    return {
      legend: { itemStyle: { opacity: 0 } },
      grid: { top: 48, right: 28 },
      // Not a time axis: a gap of years in sampling would squeeze the rise into a sliver.
      xAxis: { type: 'category', boundaryGap: false, data: days.map(({ date }) => format.day(date)) },
      yAxis: { type: 'value', axisLabel: { formatter: amount } },
      series: [
        {
          ...seen,
          color: COLOURS.main,
          symbol: 'circle',
          symbolSize: 4,
          markArea: {
            silent: true,
            itemStyle: { color: COLOURS.faint, opacity: 0.35 },
            data: [[{ xAxis: placeOf(since) }, { xAxis: days.length - 1 }]],
          },
          markLine: {
            silent: true,
            symbol: 'none',
            lineStyle: { color: COLOURS.text, type: 'dotted' },
            label: { formatter: t.raised, color: COLOURS.text },
            data: raisedOn >= days[0]!.date && raisedOn <= lastOn ? [{ xAxis: placeOf(raisedOn) }] : [],
          },
        },
        { ...reference, color: COLOURS.bad, symbol: 'none', lineStyle: { type: 'dashed', width: 1.5 } },
      ],
    };
  }, [days, lines, amount, since, lastOn, raisedOn, t, format]);

  const linkOf = ({ date }: Day) => linkTo('/samples', { ...segmentFilters(segments[0] ?? {}), from: date, to: date });
  function tooltip({ dataIndex }: Mark) {
    const day = days[dataIndex]!;
    const figures = lines.map(({ name, figureOf }) => `${name}: ${amount(figureOf(day))}`);
    return [format.day(day.date), `${words.samples}: ${format.count(day.samples)}`, ...figures];
  }
  return (
    <Panel title={title} lead={lead}>
      <Chart
        label={title}
        option={option}
        trigger="axis"
        tooltip={tooltip}
        linkOf={({ dataIndex }) => linkOf(days[dataIndex]!)}
        table={{
          rows: days.toReversed(),
          columns: [
            { header: words.sampledOn, cell: (day) => <TextLink to={linkOf(day)}>{format.day(day.date)}</TextLink> },
            { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
            ...lines.map(({ name, figureOf }) => ({
              header: name,
              numeric: true,
              cell: (day: Day) => amount(figureOf(day)),
            })),
          ],
        }}
      />
    </Panel>
  );
}

/** A day has few samples, so failures show better as running totals. */
function accumulated(series: Day[]): Day[] {
  let [observed, expected] = [0, 0];
  return series.map((day) => {
    observed += day.observed;
    expected += day.expected;
    return { ...day, observed, expected };
  });
}

export function TrendCharts({ alert }: { alert: AlertInFull }) {
  const { t, format } = useText(messages);
  const { amountOf } = useAlertWording();
  const { kind, series, segments } = alert;
  const line = (part: keyof typeof t.lines): Line => ({
    name: t.lines[part],
    figureOf: (day) => day[part],
  });
  return (
    <SimpleGrid cols={{ base: 1, lg: 2 }}>
      <DaysChart
        title={t.charts.evidence.title}
        lead={t.charts.evidence.lead + (segments.length > 1 ? t.raisedByFirst : '')}
        alert={alert}
        days={series}
        lines={[line('statistic'), line('threshold')]}
        amount={format.figure}
      />
      <DaysChart
        {...t.charts[kind === 'levels' ? kind : 'failures']}
        alert={alert}
        days={kind === 'levels' ? series : accumulated(series)}
        lines={[line('observed'), line('expected')]}
        amount={amountOf(alert)}
      />
    </SimpleGrid>
  );
}
