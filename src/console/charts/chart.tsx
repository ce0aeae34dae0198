import { Button } from '@mantine/core';
import { ChartColumn, Table2 } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../messages/console/components.ts';
import { DataTable, type DataTableProps } from '../components/data-table.tsx';
import { useMessages } from '../language/language.ts';
import { Plot, type PlotProps } from './plot.tsx';

interface ChartProps<Row> extends PlotProps {
  /** The same data as a table, for keyboards and screen readers. */
  table: Pick<DataTableProps<Row>, 'columns' | 'rows'>;
}

export function Chart<Row>({ table, height = 280, ...plot }: ChartProps<Row>) {
  const t = useMessages(messages);
  const [asTable, setAsTable] = useState(false);
  const Icon = asTable ? ChartColumn : Table2;
  return (
    <div className="chart">
      <Button variant="subtle" size="compact-xs" leftSection={<Icon size={13} />} onClick={() => setAsTable(!asTable)}>
        {asTable ? t.asChart : t.asTable}
      </Button>
      {asTable ? <DataTable label={plot.label} maxHeight={height} {...table} /> : <Plot height={height} {...plot} />}
    </div>
  );
}
