import { Button, Group, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../../messages/console/limits.ts';
import { useAction } from '../../../api/action.ts';
import { api } from '../../../api/client.ts';
import { useGet } from '../../../api/queries.ts';
import type { Body } from '../../../api/types.ts';
import { ColumnTable, mappingPatch } from '../../../components/column-table.tsx';
import { Panel } from '../../../components/page.tsx';
import { Failure } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useProgram } from '../../../session/session.ts';
import { type LimitMeaning, LimitMeaningField } from './meaning-field.tsx';
import type { Defaults, LimitsAnswer } from './upload.ts';

type Mapped = Record<string, LimitMeaning>;

const DEFAULTS = ['unit', 'analyte', 'food'] as const;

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
  const [edits, setEdits] = useState(new Map<string, LimitMeaning>());
  const [typed, setTyped] = useState(defaults);
  const suggested = new Map(Object.entries((answer.suggestedColumns ?? {}) as Mapped));
  const pending = new Map([...suggested, ...edits]);
  const apply = useAction(
    async () => {
      if (pending.size === 0) return;
      const body = { limitColumns: mappingPatch(saved, pending) } as Body<'/v1/programs/{name}', 'put'>;
      await api.PUT('/v1/programs/{name}', { params: { path }, body });
      await program.refetch();
    },
    {
      onSuccess: () => {
        setEdits(new Map());
        onApplied(typed);
        scrollTo(0, 0);
      },
    },
  );

  return (
    <Panel title={t.mapping} lead={t.mappingLead}>
      <ColumnTable
        columns={answer.columns}
        errors={answer.errors}
        suggested={suggested}
        edited={edits}
        examplesOf={({ examples }) => examples}
        fieldOf={({ header, meaning }, isInDoubt) => (
          <LimitMeaningField
            header={header}
            meaning={pending.get(header) ?? (isInDoubt ? '' : meaning)}
            onChange={(edit) => {
              setEdits(new Map(edits).set(header, edit));
              onEdited();
            }}
          />
        )}
      />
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
