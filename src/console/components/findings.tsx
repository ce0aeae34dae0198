import { Text } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { findingNames } from '../../messages/console/finding-names.ts';
import { messages } from '../../messages/console/import.ts';
import type { Answer } from '../api/types.ts';
import { useFormats } from '../language/formats.ts';
import { useMessages } from '../language/language.ts';
import { Tag } from './badges.tsx';
import { type Column, DataTable } from './data-table.tsx';
import { Panel } from './page.tsx';

type Reading = Answer<'/v1/programs/{name}/batches', 'post', 200>;
export type Finding = Reading['errors'][number];
type SheetExcerpt = NonNullable<Reading['excerpt']>[number];

/** Only the first findings of each kind are listed, and each of those carries the kind's count. */
export function totalOf(findings: Finding[]): number {
  const counts = new Map(findings.map(({ code, count = 1 }) => [code, count]));
  return [...counts.values()].reduce((sum, count) => sum + count, 0);
}

/** The kind of finding, and then the service's sentence. */
function Cause({ finding: { code, message, column } }: { finding: Finding }) {
  const names: Partial<Record<string, string>> = useMessages(findingNames);
  return (
    <>
      <Text size="sm" fw={550}>
        {[names[code], column].filter(Boolean).join(' · ')}
      </Text>
      <Text size="xs" c="dimmed" miw={{ base: 170, sm: 260 }}>
        {message}
      </Text>
    </>
  );
}

const isInRow = ({ code, row, pointer }: Finding) => code !== 'needs-mapping' && (row ?? pointer) !== undefined;

const badCell = (text: string) => (
  <Tag tone="bad" icon={CircleAlert}>
    {text}
  </Tag>
);

/** Each error in its own row of the file. Without an excerpt, only the bad cell can be shown. */
export function ErrorTable({ label, errors, excerpt }: { label: string; errors: Finding[]; excerpt?: SheetExcerpt }) {
  const t = useMessages(messages);
  const inPlace = excerpt?.columns.map(
    ({ header }, place): Column<Finding> => ({
      header,
      nowrap: true,
      cell: ({ row, column }) => {
        const text = excerpt.rows.find((shown) => shown.row === row)?.cells[place] ?? '';
        return column === header ? badCell(text || t.empty) : text;
      },
    }),
  );
  return (
    <DataTable
      label={label}
      maxHeight={420}
      rows={errors.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))}
      columns={[
        { header: t.row, nowrap: true, width: 50, cell: ({ row, pointer }) => row ?? pointer ?? '–' },
        { header: t.wrong, cell: (finding) => <Cause finding={finding} /> },
        ...(inPlace ?? [
          errors.some(({ value }) => value) && {
            header: t.cell,
            cell: ({ value }: Finding) => value && badCell(value),
          },
        ]),
      ]}
    />
  );
}

interface ErrorsProps {
  errors: Finding[];
  excerpt?: SheetExcerpt[];
  /** What an error in a row costs. */
  lead: string;
  actions?: ReactNode;
}

export function Errors({ errors, excerpt, lead, actions }: ErrorsProps) {
  const t = useMessages(messages);
  const { count } = useFormats();
  // A doubt about a column is shown beside that column's meaning.
  const shown = errors.filter(({ code, column }) => code !== 'needs-mapping' || column === undefined);
  if (shown.length === 0) return null;
  const total = totalOf(errors);
  return (
    <Panel
      title={t.badRows}
      lead={shown.some(isInRow) && lead + (total > errors.length ? t.listed(count(errors.length), count(total)) : '')}
      actions={actions}
    >
      {[...new Set(shown.map(({ sheet }) => sheet))].map((name) => {
        const onSheet = shown.filter(({ sheet }) => sheet === name);
        return (
          <div key={name ?? ''}>
            {name !== undefined && <Text fw={600}>{t.sheet(name)}</Text>}
            <ErrorTable
              label={name ?? t.badRows}
              errors={onSheet}
              excerpt={onSheet.some(isInRow) ? excerpt?.find(({ sheet }) => sheet === name) : undefined}
            />
          </div>
        );
      })}
    </Panel>
  );
}

/** The first of each kind, with the others that are listed folded beneath it. */
export function Warnings({ warnings }: { warnings: Finding[] }) {
  const t = useMessages(messages);
  const { count } = useFormats();
  if (warnings.length === 0) return null;
  const placeOf = ({ sheet, row, pointer }: Finding) =>
    [sheet, row ? t.inRow(row) : pointer].filter(Boolean).join(' · ') || '–';
  const kinds = [...new Set(warnings.map(({ code }) => code))].map((kind) => {
    const [first, ...others] = warnings.filter(({ code }) => code === kind);
    return { first: first!, others };
  });
  return (
    <Panel title={t.warnings} lead={t.warningsLead}>
      <DataTable
        label={t.warnings}
        rows={kinds}
        columns={[
          { header: t.firstAt, width: '18%', cell: ({ first }) => placeOf(first) },
          {
            header: t.noted,
            cell: ({ first, others }) => (
              <>
                <Cause finding={first} />
                {others.length > 0 && (
                  <details>
                    <summary>{t.nextOnes(count(others.length))}</summary>
                    {others.map((other) => (
                      <Text key={placeOf(other) + other.column + other.message} size="xs" c="dimmed">
                        {placeOf(other)}: {other.message}
                      </Text>
                    ))}
                  </details>
                )}
              </>
            ),
          },
          { header: t.times, numeric: true, cell: ({ first }) => count(first.count ?? 1) },
        ]}
      />
    </Panel>
  );
}
