import { Group, UnstyledButton } from '@mantine/core';
import { ArrowDown, ArrowUp, ArrowUpDown } from 'lucide-react';
import { messages as harmMessages } from '../../../messages/console/harm.ts';
import { messages } from '../../../messages/console/samples.ts';
import { terms } from '../../../messages/console/terms.ts';
import { leadingAttributes, useDimensions } from '../../api/dimensions.ts';
import { useIsLoaded } from '../../api/reference.ts';
import type { Sample } from '../../api/types.ts';
import { changed, useAddress } from '../../components/address.ts';
import { LevelBadge, Tag, VerdictBadge } from '../../components/badges.tsx';
import { type Column, DataTable } from '../../components/data-table.tsx';
import { HarmBadge } from '../../components/harm-badge.tsx';
import { TextLink } from '../../components/links.tsx';
import { Note } from '../../components/note.tsx';
import { Term } from '../../components/term.tsx';
import { WorstResult } from '../../components/worst-result.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName } from '../../language/words.ts';
import type { Sort } from './filters.ts';

function attributeOf({ attributes, derived }: Sample, name: string): string {
  return String(new Map(Object.entries({ ...derived, ...attributes })).get(name) ?? '–');
}

export function SampleTable({ samples, sort }: { samples: Sample[]; sort: Sort }) {
  const { t, words, format } = useText(messages);
  const attributeName = useAttributeName();
  const valueName = useValueName();
  const [params, change] = useAddress();
  const dimensions = useDimensions().data;

  function sortable(by: 'sampledOn' | 'risk' | 'harm', label: string): Pick<Column<Sample>, 'header' | 'sorted'> {
    const sorted = sort === by ? 'ascending' : sort === `-${by}` ? 'descending' : undefined;
    const Icon = sorted ? { ascending: ArrowUp, descending: ArrowDown }[sorted] : ArrowUpDown;
    const header = (
      <UnstyledButton
        fz="inherit"
        fw="inherit"
        onClick={() => change({ sort: sorted === 'descending' ? by : `-${by}` })}
      >
        {label} <Icon size={11} />
      </UnstyledButton>
    );
    return { header, sorted };
  }
  const hasDoses = useIsLoaded('doses') === true;
  const byHarm = sortable('harm', useMessages(harmMessages).harm);
  const byRisk = sortable('risk', useMessages(terms).risk.name);

  return (
    <DataTable
      label={words.pages.samples}
      rows={samples}
      rowKey={({ id }) => id}
      columns={[
        {
          header: words.sample,
          nowrap: true,
          cell: ({ id }) => <TextLink to={`?${changed(params, { id })}`}>{id}</TextLink>,
        },
        { ...sortable('sampledOn', words.sampledOn), nowrap: true, cell: format.sampledOn },
        ...(dimensions ? leadingAttributes(dimensions) : []).map((name) => ({
          header: attributeName(name),
          cell: (sample: Sample) => valueName(name, attributeOf(sample, name)),
        })),
        { header: t.finding, cell: ({ results }) => <WorstResult results={results} /> },
        {
          header: words.verdict,
          cell: ({ verdict, review }) => (
            <Group gap={4}>
              <VerdictBadge verdict={verdict} />
              {review && <Tag tone="info">{t.review}</Tag>}
            </Group>
          ),
        },
        hasDoses && {
          ...byHarm,
          header: <Term name="harm">{byHarm.header}</Term>,
          nowrap: true,
          cell: ({ harm }) =>
            harm.gap === 'not-found' ? (
              '–'
            ) : (
              <>
                <HarmBadge harm={harm} />
                {harm.status !== 'unknown' && <Note>{harm.analyte}</Note>}
              </>
            ),
        },
        { header: <Term name="level" />, cell: ({ level }) => <LevelBadge level={level} /> },
        {
          ...byRisk,
          header: <Term name="risk">{byRisk.header}</Term>,
          numeric: true,
          cell: ({ risk }) => format.score(risk),
        },
      ]}
    />
  );
}
