import { useMemo } from 'react';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { messages } from '../../../../messages/console/spectral-models.ts';
import { Chart } from '../../../charts/chart.tsx';
import { COLOURS } from '../../../charts/colours.ts';
import type { PlotProps } from '../../../charts/plot.tsx';
import { Panel } from '../../../components/page.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { namedAxis, spectralAxis } from '../axes.ts';
import type { Report } from '../types.ts';

export function ChosenBands({ report: { axis, meanSpectrum, bands } }: { report: Report }) {
  const { t, format } = useText(messages);
  const { position, signal } = useMessages(shared);
  const usesAll = bands.length === axis.length;
  const { spectrum, chosen } = useMemo(() => {
    const spectrum = axis.map((x, band): [number, number] => [x, meanSpectrum[band]!]);
    const used = new Set(bands);
    return { spectrum, chosen: spectrum.filter(([x]) => used.has(x)) };
  }, [axis, meanSpectrum, bands]);

  const option = useMemo(
    (): PlotProps['option'] => ({
      grid: { top: 12 },
      xAxis: spectralAxis(position()),
      yAxis: namedAxis(signal),
      series: [
        { type: 'line', symbol: 'none', color: COLOURS.main, data: spectrum },
        {
          type: 'scatter',
          symbol: 'diamond',
          symbolSize: 10,
          z: 3,
          color: COLOURS.caution,
          itemStyle: { opacity: 1 },
          data: usesAll ? [] : chosen,
        },
      ],
    }),
    [spectrum, chosen, usesAll, position, signal],
  );

  const total = format.count(axis.length);
  return (
    <Panel title={t.bands} lead={usesAll ? t.allBands(total) : t.someBands(format.count(bands.length), total)}>
      <Chart
        label={t.bands}
        option={option}
        tooltip={({ dataIndex }) => [
          String(chosen[dataIndex]![0]),
          `${signal}: ${format.figure(chosen[dataIndex]![1])}`,
        ]}
        table={{
          rows: chosen,
          columns: [
            { header: position(), numeric: true, cell: ([x]) => x },
            { header: signal, numeric: true, cell: ([, y]) => format.figure(y) },
          ],
        }}
      />
    </Panel>
  );
}
