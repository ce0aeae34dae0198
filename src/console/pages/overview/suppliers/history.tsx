import { useMemo } from 'react';
import { messages } from '../../../../messages/console/suppliers.ts';
import { Chart } from '../../../charts/chart.tsx';
import { COLOURS } from '../../../charts/colours.ts';
import type { PlotProps } from '../../../charts/plot.tsx';
import type { Changes } from '../../../components/address.ts';
import { Panel } from '../../../components/page.tsx';
import { useText } from '../../../language/text.ts';
import { RatedCounts } from '../counts.tsx';
import { isYear, monthsIn, stepsBetween, within } from '../months.ts';
import type { SupplierInFull } from './supplier.ts';

interface HistoryProps {
  quarters: SupplierInFull['quarters'];
  /** Those that list the supplier's samples. */
  filters: Changes & { from?: string; to?: string };
}

export function History({ quarters, filters }: HistoryProps) {
  const { t, format } = useText(messages);
  const step = quarters.some(({ quarter }) => isYear(quarter)) ? 'year' : 'quarter';
  const points = useMemo(() => {
    const months = monthsIn(quarters.map(({ quarter }) => quarter));
    return stepsBetween(step, months[0]!, months.at(-1)!).map(({ name, days }) => {
      const own = quarters.filter(({ quarter }) => quarter.startsWith(name));
      const total = (count: 'ratedSamples' | 'ratedFailures' | 'expectedFailures') =>
        own.reduce((sum, quarter) => sum + quarter[count], 0);
      return {
        name,
        days,
        ratedSamples: total('ratedSamples'),
        ratedFailures: total('ratedFailures'),
        expectedFailures: total('expectedFailures'),
      };
    });
  }, [quarters, step]);

  const option = useMemo((): PlotProps['option'] => {
    const bars = (name: string, color: string, data: number[]) => ({
      type: 'bar' as const,
      name,
      color,
      data,
      barMaxWidth: 24,
    });
    return {
      legend: {},
      xAxis: { type: 'category', data: points.map(({ name }) => name) },
      yAxis: { type: 'value', minInterval: 1 },
      series: [
        bars(
          t.failed,
          COLOURS.bad,
          points.map(({ ratedFailures }) => ratedFailures),
        ),
        bars(
          t.expected.name,
          COLOURS.faint,
          points.map(({ expectedFailures }) => expectedFailures),
        ),
      ],
    };
  }, [points, t]);

  return (
    <Panel title={t.history}>
      <Chart
        label={t.history}
        option={option}
        height={240}
        trigger="axis"
        tooltip={({ dataIndex }) => {
          const { name, ratedSamples, ratedFailures, expectedFailures } = points[dataIndex]!;
          const counts = t.againstExpected(format.count(ratedFailures), format.rough(expectedFailures));
          return [name, t.ofSamples(format.count(ratedSamples)), counts];
        }}
        table={{
          rows: points.filter(({ ratedSamples }) => ratedSamples > 0).reverse(),
          columns: [
            { header: t.period, cell: ({ name }) => name },
            {
              header: t.failed,
              numeric: true,
              cell: (point) => <RatedCounts {...point} filters={{ ...filters, ...within(filters, point.days) }} />,
            },
            { header: t.expected.name, numeric: true, cell: (point) => format.decimal(point.expectedFailures) },
          ],
        }}
      />
    </Panel>
  );
}
