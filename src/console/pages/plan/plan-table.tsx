import { Group, Text } from '@mantine/core';
import { Check, Crosshair, Dices, TriangleAlert } from 'lucide-react';
import { messages } from '../../../messages/console/plan.ts';
import { Tag } from '../../components/badges.tsx';
import { Bar } from '../../components/bar.tsx';
import { type Column, DataTable, RowButton } from '../../components/data-table.tsx';
import { Panel } from '../../components/page.tsx';
import { Explained, Term } from '../../components/term.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName, useWords } from '../../language/words.ts';
import type { Item, Plan, StoredPlan } from './request.ts';

type Described = Pick<Item, 'segment'> & Partial<Pick<Item, 'id' | 'attributes'>>;
export type Editable = Described & Partial<Pick<Item, 'random' | 'samples'>>;

interface TableProps {
  plan: Plan | StoredPlan;
  onEdit?: (line: Editable) => void;
}

export const MAX_ROWS = 300;
export const TABLE_HEIGHT = 640;
/** How many of a candidate's own attributes describe it, where the plan has no segments. */
const SHOWN_ATTRIBUTES = 3;

const valuesOf = ({ attributes, segment }: Described) => new Map(Object.entries({ ...attributes, ...segment }));

/** The columns that say what each row is. */
export function useNamingColumns<Row extends Described>(rows: Row[]): (Column<Row> | false)[] {
  const [t, words, attributeName, valueName] = [useMessages(messages), useWords(), useAttributeName(), useValueName()];
  const by = Object.keys(rows[0]?.segment ?? {});
  const names =
    by.length > 0 ? by : [...new Set(rows.flatMap((row) => [...valuesOf(row).keys()]))].slice(0, SHOWN_ATTRIBUTES);
  return [
    rows.some(({ id }) => id) && { header: t.candidate, nowrap: true, cell: ({ id }) => id },
    ...names.map((name) => ({
      header: attributeName(name),
      cell: (row: Row) => valueName(name, valuesOf(row).get(name) ?? words.notGiven),
    })),
  ];
}

export function FirstRows({ count }: { count: number }) {
  const { t, format } = useText(messages);
  return count > MAX_ROWS && <Text c="dimmed">{t.firstRows(MAX_ROWS, format.count(count))}</Text>;
}

function Why({ item: { random, suspect, taken, reason } }: { item: Item }) {
  const t = useMessages(messages);
  return (
    <Group gap={4} miw={200}>
      <Tag {...(random ? { icon: Dices } : { tone: 'info', icon: Crosshair })}>{random ? t.random : t.targeted}</Tag>
      {suspect && (
        <Tag tone="warning" icon={TriangleAlert}>
          {t.suspect}
        </Tag>
      )}
      {taken && (
        <Tag tone="good" icon={Check}>
          {t.taken}
        </Tag>
      )}
      <Text size="xs" w="100%">
        {reason}
      </Text>
    </Group>
  );
}

export function PlanTable({ plan: { items, objective, date, until }, onEdit }: TableProps) {
  const { t, words, format } = useText(messages);
  const rows = items.slice(0, MAX_ROWS);
  const highest = Math.max(...rows.map(({ probability }) => probability));
  const ofCandidates = rows.some(({ id }) => id !== null);
  const small = (text: string) => (
    <Text size="xs" miw={105}>
      {text || '–'}
    </Text>
  );
  const yearOf = (month = '') => month.slice(0, 4);
  const spansYears = yearOf(date) !== yearOf(until);
  /** Where the plan spans years, a line's first month in each names it. */
  const scheduleOf = (months: Item['months']) =>
    months
      .map(({ month, samples }, at) => {
        const namesYear = spansYears && yearOf(month) !== yearOf(months[at - 1]?.month);
        const name = namesYear ? format.month(month) : t.monthNames[Number(month.slice(5)) - 1];
        return `${name} ×${samples}`.replaceAll(' ', '\u00a0');
      })
      .join(' · ');
  return (
    <>
      <DataTable
        label={words.pages.plan}
        rows={rows}
        maxHeight={TABLE_HEIGHT}
        columns={[
          ...useNamingColumns(rows),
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
            header: <Explained {...(objective === 'prevalence' ? t.detectable : t.detection)} />,
            numeric: true,
            cell: (item) => format.percent(objective === 'prevalence' ? item.detectableRate : item.detectionChance),
          },
          { header: <Explained name={t.choice} meaning={t.choiceMeaning} />, cell: (item) => <Why item={item} /> },
          { header: t.analytes, cell: ({ analytes }) => small(analytes.join(' · ')) },
          { header: t.months, cell: ({ months }) => small(scheduleOf(months)) },
          onEdit !== undefined && {
            header: t.change,
            cell: (item) => !item.taken && <RowButton onClick={() => onEdit(item)}>{t.change}</RowButton>,
          },
        ]}
      />
      <FirstRows count={items.length} />
    </>
  );
}

export function LeftOut({ plan: { leftOut, items }, onEdit }: TableProps) {
  const { t, format } = useText(messages);
  const rows = leftOut.slice(0, MAX_ROWS);
  const naming = useNamingColumns(rows);
  if (rows.length === 0) return null;
  return (
    <Panel title={t.leftOut} lead={t.leftOutLead}>
      <DataTable
        label={t.leftOut}
        rows={rows}
        maxHeight={TABLE_HEIGHT / 2}
        columns={[
          ...naming,
          {
            header: <Term name="probability" />,
            numeric: true,
            cell: ({ probability }) => format.percent(probability),
          },
          {
            header: t.lastSampled,
            nowrap: true,
            cell: ({ lastSampled }) => (lastSampled ? format.day(lastSampled) : '–'),
          },
          {
            header: t.record,
            cell: ({ reason }) => (
              <Text size="xs" miw={200}>
                {reason}
              </Text>
            ),
          },
          onEdit !== undefined &&
            items.every(({ id }) => id === null) && {
              header: t.change,
              cell: (row) => <RowButton onClick={() => onEdit(row)}>{t.add}</RowButton>,
            },
        ]}
      />
      <FirstRows count={leftOut.length} />
    </Panel>
  );
}
