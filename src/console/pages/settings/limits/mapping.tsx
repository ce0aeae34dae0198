import { Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { CircleHelp } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../../messages/console/limits.ts';
import { headerKey } from '../../../../text/names.ts';
import { api } from '../../../api/client.ts';
import { useGet } from '../../../api/queries.ts';
import type { Body } from '../../../api/types.ts';
import { Tag } from '../../../components/badges.tsx';
import { DataTable } from '../../../components/data-table.tsx';
import { Panel } from '../../../components/page.tsx';
import { Failure } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useProgram } from '../../../session/session.ts';
import type { Defaults, LimitsAnswer } from './upload.ts';

type Meaning = string | { analyte?: string; food?: string };
type Mapped = Record<string, Meaning>;

const DEFAULTS = ['unit', 'analyte', 'food'] as const;

const choiceOf = (meaning: Meaning) =>
  typeof meaning === 'string' ? meaning : meaning.analyte ? 'ofAnalyte' : meaning.food ? 'ofFood' : 'limit';
const meaningOf = (choice: string, header: string): Meaning =>
  choice === 'ofAnalyte' ? { analyte: header } : choice === 'ofFood' ? { food: header } : choice;

interface MappingProps {
  answer: LimitsAnswer;
  defaults: Defaults;
  onEdited: () => void;
  onApplied: (defaults: Defaults) => void;
}

/** What each column is read as, and values for what the file leaves out. */
export function Mapping({ answer, defaults, onEdited, onApplied }: MappingProps) {
  const t = useMessages(messages);
  const path = { name: useProgram() };
  const program = useGet('/v1/programs/{name}', { path });
  const saved = (program.data?.settings as { limitColumns?: Mapped } | undefined)?.limitColumns ?? {};
  const savedAs = (header: string) => Object.keys(saved).find((name) => headerKey(name) === headerKey(header));
  const [edits, setEdits] = useState(new Map<string, Meaning>());
  const [typed, setTyped] = useState(defaults);
  const suggested = new Map(Object.entries((answer.suggestedColumns ?? {}) as Mapped));
  const pending = new Map([...suggested, ...edits]);
  const apply = useMutation({
    mutationFn: async () => {
      if (pending.size === 0) return;
      const limitColumns = Object.fromEntries([...pending].map(([header, to]) => [savedAs(header) ?? header, to]));
      const body = { limitColumns } as Body<'/v1/programs/{name}', 'put'>;
      await api.PUT('/v1/programs/{name}', { params: { path }, body });
      await program.refetch();
    },
    onSuccess: () => {
      setEdits(new Map());
      onApplied(typed);
      scrollTo(0, 0);
    },
  });
  // A mapping goes by the header, whichever sheets have it.
  const rows = [...new Map(answer.columns.toReversed().map((column) => [column.header, column])).values()].reverse();

  function meaningField({ header, meaning }: LimitsAnswer['columns'][number]) {
    const isAsked = answer.errors.some(({ code, column }) => code === 'needs-mapping' && column === header);
    const chosen = pending.get(header) ?? (isAsked ? '' : meaning);
    return (
      <Group gap={6}>
        <NativeSelect
          size="xs"
          w={250}
          aria-label={t.meaningOf(header)}
          value={choiceOf(chosen)}
          data={[
            ...(chosen === '' ? [{ value: '', label: t.choose }] : []),
            ...Object.entries(t.meanings).map(([value, label]) => ({ value, label })),
          ]}
          onChange={({ currentTarget }) => {
            setEdits(new Map(edits).set(header, meaningOf(currentTarget.value, header)));
            onEdited();
          }}
        />
        {isAsked && !edits.has(header) && (
          <Tag tone="caution" icon={CircleHelp}>
            {suggested.has(header) ? t.suggested : t.unclear}
          </Tag>
        )}
      </Group>
    );
  }

  return (
    <Panel title={t.mapping} lead={t.mappingLead}>
      {rows.length > 0 && (
        <DataTable
          label={t.mapping}
          rows={rows}
          rowKey={({ header }) => header}
          columns={[
            { header: t.column, width: '22%', cell: ({ header }) => <b>{header}</b> },
            {
              header: t.examples,
              cell: ({ examples }) => (
                <Text size="xs" c="dimmed" lineClamp={2}>
                  {examples.join(' · ')}
                </Text>
              ),
            },
            { header: t.readAs, width: '40%', cell: meaningField },
          ]}
        />
      )}
      <Failure error={apply.error} />
      <Group justify="space-between" align="flex-end" gap="xs">
        <Group gap="xs">
          {DEFAULTS.map((field) => (
            <TextInput
              key={field}
              size="xs"
              maxLength={200}
              label={t.wholeTable(t.meanings[field])}
              value={typed[`defaults.${field}`] ?? ''}
              onChange={({ currentTarget }) => {
                setTyped({ ...typed, [`defaults.${field}`]: currentTarget.value || undefined });
                onEdited();
              }}
            />
          ))}
        </Group>
        <Button
          disabled={pending.size === 0 && typed === defaults}
          loading={apply.isPending}
          onClick={() => apply.mutate()}
        >
          {t.apply}
        </Button>
      </Group>
    </Panel>
  );
}
