import { Button, Group } from '@mantine/core';
import { useEffect, useState } from 'react';
import { messages } from '../../../messages/console/import.ts';
import { meanings } from '../../../messages/console/meanings.ts';
import { useAction } from '../../api/action.ts';
import { answerOf, api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { ColumnTable, mappingPatch, savedFor } from '../../components/column-table.tsx';
import { Panel } from '../../components/page.tsx';
import { Failure } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { Rejudged } from '../settings/rejudged.tsx';
import { Conventions, suggestedConventions } from './conventions.tsx';
import { MeaningField } from './meaning-field.tsx';
import { type ColumnMeaning, examplesOf, type Reading, type ReadingSettings, type SettingsPatch } from './reading.ts';

interface MappingProps {
  reading: Reading;
  onEdited: (hasEdits: boolean) => void;
  onMended: () => void;
}

/** What each column was taken for. An expert's mends become the program's settings, for later files too. */
export function Mapping({ reading, onEdited, onMended }: MappingProps) {
  const t = useMessages(messages);
  const { names } = useMessages(meanings);
  const mayMend = useMay('expert');
  const path = { name: useProgram() };
  const program = useGet('/v1/programs/{name}', { path });
  const saved: ReadingSettings = program.data?.settings ?? {};
  const [edits, setEdits] = useState(new Map<string, ColumnMeaning>());
  const [conventions, setConventions] = useState<ReadingSettings>({});
  const hasEdits = edits.size > 0 || Object.keys(conventions).length > 0;
  useEffect(() => {
    onEdited(hasEdits);
    return () => onEdited(false);
  }, [hasEdits, onEdited]);

  const suggested = new Map(Object.entries((mayMend && reading.suggestedColumns) || {}) as [string, ColumnMeaning][]);
  const pending = new Map([...suggested, ...edits]);
  const pendingConventions = { ...suggestedConventions(reading), ...conventions };
  const discard = () => {
    setEdits(new Map());
    setConventions({});
  };
  const save = useAction(
    async () => {
      const body = { ...pendingConventions, columns: mappingPatch(saved.columns, pending) } as SettingsPatch;
      const { changed } = await answerOf(api.PUT('/v1/programs/{name}', { params: { path }, body }));
      await program.refetch();
      return changed;
    },
    {
      onSuccess: () => {
        discard();
        onMended();
        scrollTo(0, 0);
      },
    },
  );

  return (
    <Panel title={t.mapping} lead={mayMend ? t.mappingLead : t.askExpert}>
      <ColumnTable
        columns={reading.columns}
        errors={reading.errors}
        suggested={suggested}
        edited={edits}
        examplesOf={({ header }) => examplesOf(reading, header)}
        fieldOf={({ header, meaning }, isInDoubt) =>
          mayMend ? (
            <MeaningField
              header={header}
              meaning={pending.get(header) ?? (isInDoubt ? '' : (savedFor(saved.columns, header)?.[1] ?? meaning))}
              onChange={(edit) => setEdits(new Map(edits).set(header, edit))}
            />
          ) : (
            !isInDoubt && names[meaning]
          )
        }
      />
      {mayMend && (
        <>
          <Conventions reading={reading} saved={saved} edits={pendingConventions} onChange={setConventions} />
          <Failure error={save.error} />
          {Boolean(save.data?.samples) && <Rejudged changed={save.data} />}
          <Group justify="flex-end" gap="xs">
            {hasEdits && (
              <Button variant="default" onClick={discard}>
                {t.discard}
              </Button>
            )}
            <Button disabled={!hasEdits && suggested.size === 0} loading={save.isPending} onClick={() => save.mutate()}>
              {t.saveMapping}
            </Button>
          </Group>
        </>
      )}
    </Panel>
  );
}
