import { useMemo } from 'react';
import { messages } from '../../../messages/console/forecast.ts';
import { Chart } from '../../charts/chart.tsx';
import { COLOURS } from '../../charts/colours.ts';
import type { PlotProps } from '../../charts/plot.tsx';
import { Panel } from '../../components/page.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import type { Backtest } from './generation.ts';

const RANKINGS = ['forecast', 'lastYear', 'random'] as const;

const LINES = {
  forecast: { color: COLOURS.main, symbol: 'circle', lineStyle: { width: 2.5 } },
  lastYear: { color: COLOURS.caution, symbol: 'triangle', lineStyle: { width: 1.5 } },
  random: { color: COLOURS.muted, symbol: 'none', lineStyle: { type: 'dashed', width: 1 }, itemStyle: { opacity: 0 } },
} as const;

const shareAxis = (name: string, formatter: (share: number) => string) =>
  ({ type: 'value', name, nameLocation: 'middle', min: 0, axisLabel: { formatter } }) as const;

export function GainCurve({ backtest: { gain } }: { backtest: Backtest }) {
  const t = useMessages(messages);
  const { percent, roundPercent } = useFormats();
  const option = useMemo(
    (): PlotProps['option'] => ({
      legend: {},
      xAxis: { ...shareAxis(t.tested, roundPercent), max: 1 },
      yAxis: { ...shareAxis(t.found, roundPercent), max: 1 },
      series: RANKINGS.map((ranking) => ({
        type: 'line',
        name: t.rankings[ranking],
        symbolSize: 6,
        data: gain.map((point) => [point.share, point[ranking]]),
        ...LINES[ranking],
      })),
    }),
    [gain, t, roundPercent],
  );
  return (
    <Panel title={t.gain} lead={t.gainLead}>
      <Chart
        label={t.gain}
        option={option}
        trigger="axis"
        tooltip={({ dataIndex }) => [
          `${t.tested}: ${roundPercent(gain[dataIndex]!.share)}`,
          ...RANKINGS.map((ranking) => `${t.rankings[ranking]}: ${percent(gain[dataIndex]![ranking])}`),
        ]}
        table={{
          rows: gain,
          columns: [
            { header: t.tested, cell: ({ share }) => roundPercent(share) },
            ...RANKINGS.map((ranking) => ({
              header: t.rankings[ranking],
              numeric: true,
              cell: (point: Backtest['gain'][number]) => percent(point[ranking]),
            })),
          ],
        }}
      />
    </Panel>
  );
}

export function CalibrationCurve({ backtest: { calibration, predicted, observed } }: { backtest: Backtest }) {
  const { t, words } = useText(messages);
  const { count, percent, roundPercent } = useFormats();
  const option = useMemo((): PlotProps['option'] => {
    const points = calibration.map((group) => [group.predicted, group.observed]);
    const diagonal = [0, Math.max(...points.flat())].map((share) => [share, share]);
    return {
      xAxis: shareAxis(t.predicted, roundPercent),
      yAxis: shareAxis(t.observed, roundPercent),
      series: [
        { type: 'line', data: points, symbolSize: 8, ...LINES.forecast },
        { type: 'line', data: diagonal, silent: true, ...LINES.random },
      ],
    };
  }, [calibration, t, roundPercent]);
  return (
    <Panel title={t.calibration} lead={t.calibrationLead(percent(predicted), percent(observed))}>
      <Chart
        label={t.calibration}
        option={option}
        tooltip={({ dataIndex }) => {
          const group = calibration[dataIndex]!;
          return [
            `${t.predicted}: ${percent(group.predicted)}`,
            `${t.observed}: ${percent(group.observed)} (${count(group.failures)} / ${count(group.samples)})`,
          ];
        }}
        table={{
          rows: calibration,
          columns: [
            { header: t.predicted, cell: (group) => percent(group.predicted) },
            { header: t.observed, numeric: true, cell: (group) => percent(group.observed) },
            { header: words.failures, numeric: true, cell: ({ failures }) => count(failures) },
            { header: words.samples, numeric: true, cell: ({ samples }) => count(samples) },
          ],
        }}
      />
    </Panel>
  );
}
