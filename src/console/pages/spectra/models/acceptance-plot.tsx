import { useMemo } from 'react';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { messages } from '../../../../messages/console/spectral-field.ts';
import { Chart } from '../../../charts/chart.tsx';
import { COLOURS } from '../../../charts/colours.ts';
import type { PlotProps } from '../../../charts/plot.tsx';
import { Panel } from '../../../components/page.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { namedAxis } from '../axes.ts';
import type { Prediction, Report } from '../types.ts';

const STYLES = {
  genuineRows: { color: COLOURS.main, symbol: 'emptyCircle' },
  genuineTests: { color: COLOURS.good, symbol: 'circle' },
  others: { color: COLOURS.bad, symbol: 'triangle' },
  screened: { color: COLOURS.caution, symbol: 'diamond' },
};
type Kind = keyof typeof STYLES;

const LINE = Array.from({ length: 21 }, (_, step) => [step / 20, 1 - step / 20].map(Math.log1p));

/** With `screened`, those spectra are drawn among the training rows, in place of the test rows. */
export function AcceptancePlot({
  report: { acceptance = [], task },
  screened,
}: {
  report: Report;
  screened?: Prediction[];
}) {
  const { t, format } = useText(messages);
  const { spectrum } = useMessages(shared);
  const groups = useMemo(() => {
    const known = acceptance
      .filter(({ test }) => !screened || !test)
      .map((point) => ({
        ...point,
        kind: (point.other ? 'others' : point.test ? 'genuineTests' : 'genuineRows') as Kind,
      }));
    const points = [
      ...known,
      ...(screened ?? []).map(({ id, distance }) => ({ id, other: null, ...distance, kind: 'screened' as Kind })),
    ];
    return (Object.keys(STYLES) as Kind[])
      .map((kind) => ({ kind, points: points.filter((point) => point.kind === kind) }))
      .filter(({ points: own }) => own.length > 0);
  }, [acceptance, screened]);

  const option = useMemo(
    (): PlotProps['option'] => ({
      legend: {},
      xAxis: { ...namedAxis(t.within), min: 0 },
      yAxis: { ...namedAxis(t.outside), min: 0 },
      series: [
        ...groups.map(({ kind, points }) => ({
          type: 'scatter' as const,
          name: t[kind],
          symbolSize: 7,
          ...STYLES[kind],
          data: points.map(({ t2, q }) => [t2, q].map(Math.log1p)),
        })),
        { type: 'line', silent: true, symbol: 'none', lineStyle: { color: COLOURS.text, width: 1.5 }, data: LINE },
      ],
    }),
    [groups, t],
  );

  return (
    <Panel title={t.acceptance} lead={t.acceptanceLead(format.percent(task.falseAlarms))}>
      <Chart
        label={t.acceptance}
        option={option}
        height={320}
        tooltip={({ seriesIndex, dataIndex }) => {
          const { id, other, kind } = groups[seriesIndex!]!.points[dataIndex]!;
          return [id, other ?? t[kind]];
        }}
        table={{
          rows: groups.flatMap(({ points }) => points),
          columns: [
            { header: spectrum, cell: ({ id }) => id },
            { header: t.kind, cell: ({ other, kind }) => other ?? t[kind] },
            { header: t.within, numeric: true, cell: ({ t2 }) => format.figure(t2) },
            { header: t.outside, numeric: true, cell: ({ q }) => format.figure(q) },
          ],
        }}
      />
    </Panel>
  );
}
