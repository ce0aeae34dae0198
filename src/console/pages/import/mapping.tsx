import { Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { CircleHelp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { messages } from '../../../messages/console/import.ts';
import { meanings } from '../../../messages/console/meanings.ts';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { Tag } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Panel } from '../../components/page.tsx';
import { Failure } from '../../components/states.tsx';
import { Explanation } from '../../components/term.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { Conventions, suggestedConventions } from './conventions.tsx';
import type { Excerpt } from './excerpt.ts';
import { MeaningField } from './meaning-field.tsx';
import { type ColumnMeaning, headerKey, type Reading, type ReadingSettings, type SettingsPatch } from './reading.ts';

interface MappingProps {
  reading: Reading;
  excerpt: Excerpt;
  onEdited: (hasEdits: boolean) => void;
  onMended: () => void;
}

/** What each column was taken for. An expert's mends become the program's settings, for later files too. */
export function Mapping({ reading, excerpt, onEdited, onMended }: MappingProps) {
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
      // An empty choice removes the setting.
      const others = Object.fromEntries(
        Object.entries(pendingConventions).map(([name, value]) => [name, value || null]),
      );
      await api.PUT('/v1/programs/{name}', { params: { path }, body: { ...others, columns } as SettingsPatch });
      await program.refetch();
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
              cell: ({ header, sheet }) => (
                <Text size="xs" c="dimmed" lineClamp={2}>
                  {excerpt(sheet)?.examplesOf(header).join(' · ')}
                </Text>
              ),
            },
            {
              header: t.readAs,
              width: '48%',
              cell: ({ header, meaning }) => {
                const doubt = doubtOf(header);
                return (
                  <Group gap={6}>
                    {mayMend ? (
                      <MeaningField
                        header={header}
                        meaning={pending.get(header) ?? savedFor(header)?.[1] ?? meaning}
                        onChange={(edit) => setEdits(new Map(edits).set(header, edit))}
                      />
                    ) : (
                      wordFor(names, meaning)
                    )}
                    {doubt && !edits.has(header) && (
                      <Tag tone="caution" icon={CircleHelp}>
                        {mayMend && suggested.has(header) ? t.suggested : t.unclear}
                        <Explanation name={header} meaning={doubt.message} />
                      </Tag>
                    )}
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
