import { Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { CircleHelp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { messages } from '../../../messages/console/import.ts';
import { meanings } from '../../../messages/console/meanings.ts';
import { headerKey } from '../../../text/names.ts';
import { answerOf, api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { Tag } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Note } from '../../components/note.tsx';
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

  const suggested = new Map(Object.entries(reading.suggestedColumns ?? {}) as [string, ColumnMeaning][]);
  const pending = new Map([...suggested, ...edits]);
  const pendingConventions = { ...suggestedConventions(reading), ...conventions };
  const savedFor = (header: string) =>
    Object.entries(saved.columns ?? {}).find(([name]) => headerKey(name) === headerKey(header));
  const doubtOf = (header: string) =>
    reading.errors.find(({ code, column }) => code === 'needs-mapping' && column === header);
  const discard = () => {
    setEdits(new Map());
    setConventions({});
  };
  const save = useMutation({
    mutationFn: async () => {
      const columns = Object.fromEntries(
        [...pending].map(([header, meaning]) => [savedFor(header)?.[0] ?? header, meaning]),
      );
      const body = { ...pendingConventions, columns } as SettingsPatch;
      const { changed } = await answerOf(api.PUT('/v1/programs/{name}', { params: { path }, body }));
      await program.refetch();
      return changed;
    },
    onSuccess: () => {
      discard();
      onMended();
      scrollTo(0, 0);
    },
  });
  // A mapping goes by the header, whichever sheets have it.
  const rows = reading.columns.filter(
    ({ header }, index, all) => all.findIndex((other) => other.header === header) === index,
  );

  return (
    <Panel title={t.mapping} lead={mayMend ? t.mappingLead : t.askExpert}>
      {rows.length > 0 && (
        <DataTable
          label={t.mapping}
          rows={rows}
          rowKey={({ header }) => header}
          columns={[
            { header: t.column, width: '20%', cell: ({ header }) => <b>{header}</b> },
            {
              header: t.examples,
              cell: ({ header }) => <Note lineClamp={2}>{examplesOf(reading, header).join(' · ')}</Note>,
            },
            {
              header: t.readAs,
              width: '48%',
              cell: ({ header, meaning }) => {
                const doubt = !edits.has(header) && doubtOf(header);
                return (
                  <Group gap={6}>
                    {mayMend ? (
                      <MeaningField
                        header={header}
                        meaning={pending.get(header) ?? (doubt ? '' : (savedFor(header)?.[1] ?? meaning))}
                        onChange={(edit) => setEdits(new Map(edits).set(header, edit))}
                      />
                    ) : (
                      !doubt && names[meaning]
                    )}
                    {(doubt || (suggested.has(header) && !edits.has(header))) && (
                      <Tag tone="caution" icon={CircleHelp}>
                        {mayMend && suggested.has(header) ? t.suggested : t.unclear}
                      </Tag>
                    )}
                    {doubt && <Note w="100%">{doubt.message}</Note>}
                  </Group>
                );
              },
            },
          ]}
        />
      )}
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
