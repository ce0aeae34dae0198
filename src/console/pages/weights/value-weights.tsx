import { useDebouncedValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { messages } from '../../../messages/console/weights.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import type { Answer } from '../../api/types.ts';
import { COLOURS } from '../../charts/colours.ts';
import { useAddress, usePaging } from '../../components/address.ts';
import { Bar } from '../../components/bar.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { Panel } from '../../components/page.tsx';
import { ParamSelect } from '../../components/param-select.tsx';
import { PAGE_SIZE, SearchResults } from '../../components/searched-table.tsx';
import { Loaded } from '../../components/states.tsx';
import { Explained, Term } from '../../components/term.tsx';
import { useText } from '../../language/text.ts';
import { useAttributeName } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';
import { idOf } from './draft.tsx';
import { useSortAndFilter } from './filters.tsx';
import { ValueLink } from './value-link.tsx';
import { WeightField } from './weight-field.tsx';

type Weights = Answer<'/v1/programs/{name}/weights'>;
type ValueWeight = Weights['items'][number] & { attribute: string; value: string };

const SORTS = {
  highest: '-weight',
  lowest: 'weight',
  samples: '-samples',
  failures: '-failures',
  attribute: undefined,
} as const;
const TYPING_MS = 200;

/** A weight's position on a log scale from 1/32 to 32. */
const placeOf = (weight: number) => 0.5 + Math.log2(weight) / 10;

interface ValueTableProps {
  weights: Weights;
  start: number;
  controls: ReactNode;
  actions: ReactNode;
}

function ValueTable({ weights, start, controls, actions }: ValueTableProps) {
  const { t, words, format } = useText(messages);
  const attributeName = useAttributeName();
  const [params] = useAddress();
  const { attributes } = weights;

  const filters = (
    <>
      <ParamSelect
        param="attribute"
        size="xs"
        label={t.attribute}
        maw={200}
        value={params.get('attribute') ?? ''}
        data={[{ value: '', label: t.all }, ...attributes.map((value) => ({ value, label: attributeName(value) }))]}
      />
      {controls}
    </>
  );

  return (
    <Panel
      title={t.valuesTitle}
      actions={actions}
      lead={t.valuesLead(words.generation(weights.generation ?? 0), format.percent(weights.baseRate))}
    >
      <SearchResults
        label={t.valuesTitle}
        rows={weights.items as ValueWeight[]}
        total={weights.total}
        start={start}
        rowKey={idOf}
        filters={filters}
        columns={[
          { header: t.attribute, cell: ({ attribute }) => attributeName(attribute) },
          { header: t.value, cell: ({ attribute, value }) => <ValueLink attribute={attribute} value={value} /> },
          {
            header: <Term name="weight" />,
            numeric: true,
            width: 140,
            cell: ({ attribute, value, weight, learnedWeight }) => (
              <WeightField subject={{ attribute, value }} number={weight} learned={learnedWeight} />
            ),
          },
          {
            header: t.scale,
            width: '14%',
            cell: ({ weight }) => (
              <Bar from={0.5} to={placeOf(weight)} mark={0.5} colour={weight > 1 ? COLOURS.bad : COLOURS.main} />
            ),
          },
          { header: words.failures, numeric: true, cell: ({ failures }) => format.count(failures) },
          { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
          {
            header: <Explained name={t.faded} meaning={t.fadedMeaning} />,
            numeric: true,
            cell: (row) => `${format.figure(row.fadedFailures)} / ${format.figure(row.fadedSamples)}`,
          },
        ]}
      />
    </Panel>
  );
}

export function ValueWeights() {
  const [params] = useAddress();
  const { cursor } = usePaging();
  const { order, onlyCorrected, controls } = useSortAndFilter([
    'highest',
    'lowest',
    'samples',
    'failures',
    'attribute',
  ]);
  const [search] = useDebouncedValue(params.get('search') ?? undefined, TYPING_MS);
  const attribute = params.get('attribute') ?? undefined;
  const path = { name: useProgram() };
  const filters = { attribute, search, sort: SORTS[order], corrected: onlyCorrected || undefined };
  const query = { ...filters, limit: PAGE_SIZE, cursor };
  const weights = useGet('/v1/programs/{name}/weights', { path, query }, { keep: true });
  const downloads = (
    <Downloads size="xs" address={addressOf('/v1/programs/{name}/weights', { path, query: filters })} />
  );
  return (
    <Loaded query={weights}>
      {(data) => <ValueTable weights={data} start={Number(cursor ?? 0)} controls={controls} actions={downloads} />}
    </Loaded>
  );
}
