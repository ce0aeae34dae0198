import { NativeSelect } from '@mantine/core';
import type { Answer } from '../../api/types.ts';
import { useWholeList } from '../../api/whole-list.ts';
import { COLOURS } from '../../charts/colours.ts';
import { useAddress } from '../../components/address.ts';
import { Bar } from '../../components/bar.tsx';
import { Panel } from '../../components/page.tsx';
import { SearchedTable } from '../../components/searched-table.tsx';
import { Loaded } from '../../components/states.tsx';
import { Explanation, Term } from '../../components/term.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { useAttributeName, useWords } from '../../language/words.ts';
import { useProgram } from '../../session/session.ts';
import { idOf } from './draft.tsx';
import { useArranged } from './filters.tsx';
import { messages } from './messages.ts';
import { ValueLink } from './value-link.tsx';
import { WeightField } from './weight-field.tsx';

type Weights = Answer<'/v1/programs/{name}/weights'>;
type ValueWeight = Weights['items'][number] & { attribute: string; value: string };

/** Half and double lie equally far from the middle, and the ends are 1/32 and 32. */
const placeOf = (weight: number) => 0.5 + Math.log2(weight) / 10;

function ValueTable({ weights }: { weights: Weights }) {
  const t = useMessages(messages);
  const words = useWords();
  const format = useFormats();
  const attributeName = useAttributeName();
  const [params, change] = useAddress();
  const all = weights.items as ValueWeight[];
  const attributes = [...new Set(all.map(({ attribute }) => attribute))];
  const chosen = attributes.find((name) => name === params.get('attribute'));
  const { rows, controls } = useArranged(
    all.filter(({ attribute }) => attribute === (chosen ?? attribute)),
    ['highest', 'lowest', 'samples', 'failures', 'attribute'],
  );

  const filters = (
    <>
      <NativeSelect
        label={t.attribute}
        maw={200}
        value={chosen ?? ''}
        data={[{ value: '', label: t.all }, ...attributes.map((value) => ({ value, label: attributeName(value) }))]}
        onChange={(event) => change({ attribute: event.currentTarget.value || null })}
      />
      {controls}
    </>
  );

  return (
    <Panel
      title={t.valuesTitle}
      lead={t.valuesLead(words.generation(weights.generation ?? 0), format.percent(weights.baseRate))}
    >
      <SearchedTable
        label={t.valuesTitle}
        rows={rows}
        rowKey={idOf}
        textOf={({ attribute, value }) => `${attributeName(attribute)} ${value}`}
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
            header: (
              <>
                {t.faded}
                <Explanation name={t.faded} meaning={t.fadedMeaning} />
              </>
            ),
            numeric: true,
            cell: (row) => `${format.figure(row.fadedFailures)} / ${format.figure(row.fadedSamples)}`,
          },
        ]}
      />
    </Panel>
  );
}

export function ValueWeights() {
  const weights = useWholeList('/v1/programs/{name}/weights', { path: { name: useProgram() } });
  return <Loaded query={weights}>{(data) => <ValueTable weights={data} />}</Loaded>;
}
