import { SimpleGrid } from '@mantine/core';
import { useMemo } from 'react';
import { messages } from '../../../../messages/console/spectral-field.ts';
import { messages as modelMessages } from '../../../../messages/console/spectral-models.ts';
import { Chart } from '../../../charts/chart.tsx';
import { COLOURS } from '../../../charts/colours.ts';
import type { PlotProps } from '../../../charts/plot.tsx';
import { Panel } from '../../../components/page.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import type { ModelCheck } from '../types.ts';

type Point = ModelCheck['items'][number];

const line = (data: number[], dashed = false) =>
  ({
    type: 'line',
    silent: true,
    symbol: 'none',
    lineStyle: dashed ? { color: COLOURS.bad, type: 'dashed', width: 1 } : { color: COLOURS.main, width: 2 },
    data,
  }) as const;

export function ControlCharts({ points }: { points: Point[] }) {
  const { t, words, format } = useText(messages);
  const { measured, predicted } = useMessages(modelMessages);
  const [bias, coverage] = useMemo((): PlotProps['option'][] => {
    const frame = { grid: { top: 12 }, xAxis: { type: 'category' as const, data: points.map(({ sample }) => sample) } };
    const errors = points.map((point) => ({
      value: point.predicted - point.measured,
      ...(!point.inside && { symbol: 'triangle', symbolSize: 9, itemStyle: { color: COLOURS.caution } }),
    }));
    const limits = [1, -1].map((side) =>
      line(
        points.map(({ biasLimit }) => side * biasLimit),
        true,
      ),
    );
    return [
      {
        ...frame,
        yAxis: { type: 'value' },
        series: [
          { type: 'scatter', color: COLOURS.muted, symbolSize: 6, data: errors },
          line(points.map((point) => point.bias)),
          ...limits,
        ],
      },
      {
        ...frame,
        yAxis: { type: 'value', min: 0, max: 100, axisLabel: { formatter: '{value}%' } },
        series: [
          line(points.map((point) => 100 * point.coverage)),
          line(
            points.map(() => 95),
            true,
          ),
        ],
      },
    ];
  }, [points]);

  const leading = [
    { header: words.sample, cell: ({ sample }: Point) => sample },
    { header: t.day, cell: ({ day }: Point) => format.day(day) },
  ];
  const figure = (header: string, member: 'predicted' | 'measured' | 'bias' | 'biasLimit') => ({
    header,
    numeric: true,
    cell: (point: Point) => format.figure(point[member]),
  });
  return (
    <SimpleGrid cols={{ base: 1, lg: 2 }}>
      <Panel title={t.biasChart} lead={t.biasLead}>
        <Chart
          label={t.biasChart}
          option={bias!}
          tooltip={({ dataIndex }) => {
            const point = points[dataIndex]!;
            return [
              point.sample,
              `${predicted}: ${format.amount(point.predicted)}`,
              `${measured}: ${format.amount(point.measured)}`,
            ];
          }}
          table={{
            rows: points,
            columns: [
              ...leading,
              figure(predicted, 'predicted'),
              figure(measured, 'measured'),
              figure(t.biasChart, 'bias'),
              figure(t.limit, 'biasLimit'),
            ],
          }}
        />
      </Panel>
      <Panel title={t.coverageChart} lead={t.coverageLead}>
        <Chart
          label={t.coverageChart}
          option={coverage!}
          table={{
            rows: points,
            columns: [
              ...leading,
              { header: t.coverageChart, numeric: true, cell: (point) => format.roundPercent(point.coverage) },
            ],
          }}
        />
      </Panel>
    </SimpleGrid>
  );
}
