import { Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../messages/console/settings.ts';
import { RowButton } from '../../components/data-table.tsx';
import { FormDialog, typedIn } from '../../components/form-dialog.tsx';
import { Panel } from '../../components/page.tsx';
import { SearchedTable } from '../../components/searched-table.tsx';
import { useText } from '../../language/text.ts';
import { useAttributeName } from '../../language/words.ts';
import { useMay } from '../../session/session.ts';
import { type Attribute, type Settings, useSaving } from './program-settings.ts';
import { Rejudged } from './rejudged.tsx';

export function Aliases({ settings, attributes }: { settings: Settings; attributes: Attribute[] }) {
  const { t, words } = useText(messages);
  const attributeName = useAttributeName();
  const isExpert = useMay('expert');
  const { save, changed } = useSaving();
  const [adding, dialog] = useDisclosure();

  // Each kind of name that can have aliases, and where in the settings they go.
  const kinds = [
    ...attributes.map(({ name, aliases }) => ({
      label: attributeName(name),
      aliases,
      patch: (aliases: object): object => ({ attributes: { [name]: { aliases } } }),
    })),
    { label: words.analyte, aliases: settings.analyteAliases, patch: (analyteAliases: object) => ({ analyteAliases }) },
    { label: t.unit, aliases: settings.units, patch: (units: object) => ({ units }) },
  ];
  const rows = kinds.flatMap((kind) =>
    Object.entries(kind.aliases ?? {}).map(([spelling, means]) => ({ kind, spelling, means })),
  );
  const [editing, setEditing] = useState<(typeof rows)[number]>();
  const [removing, setRemoving] = useState<(typeof rows)[number]>();

  function add(form: FormData) {
    const alias = { [typedIn(form, 'spelling')!]: typedIn(form, 'means') };
    return save(kinds[Number(form.get('kind'))]!.patch(alias), typedIn(form, 'reason'));
  }

  const reason = <TextInput name="reason" label={t.optionalReason} maxLength={2000} />;
  const means = (now?: string) => (
    <TextInput name="means" label={t.means} defaultValue={now} pattern=".*\S.*" maxLength={200} required />
  );
  const addButton = isExpert && (
    <Button variant="default" leftSection={<Plus size={15} />} onClick={dialog.open}>
      {t.addAlias}
    </Button>
  );

  return (
    <Panel title={t.aliases} lead={t.aliasesLead} actions={addButton}>
      <Rejudged changed={changed} />
      {rows.length === 0 ? (
        <Text c="dimmed">{t.noAliases}</Text>
      ) : (
        <SearchedTable
          label={t.aliases}
          rows={rows}
          textOf={({ kind, spelling, means }) => `${kind.label} ${spelling} ${means}`}
          columns={[
            { header: t.aliasOf, cell: ({ kind }) => kind.label },
            { header: t.spelling, cell: ({ spelling }) => spelling },
            { header: t.means, cell: ({ means }) => means },
            isExpert && {
              header: t.actions,
              numeric: true,
              cell: (row) => (
                <Group gap={4} justify="flex-end">
                  <RowButton onClick={() => setEditing(row)}>{t.edit}</RowButton>
                  <RowButton onClick={() => setRemoving(row)}>{t.remove}</RowButton>
                </Group>
              ),
            },
          ]}
        />
      )}
      {adding && (
        <FormDialog title={t.addAlias} confirm={words.save} change={add} onClose={dialog.close}>
          <NativeSelect
            name="kind"
            label={t.aliasOf}
            data={kinds.map(({ label }, place) => ({ value: String(place), label }))}
            data-autofocus
          />
          <TextInput name="spelling" label={t.spelling} pattern=".*\S.*" maxLength={200} required />
          {means()}
          {reason}
        </FormDialog>
      )}
      {editing && (
        <FormDialog
          title={editing.spelling}
          confirm={words.save}
          change={(form) =>
            save(editing.kind.patch({ [editing.spelling]: typedIn(form, 'means') }), typedIn(form, 'reason'))
          }
          onClose={() => setEditing(undefined)}
        >
          {means(editing.means)}
          {reason}
        </FormDialog>
      )}
      {removing && (
        <FormDialog
          title={t.removeAlias(removing.spelling)}
          confirm={t.remove}
          change={(form) => save(removing.kind.patch({ [removing.spelling]: null }), typedIn(form, 'reason'))}
          onClose={() => setRemoving(undefined)}
        >
          {reason}
        </FormDialog>
      )}
    </Panel>
  );
}
