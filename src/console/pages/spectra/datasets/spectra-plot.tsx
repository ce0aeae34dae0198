import { NativeSelect } from '@mantine/core';
import { useMemo } from 'react';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { messages } from '../../../../messages/console/spectral-datasets.ts';
import { useGet } from '../../../api/queries.ts';
import type { Answer } from '../../../api/types.ts';
import { Chart } from '../../../charts/chart.tsx';
import { COLOURS, SERIES_COLOURS } from '../../../charts/colours.ts';
import type { PlotProps } from '../../../charts/plot.tsx';
import { useAddress } from '../../../components/address.ts';
import { Panel } from '../../../components/page.tsx';
import { Loaded } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { namedAxis, spectralAxis } from '../axes.ts';
import type { Dataset } from '../types.ts';

type Spectra = Answer<'/v1/spectral/datasets/{id}/spectra'>;
type Spectrum = Spectra['items'][number];
type Target = Dataset['targets'][number];

const DRAWN = 60;
const DASHES = ['solid', 'dashed', 'dotted'] as const;

const cellOf = ({ targets }: Spectrum, name: string) => new Map(Object.entries(targets)).get(name) as string | null;

/** Each spectrum's colour group: its class if that is one of the largest, or for a number its tertile. */
function groupsOf(items: Spectrum[], target: Target | undefined, thirds: string[]) {
  if (!target) return { names: [], places: items.map(() => -1) };
  const cells = items.map((spectrum) => cellOf(spectrum, target.name)?.trim() || null);
  if (target.classes) {
    const names = target.classes.slice(0, SERIES_COLOURS.length - 1).map(({ label }) => label);
    return { names, places: cells.map((cell) => names.indexOf(cell ?? '')) };
  }
  const numbers = cells.map((cell) => Number.parseFloat(cell?.replace(',', '.') ?? ''));
  const sorted = numbers.filter(Number.isFinite).sort((a, b) => a - b);
  return {
    names: thirds,
    places: numbers.map((value) => Math.floor((3 * sorted.indexOf(value)) / (sorted.length || 1))),
  };
}

function Lines({ spectra: { x, items }, dataset, target }: { spectra: Spectra; dataset: Dataset; target?: Target }) {
  const { t, format } = useText(messages);
  const { position, signal, spectrum: spectrumWord } = useMessages(shared);

  const option = useMemo((): PlotProps['option'] => {
    const { names, places } = groupsOf(items, target, t.thirds);
    const styleOf = (place: number) => ({
      color: SERIES_COLOURS[place] ?? (target ? COLOURS.muted : COLOURS.main),
      type: DASHES[place % DASHES.length] ?? 'solid',
    });
    return {
      legend: {
        data: names.map((name, place) => ({ name, lineStyle: { ...styleOf(place), width: 2, opacity: 1 } })),
        itemStyle: { opacity: 0 },
      },
      xAxis: spectralAxis(position(dataset.unit)),
      yAxis: namedAxis(signal),
      series: items.map(({ y }, row) => ({
        type: 'line',
        name: names[places[row]!],
        showSymbol: false,
        silent: true,
        lineStyle: { ...styleOf(places[row]!), width: 1, opacity: 0.7 },
        data: y.map((value, band) => [x[band]!, value]),
      })),
    };
  }, [x, items, target, dataset.unit, t, position, signal]);

  return (
    <Chart
      label={t.spectra}
      option={option}
      height={320}
      table={{
        rows: items,
        columns: [
          { header: spectrumWord, cell: ({ id }) => id },
          ...dataset.targets.map(({ name }) => ({ header: name, cell: (row: Spectrum) => cellOf(row, name) ?? '–' })),
          { header: t.lowest, numeric: true, cell: ({ y }) => format.figure(Math.min(...y)) },
          { header: t.highest, numeric: true, cell: ({ y }) => format.figure(Math.max(...y)) },
        ],
      }}
    />
  );
}

export function SpectraPlot({ dataset }: { dataset: Dataset }) {
  const { t, format } = useText(messages);
  const [params, change] = useAddress();
  const { id, targets } = dataset;
  const target = targets.find(({ name }) => name === params.get('colour')) ?? targets[0];
  const query = { limit: DRAWN, points: 300, spread: true };
  const spectra = useGet('/v1/spectral/datasets/{id}/spectra', { path: { id }, query });
  const colour = target && (
    <NativeSelect
      size="xs"
      label={t.colourBy}
      data={targets.map(({ name }) => name)}
      value={target.name}
      onChange={({ currentTarget }) => change({ colour: currentTarget.value }, { replace: true })}
    />
  );
  return (
    <Panel
      title={t.plot}
      lead={dataset.spectra > DRAWN && t.someOf(DRAWN, format.count(dataset.spectra))}
      actions={colour}
    >
      <Loaded query={spectra} height={340}>
        {(data) => <Lines spectra={data} dataset={dataset} target={target} />}
      </Loaded>
    </Panel>
  );
}
