import { useMemo } from 'react';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { messages } from '../../../../messages/console/spectral-models.ts';
import { Chart } from '../../../charts/chart.tsx';
import { COLOURS } from '../../../charts/colours.ts';
import type { PlotProps } from '../../../charts/plot.tsx';
import { Panel } from '../../../components/page.tsx';
import { useFormats } from '../../../language/formats.ts';
import { useMessages } from '../../../language/language.ts';
import { namedAxis } from '../axes.ts';
import type { Report } from '../types.ts';

export function PredictedAgainstMeasured({ points }: { points: NonNullable<Report['points']> }) {
  const t = useMessages(messages);
  const { spectrum } = useMessages(shared);
  const { amount } = useFormats();

  const option = useMemo((): PlotProps['option'] => {
    const sorted = points.map(({ measured }) => measured).sort((a, b) => a - b);
    return {
      grid: { top: 12 },
      xAxis: namedAxis(t.measured),
      yAxis: namedAxis(t.predicted),
      series: [
        {
          type: 'scatter',
          color: COLOURS.main,
          symbolSize: 7,
          data: points.map(({ measured, predicted, outlier }) => ({
            value: [measured, predicted],
            ...(outlier && { symbol: 'triangle', symbolSize: 10, itemStyle: { color: COLOURS.caution } }),
          })),
        },
        {
          type: 'line',
          silent: true,
          symbol: 'none',
          lineStyle: { color: COLOURS.muted, type: 'dashed', width: 1 },
          data: [sorted[0]!, sorted.at(-1)!].map((end) => [end, end]),
        },
      ],
    };
  }, [points, t]);

  return (
    <Panel title={t.scatter} lead={t.scatterLead}>
      <Chart
        label={t.scatter}
        option={option}
        tooltip={({ dataIndex }) => {
          const { id, measured, predicted } = points[dataIndex]!;
          return [id, `${t.measured}: ${amount(measured)}`, `${t.predicted}: ${amount(predicted)}`];
        }}
        table={{
          rows: points,
          columns: [
            { header: spectrum, cell: ({ id, outlier }) => (outlier ? `${id} ▲` : id) },
            { header: t.measured, numeric: true, cell: ({ measured }) => amount(measured) },
            { header: t.predicted, numeric: true, cell: ({ predicted }) => amount(predicted) },
          ],
        }}
      />
    </Panel>
  );
}
