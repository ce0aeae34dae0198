import { Group } from '@mantine/core';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from '../../messages/console/import.ts';
import { headerKey } from '../../text/names.ts';
import { useMessages } from '../language/language.ts';
import { Tag } from './badges.tsx';
import { DataTable } from './data-table.tsx';
import type { Finding } from './findings.tsx';
import { Note } from './note.tsx';

/** The saved mapping of a header, under the spelling that it was saved with. */
export const savedFor = <Meaning,>(saved: Record<string, Meaning> | undefined, header: string) =>
  Object.entries(saved ?? {}).find(([name]) => headerKey(name) === headerKey(header));

/** A patch must spell a header as the settings do. */
export const mappingPatch = <Meaning,>(saved: Record<string, Meaning> | undefined, edits: Map<string, Meaning>) =>
  Object.fromEntries([...edits].map(([header, meaning]) => [savedFor(saved, header)?.[0] ?? header, meaning]));

interface ColumnTableProps<Column> {
  columns: Column[];
  errors: Finding[];
  /** The headers whose meanings the service guessed, and those that the user has chosen. */
  suggested: Map<string, unknown>;
  edited: Map<string, unknown>;
  examplesOf: (column: Column) => string[];
  fieldOf: (column: Column, isInDoubt: boolean) => ReactNode;
}

/** A file's columns, each with what it is read as, and why that is in doubt. */
export function ColumnTable<Column extends { header: string }>(props: ColumnTableProps<Column>) {
  const { columns, errors, suggested, edited, examplesOf, fieldOf } = props;
  const t = useMessages(messages);
  // A mapping goes by the header, whichever sheets have it.
  const rows = columns.filter(({ header }, index) => columns.findIndex((other) => other.header === header) === index);
  if (rows.length === 0) return null;

  function meaningOf(column: Column) {
    const { header } = column;
    const isOpen = !edited.has(header);
    const doubt = isOpen && errors.find((error) => error.code === 'needs-mapping' && error.column === header);
    return (
      <Group gap={6}>
        {fieldOf(column, Boolean(doubt))}
        {(doubt || (isOpen && suggested.has(header))) && (
          <Tag tone="caution" icon={CircleHelp}>
            {suggested.has(header) ? t.suggested : t.unclear}
          </Tag>
        )}
        {doubt && <Note w="100%">{doubt.message}</Note>}
      </Group>
    );
  }

  return (
    <DataTable
      label={t.mapping}
      rows={rows}
      rowKey={({ header }) => header}
      columns={[
        {
          header: t.column,
          cell: (column) => (
            <>
              <b>{column.header}</b>
              <Note lineClamp={2} style={{ overflowWrap: 'anywhere' }}>
                {examplesOf(column).join(' · ')}
              </Note>
            </>
          ),
        },
        { header: t.readAs, width: '50%', cell: meaningOf },
      ]}
    />
  );
}
