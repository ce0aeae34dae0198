import { Text } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import { Tag } from '../../components/badges.tsx';
import { type Column, DataTable } from '../../components/data-table.tsx';
import { Panel } from '../../components/page.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { useAttributeName } from '../../language/words.ts';
import type { Excerpt, SheetExcerpt } from './excerpt.ts';
import { findingNames } from './finding-names.ts';
import { messages } from './messages.ts';
import { type Finding, type Reading, totalOf } from './reading.ts';

/** The kind in the reader's language, where it is a common one, and then the service's own words. */
function Cause({ finding: { code, message, column } }: { finding: Finding }) {
  const names: Partial<Record<string, string>> = useMessages(findingNames);
  return (
    <>
      <Text size="sm" fw={550}>
        {[names[code], column].filter(Boolean).join(' · ')}
      </Text>
      <Text size="xs" c="dimmed" lang="en" miw={260}>
        {message}
      </Text>
    </>
  );
}

const badCell = (text: string) => (
  <Tag tone="bad" icon={CircleAlert}>
    {text}
  </Tag>
);

/** Each error in its own row of the file. Without an excerpt, only the bad cell can be shown. */
function ErrorTable({ label, errors, excerpt }: { label: string; errors: Finding[]; excerpt?: SheetExcerpt }) {
  const t = useMessages(messages);
  const inPlace = excerpt?.headers.map(
    (header, place): Column<Finding> => ({
      header: header || '–',
      nowrap: true,
      cell: ({ row, column, value }) => {
        const text = (row && excerpt.cellsOf(row)?.[place]) || '';
        const named = column === undefined ? -1 : excerpt.placeOf(column);
        return (named === -1 ? text === value : named === place) ? badCell(text || t.empty) : text;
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
        ...(inPlace ?? [{ header: t.cell, cell: ({ value }: Finding) => value && badCell(value) }]),
      ]}
    />
  );
}

export function Errors({ errors, excerpt }: { errors: Finding[]; excerpt: Excerpt }) {
  const t = useMessages(messages);
  const { count } = useFormats();
  // A doubt about a column is shown beside that column's meaning.
  const shown = errors.filter(({ code, column }) => code !== 'needs-mapping' || column === undefined);
  if (shown.length === 0) return null;
  const total = totalOf(errors);
  return (
    <Panel
      title={t.badRows}
      lead={t.badRowsLead + (total > errors.length ? t.listed(count(errors.length), count(total)) : '')}
    >
      {[...new Set(shown.map(({ sheet }) => sheet))].map((name) => {
        const onSheet = shown.filter(({ sheet }) => sheet === name);
        const isInRows = onSheet.some(({ row, code }) => row !== undefined && code !== 'needs-mapping');
        return (
          <div key={name ?? ''}>
            {name !== undefined && <Text fw={600}>{t.sheet(name)}</Text>}
            <ErrorTable label={name ?? t.badRows} errors={onSheet} excerpt={isInRows ? excerpt(name) : undefined} />
          </div>
        );
      })}
    </Panel>
  );
}

export function Warnings({ reading: { warnings, newValues } }: { reading: Reading }) {
  const t = useMessages(messages);
  const { count } = useFormats();
  const attributeName = useAttributeName();
  const kinds = warnings.filter(({ code }, index) => warnings[index - 1]?.code !== code);
  const lookalikes = newValues.flatMap(({ attribute, values }) =>
    values.filter(({ near }) => near.length > 0).map((value) => ({ attribute, ...value })),
  );
  return (
    <>
      {kinds.length > 0 && (
        <Panel title={t.warnings} lead={t.warningsLead}>
          <DataTable
            label={t.warnings}
            rows={kinds}
            columns={[
              {
                header: t.firstAt,
                width: 120,
                cell: ({ sheet, row, pointer }) => [sheet, row ?? pointer].filter(Boolean).join(' · ') || '–',
              },
              { header: t.noted, cell: (finding) => <Cause finding={finding} /> },
              { header: t.times, numeric: true, cell: (finding) => count(finding.count ?? 1) },
            ]}
          />
        </Panel>
      )}
      {lookalikes.length > 0 && (
        <Panel title={t.lookalikes} lead={t.lookalikesLead}>
          <DataTable
            label={t.lookalikes}
            rows={lookalikes}
            maxHeight={260}
            columns={[
              { header: t.column, cell: ({ attribute }) => attributeName(attribute) },
              { header: t.newValue, cell: ({ value }) => value },
              { header: t.looksLike, cell: ({ near }) => near.join(', ') },
            ]}
          />
        </Panel>
      )}
    </>
  );
}
