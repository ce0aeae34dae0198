import { Text } from '@mantine/core';
import { useMemo } from 'react';
import { messages } from '../../../../messages/console/suppliers.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import type { Answer } from '../../../api/types.ts';
import { Chart } from '../../../charts/chart.tsx';
import { COLOURS } from '../../../charts/colours.ts';
import type { PlotProps } from '../../../charts/plot.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { TextLink } from '../../../components/links.tsx';
import { Panel } from '../../../components/page.tsx';
import { Loaded } from '../../../components/states.tsx';
import { useText } from '../../../language/text.ts';
import { useProgram } from '../../../session/session.ts';
import { FUNNEL, type Question, type SupplierInFull, useSupplierLink } from './supplier.ts';

type Mark = Answer<typeof FUNNEL>['items'][number];

const LOOKS = {
  worse: { symbol: 'triangle', symbolSize: 11, itemStyle: { color: COLOURS.bad, opacity: 1 } },
  better: { symbol: 'rect', symbolSize: 9, itemStyle: { color: COLOURS.good, opacity: 1 } },
  unclear: { symbol: 'circle', symbolSize: 6, itemStyle: { color: COLOURS.main, opacity: 0.5 } },
};
const RING = { color: 'transparent', borderColor: COLOURS.text, borderWidth: 2, opacity: 1 };
const RATIOS = [0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** A small supplier's ratio may be in the hundreds, and 0 must be shown too. */
const heightOf = Math.log1p;

function FunnelChart({ items, limits, own }: Answer<typeof FUNNEL> & { own?: SupplierInFull }) {
  const { t, words, format } = useText(messages);
  const linkOf = useSupplierLink();
  const option = useMemo((): PlotProps['option'] => {
    const line = (name: string, type: 'solid' | 'dashed' | 'dotted', ratioOf: (at: (typeof limits)[0]) => number) => ({
      type: 'line' as const,
      name,
      symbol: 'none',
      silent: true,
      color: COLOURS.muted,
      lineStyle: { type, width: 1.2 },
      data: limits.map((at) => [at.expectedFailures, heightOf(ratioOf(at))]),
    });
    const ticks = { customValues: RATIOS.map(heightOf) };
    // A short axis may hold no power of ten, and on a long one its ends' labels would touch theirs.
    const namesEnds = limits.at(-1)!.expectedFailures < 100 * limits[0]!.expectedFailures;
    return {
      grid: { top: 28 },
      legend: { data: [t.inner, t.outer], itemStyle: { opacity: 0 } },
      xAxis: {
        type: 'log',
        name: t.expectedFailures,
        nameLocation: 'middle',
        nameGap: 26,
        min: limits[0]!.expectedFailures,
        max: limits.at(-1)!.expectedFailures,
        axisLabel: { formatter: format.rough, showMinLabel: namesEnds, showMaxLabel: namesEnds },
      },
      yAxis: {
        type: 'value',
        name: t.ratio,
        nameTextStyle: { align: 'left' },
        max: heightOf(1.3 * Math.max(3, ...items.map(({ ratio }) => ratio))),
        splitLine: { show: false },
        axisLine: { onZero: false },
        axisTick: ticks,
        axisLabel: { ...ticks, formatter: (height: number) => format.rough(Math.expm1(height)) },
      },
      series: [
        {
          type: 'scatter',
          z: 3,
          data: items.map((mark) => ({ value: [mark.expectedFailures, heightOf(mark.ratio)], ...LOOKS[mark.finding] })),
        },
        line(t.ratio, 'solid', () => 1),
        ...[0, 1].map((end) => line(t.inner, 'dotted', ({ innerInterval }) => innerInterval[end]!)),
        ...[0, 1].map((end) => line(t.outer, 'dashed', ({ outerInterval }) => outerInterval[end]!)),
        {
          type: 'scatter',
          silent: true,
          symbolSize: 20,
          itemStyle: RING,
          data: own?.ratio == null ? [] : [[own.expectedFailures, heightOf(own.ratio)]],
        },
      ],
    };
  }, [items, limits, own, t, format]);

  const nameOf = ({ supplier, others }: Mark) => (others > 0 ? t.andAlike(supplier, format.count(others)) : supplier);
  return (
    <Chart
      label={t.funnel}
      option={option}
      height={380}
      tooltip={({ dataIndex }) => {
        const mark = items[dataIndex]!;
        const counts = t.againstExpected(format.count(mark.ratedFailures), format.rough(mark.expectedFailures));
        return [nameOf(mark), counts, t.findings[mark.finding]];
      }}
      linkOf={({ dataIndex }) => linkOf(items[dataIndex]!.supplier)}
      table={{
        rows: items,
        columns: [
          { header: t.supplier, cell: (mark) => <TextLink to={linkOf(mark.supplier)}>{nameOf(mark)}</TextLink> },
          { header: words.failures, numeric: true, cell: ({ ratedFailures }) => format.count(ratedFailures) },
          { header: t.expected.name, numeric: true, cell: ({ expectedFailures }) => format.decimal(expectedFailures) },
          { header: t.ratio, numeric: true, cell: ({ ratio }) => format.decimal(ratio) },
        ],
      }}
    />
  );
}

/** `own` is ringed. */
export function Funnel({ question, own }: { question: Question; own?: SupplierInFull }) {
  const { t } = useText(messages);
  const params = { path: { name: useProgram() }, query: question };
  return (
    <Panel
      title={own ? t.amongOthers : t.funnel}
      lead={t.funnelLead}
      actions={!own && <Downloads size="xs" address={addressOf(FUNNEL, params)} />}
    >
      <Loaded query={useGet(FUNNEL, params)} height={380}>
        {(funnel) => (funnel.items.length > 0 ? <FunnelChart {...funnel} own={own} /> : <Text>{t.noFunnel}</Text>)}
      </Loaded>
    </Panel>
  );
}
