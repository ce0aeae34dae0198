import { Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../../messages/console/reading.ts';
import { messages as settingsMessages } from '../../../../messages/console/settings.ts';
import { useGet } from '../../../api/queries.ts';
import { RowButton } from '../../../components/data-table.tsx';
import { FormDialog, typedIn } from '../../../components/form-dialog.tsx';
import { Note } from '../../../components/note.tsx';
import { Panel } from '../../../components/page.tsx';
import { optionsOf } from '../../../components/param-select.tsx';
import { SearchedTable } from '../../../components/searched-table.tsx';
import { Loaded } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { useMay, useProgram } from '../../../session/session.ts';
import { useSaving } from '../program-settings.ts';
import { Rejudged } from '../rejudged.tsx';
import { type Entry, entriesIn, type SettingName, useKinds } from './kinds.tsx';

interface DialogProps {
  /** Undefined for a new one. */
  entry?: Entry;
  removes?: boolean;
  onSave: (patch: object, reason?: string) => Promise<void>;
  onClose: () => void;
}

function SettingDialog({ entry, removes, onSave, onClose }: DialogProps) {
  const { t, words } = useText(messages);
  const { optionalReason, remove } = useMessages(settingsMessages);
  const kinds = useKinds();
  const blankOf = (name: SettingName): Entry => ({ name, value: kinds[name].blank });
  const [{ name, subject = '', value }, setDraft] = useState(entry ?? blankOf('columns'));
  const { keyedBy, rejudges, field } = kinds[name];
  const label = [t.names[name], subject].filter(Boolean).join(' · ');
  const isBlank = value === '' || (Array.isArray(value) && value.length === 0);

  function save(form: FormData) {
    const given = removes ? null : value;
    const key = entry ? subject : subject.trim();
    return onSave({ [name]: keyedBy ? { [key]: given } : given }, typedIn(form, 'reason'));
  }

  return (
    <FormDialog
      title={removes ? t.remove(label) : entry ? label : t.add}
      confirm={removes ? remove : words.save}
      incomplete={!removes && (isBlank || (keyedBy && !subject.trim()))}
      change={save}
      onClose={onClose}
    >
      {!entry && (
        <NativeSelect
          label={t.setting}
          data={optionsOf(t.names)}
          value={name}
          onChange={({ currentTarget }) => setDraft(blankOf(currentTarget.value as SettingName))}
          data-autofocus
        />
      )}
      {!entry && keyedBy && (
        <TextInput
          label={t.subjects[keyedBy]}
          maxLength={200}
          value={subject}
          onChange={({ currentTarget }) => setDraft({ name, subject: currentTarget.value, value })}
        />
      )}
      {!removes && field(value, (edited) => setDraft({ name, subject, value: edited }), subject)}
      {name !== 'limitColumns' && <Note>{rejudges ? t.storedToo : t.laterFiles}</Note>}
      <TextInput name="reason" label={optionalReason} maxLength={2000} />
    </FormDialog>
  );
}

export function ReadingSettings() {
  const t = useMessages(messages);
  const { actions, edit, remove } = useMessages(settingsMessages);
  const kinds = useKinds();
  const isExpert = useMay('expert');
  const name = useProgram();
  const program = useGet('/v1/programs/{name}', { path: { name } });
  const { save, changed } = useSaving();
  const [dialog, open] = useState<Pick<DialogProps, 'entry' | 'removes'>>();
  const shownValue = (entry: Entry) => kinds[entry.name].show(entry.value);

  const addButton = isExpert && (
    <Button variant="default" leftSection={<Plus size={15} />} onClick={() => open({})}>
      {t.add}
    </Button>
  );
  const buttons = (entry: Entry) => (
    <Group gap={4} justify="flex-end">
      <RowButton onClick={() => open({ entry })}>{edit}</RowButton>
      <RowButton onClick={() => open({ entry, removes: true })}>{remove}</RowButton>
    </Group>
  );

  return (
    <Panel title={t.title(name)} lead={t.lead} actions={addButton}>
      <Rejudged changed={changed} />
      <Loaded query={program}>
        {({ settings }) => {
          const entries = entriesIn(settings, kinds);
          if (entries.length === 0) return <Text c="dimmed">{t.none}</Text>;
          return (
            <SearchedTable
              label={t.title(name)}
              rows={entries}
              textOf={(entry) => `${t.names[entry.name]} ${entry.subject ?? ''} ${shownValue(entry)}`}
              columns={[
                { header: t.setting, cell: (entry) => t.names[entry.name] },
                { header: t.subject, cell: ({ subject }) => subject ?? '–' },
                { header: t.value, cell: shownValue },
                isExpert && { header: actions, numeric: true, cell: buttons },
              ]}
            />
          );
        }}
      </Loaded>
      {dialog && <SettingDialog {...dialog} onSave={save} onClose={() => open(undefined)} />}
    </Panel>
  );
}
