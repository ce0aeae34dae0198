import { SimpleGrid, Title } from '@mantine/core';
import { useMemo } from 'react';
import { messages } from '../../../messages/console/generations.ts';
import { Chart } from '../../charts/chart.tsx';
import { COLOURS } from '../../charts/colours.ts';
import type { PlotProps } from '../../charts/plot.tsx';
import { Panel } from '../../components/page.tsx';
import { Empty } from '../../components/states.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import type { Generation } from './generation.ts';

type Point = NonNullable<Generation['tuning']>[number];

const tiny = (error: number) => (error === 0 ? '0' : error.toExponential(2));

function Curve({ tuning, setting }: { tuning: Point[]; setting: string }) {
  const t = useMessages(messages);
  const name = wordFor(t.params, setting);
  const points = useMemo(() => tuning.filter((point) => point.setting === setting), [tuning, setting]);
  const option = useMemo(
    (): PlotProps['option'] => ({
      grid: { top: 12 },
      xAxis: { type: 'category', data: points.map(({ value }) => String(value)) },
      yAxis: { type: 'value', splitNumber: 3, axisLabel: { formatter: tiny } },
      series: {
        type: 'line',
        symbol: 'circle',
        symbolSize: 6,
        data: points.map(({ mse, chosen }) => ({
          value: mse,
          ...(chosen && { symbol: 'diamond', symbolSize: 15, itemStyle: { color: COLOURS.caution } }),
        })),
      },
    }),
    [points],
  );
  return (
    <div>
      <Title order={3}>{name}</Title>
      <Chart
        label={`${t.tuningTitle}: ${name}`}
        option={option}
        height={170}
        trigger="axis"
        tooltip={({ dataIndex }) => [
          `${name}: ${points[dataIndex]!.value}`,
          `${t.mse}: ${tiny(points[dataIndex]!.mse)}`,
        ]}
        table={{
          rows: points,
          columns: [
            { header: name, cell: ({ value, chosen }) => (chosen ? `${value} ◆ ${t.chosen}` : value) },
            { header: t.mse, numeric: true, cell: ({ mse }) => tiny(mse) },
          ],
        }}
      />
    </div>
  );
}

export function Tuning({ generation: { tuning } }: { generation: Generation }) {
  const t = useMessages(messages);
  if (!tuning?.length) return <Empty title={t.notTuned}>{t.notTunedHint}</Empty>;
  return (
    <Panel title={t.tuningTitle} lead={t.tuningLead}>
      <SimpleGrid cols={{ base: 1, xs: 2, lg: 3 }} spacing="lg">
        {[...new Set(tuning.map(({ setting }) => setting))].map((setting) => (
          <Curve key={setting} tuning={tuning} setting={setting} />
        ))}
      </SimpleGrid>
    </Panel>
  );
}
