import { Group, Text } from '@mantine/core';
import { Crosshair, Dices, TriangleAlert } from 'lucide-react';
import { messages } from '../../../messages/console/plan.ts';
import { Tag } from '../../components/badges.tsx';
import { Bar } from '../../components/bar.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Explained, Term } from '../../components/term.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName } from '../../language/words.ts';
import type { Plan } from './request.ts';

type Item = Plan['items'][number];

const MAX_ROWS = 300;
/** How many of a candidate's own attributes describe it, where the plan has no segments. */
const SHOWN_ATTRIBUTES = 3;

const valuesOf = ({ attributes, segment }: Item) => new Map(Object.entries({ ...attributes, ...segment }));

function columnNames(items: Item[]): string[] {
  const by = Object.keys(items[0]?.segment ?? {});
  return by.length > 0
    ? by
    : [...new Set(items.flatMap((item) => [...valuesOf(item).keys()]))].slice(0, SHOWN_ATTRIBUTES);
}

function Choice({ item: { random, suspect } }: { item: Item }) {
  const t = useMessages(messages);
  return (
    <Group gap={4}>
      {random ? (
        <Tag icon={Dices}>{t.random}</Tag>
      ) : (
        <Tag tone="info" icon={Crosshair}>
          {t.targeted}
        </Tag>
      )}
      {suspect && (
        <Tag tone="warning" icon={TriangleAlert}>
          {t.suspect}
        </Tag>
      )}
    </Group>
  );
}

export function PlanTable({ items }: { items: Item[] }) {
  const { t, words, format } = useText(messages);
  const attributeName = useAttributeName();
  const valueName = useValueName();
  const rows = items.slice(0, MAX_ROWS);
  const highest = Math.max(...rows.map(({ probability }) => probability));
  const ofCandidates = rows.some(({ id }) => id !== null);
  return (
    <>
      <DataTable
        label={words.pages.plan}
        rows={rows}
        columns={[
          ofCandidates && { header: t.candidate, nowrap: true, cell: ({ id }) => id },
          ...columnNames(rows).map((name) => ({
            header: attributeName(name),
            cell: (item: Item) => valueName(name, valuesOf(item).get(name) ?? words.notGiven),
          })),
          !ofCandidates && { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
          {
            header: <Term name="probability" />,
            numeric: true,
            cell: ({ probability }) => (
              <>
                {format.percent(probability)}
                <Bar thin to={probability / highest} />
              </>
            ),
          },
          !ofCandidates && {
            header: t.expected,
            numeric: true,
            cell: ({ expectedFailures }) => format.decimal(expectedFailures),
          },
          {
            header: <Explained name={t.choice} meaning={t.choiceMeaning} />,
            cell: (item) => <Choice item={item} />,
          },
          { header: t.analytes, cell: ({ analytes }) => analytes.join(' · ') || '–' },
        ]}
      />
      {items.length > MAX_ROWS && <Text c="dimmed">{t.firstRows(MAX_ROWS, format.count(items.length))}</Text>}
    </>
  );
}
