import { useMemo } from 'react';
import { messages } from '../../../messages/console/overview.ts';
import { Chart } from '../../charts/chart.tsx';
import { COLOURS } from '../../charts/colours.ts';
import type { PlotProps } from '../../charts/plot.tsx';
import { useAddress } from '../../components/address.ts';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { optionsOf, ParamSelect } from '../../components/param-select.tsx';
import { Loaded } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { RatedCounts } from './counts.tsx';
import { isYear, type Step, stepsBetween } from './months.ts';
import { SegmentDownloads } from './segment-downloads.tsx';
import { hasNoRates, type Period, type Segment, useSegmentLines, useSegments, valueIn } from './segments.ts';

const MAX_POINTS = 240;
/** With more points than this, dots would hide the line. */
const MAX_DOTS = 40;

/** A period with few samples has a wide interval. It is clipped, so that it does not flatten the line. */
function topOfAxis(segments: Segment[]): number | undefined {
  const highest = Math.max(...segments.map(({ failureRate }) => failureRate ?? 0));
  const top = Math.ceil(highest * 60) / 50;
  return highest > 0 && segments.some(({ interval }) => (interval?.[1] ?? 0) > 2 * top) ? top : undefined;
}

interface RateOverTimeProps {
  period: Period;
  usualStep: Step;
  /** Months. */
  first: string;
  last: string;
}

function RateChart({
  segments,
  step,
  first,
  last,
  title,
}: Pick<RateOverTimeProps, 'first' | 'last'> & { segments: Segment[]; step: Step; title: string }) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const linesOf = useSegmentLines();
  const points = useMemo(() => {
    const named = new Map(segments.map((segment) => [valueIn(segment, step), segment]));
    return stepsBetween(step, first, last)
      .slice(-MAX_POINTS)
      .map(({ name, days }) => ({
        label: step === 'month' ? format.month(name) : name,
        days,
        segment: named.get(name),
      }));
  }, [segments, step, first, last, format]);
  const isCounted = hasNoRates(segments);

  const option = useMemo((): PlotProps['option'] => {
    const band = { type: 'line', stack: 'interval', symbol: 'none', lineStyle: { opacity: 0 }, silent: true } as const;
    const intervals = points.map(({ segment }) => segment?.interval);
    const frame = {
      grid: { top: 12 },
      xAxis: { type: 'category' as const, data: points.map(({ label }) => label) },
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
      yAxis: { type: 'value', max: topOfAxis(segments), axisLabel: { formatter: format.roundPercent } },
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
  }, [segments, points, isCounted, format]);

  return (
    <Chart
      label={title}
      option={option}
      height={260}
      trigger="axis"
      tooltip={({ dataIndex }) => {
        const { label, segment } = points[dataIndex]!;
        return [label, ...(segment ? linesOf(segment) : [])];
      }}
      linkOf={({ dataIndex }) => linkTo('/samples', points[dataIndex]!.days)}
      table={{
        rows: points.flatMap(({ segment, ...point }) => (segment ? [{ ...point, ...segment }] : [])).reverse(),
        columns: [
          {
            header: t.steps[step],
            cell: ({ label, days }) => <TextLink to={linkTo('/samples', days)}>{label}</TextLink>,
          },
          { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
          { header: words.failures, numeric: true, cell: ({ failures }) => format.count(failures) },
          { header: t.inRate, numeric: true, cell: (row) => <RatedCounts {...row} filters={row.days} /> },
          { header: words.failureRate, numeric: true, cell: ({ failureRate }) => format.percent(failureRate) },
          { header: t.interval, numeric: true, cell: ({ interval }) => interval && format.percentRange(interval) },
        ],
      }}
    />
  );
}

export function RateOverTime({ period, usualStep, ...months }: RateOverTimeProps) {
  const { t, format } = useText(messages);
  const [params] = useAddress();
  const step = (['month', 'quarter', 'year'] as const).find((name) => name === params.get('step')) ?? usualStep;
  const question = { ...period, by: [step] };
  const query = useSegments(question);
  const isCounted = hasNoRates(query.data?.items ?? []);
  const leftOut = (query.data?.items ?? [])
    .filter((segment) => step !== 'year' && isYear(valueIn(segment, step)))
    .reduce((sum, { samples }) => sum + samples, 0);
  const title = (isCounted ? t.countsOverTime : t.overTime)(t.steps[step]);
  const actions = (
    <>
      <ParamSelect param="step" size="xs" aria-label={t.groupBy(title)} value={step} data={optionsOf(t.steps)} />
      <SegmentDownloads query={question} />
    </>
  );
  return (
    <Panel title={title} lead={isCounted ? t.countsLead : t.overTimeLead} actions={actions}>
      <Loaded query={query} height={280}>
        {({ items }) => <RateChart segments={items} step={step} title={title} {...months} />}
      </Loaded>
      {leftOut > 0 && <Note>{t.onlyYears(format.count(leftOut))}</Note>}
    </Panel>
  );
}
