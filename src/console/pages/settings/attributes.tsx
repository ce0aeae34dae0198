import { NativeSelect, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/settings.ts';
import { DataTable, RowButton } from '../../components/data-table.tsx';
import { FormDialog, typedIn } from '../../components/form-dialog.tsx';
import { Panel } from '../../components/page.tsx';
import { optionsOf } from '../../components/param-select.tsx';
import { useText } from '../../language/text.ts';
import { useAttributeName } from '../../language/words.ts';
import { useMay } from '../../session/session.ts';
import { type Attribute, useSaving } from './program-settings.ts';
import { Rejudged } from './rejudged.tsx';

export function Attributes({ attributes }: { attributes: Attribute[] }) {
  const { t, words, format } = useText(messages);
  const attributeName = useAttributeName();
  const isExpert = useMay('expert');
  const { save, changed } = useSaving();
  const [editing, setEditing] = useState<Attribute>();

  function saveAttribute(form: FormData) {
    const [type, role, observer] = ['type', 'role', 'observer'].map((field) => typedIn(form, field) ?? null);
    const patch = { type, role, observer: observer && observer === 'true' };
    return save({ attributes: { [editing!.name]: patch } }, typedIn(form, 'reason'));
  }

  const automatic = (found?: string | null) => (
    <Text span inherit c="dimmed">
      {found ? `${t.automatic}: ${found}` : t.automatic}
    </Text>
  );
  const choice = (name: 'type' | 'role' | 'observer', labels: Record<string, string>) => (
    <NativeSelect
      name={name}
      label={t[name]}
      description={t[`${name}Hint`]}
      defaultValue={String(editing![name] ?? '')}
      data={optionsOf(labels)}
    />
  );

  return (
    <Panel title={t.attributes} lead={t.attributesLead}>
      <Rejudged changed={changed} />
      {attributes.length === 0 ? (
        <Text c="dimmed">{t.noAttributes}</Text>
      ) : (
        <DataTable
          label={t.attributes}
          rows={attributes}
          rowKey={({ name }) => name}
          columns={[
            { header: t.attribute, cell: ({ name }) => attributeName(name) },
            { header: t.values, numeric: true, cell: ({ found }) => format.count(found?.values) },
            {
              header: t.type,
              cell: ({ type, found }) => (type ? t.types[type] : automatic(found && t.types[found.type])),
            },
            {
              header: t.role,
              cell: ({ role, found }) => (role ? t.roles[role] : automatic(found?.role && t.roles[found.role])),
            },
            {
              header: t.observer,
              cell: ({ observer }) => t.answers[`${observer ?? false}`],
            },
            isExpert && {
              header: t.actions,
              numeric: true,
              cell: (attribute) => <RowButton onClick={() => setEditing(attribute)}>{t.edit}</RowButton>,
            },
          ]}
        />
      )}
      {editing && (
        <FormDialog
          title={attributeName(editing.name)}
          confirm={words.save}
          change={saveAttribute}
          onClose={() => setEditing(undefined)}
        >
          {choice('type', { '': t.automatic, ...t.types })}
          {choice('role', { '': t.automatic, ...t.roles })}
          {choice('observer', { '': t.answers.false, true: t.answers.true })}
          <TextInput name="reason" label={t.optionalReason} maxLength={2000} />
        </FormDialog>
      )}
    </Panel>
  );
}
