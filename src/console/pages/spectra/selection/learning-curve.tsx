import { useMemo } from 'react';
import { messages } from '../../../../messages/console/selection.ts';
import { Chart } from '../../../charts/chart.tsx';
import type { PlotProps } from '../../../charts/plot.tsx';
import { Panel } from '../../../components/page.tsx';
import { useText } from '../../../language/text.ts';
import { namedAxis } from '../axes.ts';
import type { Selection } from '../types.ts';

const SYMBOLS = ['circle', 'rect', 'triangle', 'diamond'];

export function LearningCurve({ curve: { methods, target, repeats } }: { curve: NonNullable<Selection['curve']> }) {
  const { t, format } = useText(messages);
  const option = useMemo(
    (): PlotProps['option'] => ({
      legend: {},
      xAxis: { ...namedAxis(t.analysed), minInterval: 1 },
      yAxis: namedAxis('RMSE'),
      series: methods.map(({ method, points }, place) => ({
        type: 'line',
        name: t.methods[method].name,
        symbol: SYMBOLS[place],
        symbolSize: 8,
        lineStyle: { type: method === 'random' ? 'dashed' : 'solid' },
        data: points.map(({ count, rmse }) => [count, rmse]),
      })),
    }),
    [methods, t],
  );
  const counts = methods[0]?.points.map(({ count }) => count) ?? [];
  const errorsAt = (step: number) =>
    methods.map(({ method, points }) => `${t.methods[method].name}: ${format.figure(points[step]?.rmse)}`);
  return (
    <Panel title={t.curve} lead={t.curveLead(target, repeats)}>
      <Chart
        label={t.curve}
        option={option}
        height={310}
        trigger="axis"
        tooltip={({ dataIndex }) => [`${t.analysed}: ${counts[dataIndex]}`, ...errorsAt(dataIndex)]}
        table={{
          rows: [...counts.keys()],
          columns: [
            { header: t.analysed, numeric: true, cell: (step) => counts[step] },
            ...methods.map(({ method, points }) => ({
              header: t.methods[method].name,
              numeric: true,
              cell: (step: number) => format.figure(points[step]?.rmse),
            })),
          ],
        }}
      />
    </Panel>
  );
}
