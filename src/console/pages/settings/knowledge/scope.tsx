import { Button, Group, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../../messages/console/knowledge.ts';
import { messages as settingsMessages } from '../../../../messages/console/settings.ts';
import { addressOf } from '../../../api/files.ts';
import { useWholeList } from '../../../api/whole-list.ts';
import { DataTable, RowButton } from '../../../components/data-table.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { Note } from '../../../components/note.tsx';
import { Panel } from '../../../components/page.tsx';
import { Loaded } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { useValueName } from '../../../language/value-names.ts';
import { useAttributeName } from '../../../language/words.ts';
import { useMay, useProgram } from '../../../session/session.ts';
import { useSaving } from '../program-settings.ts';
import { EVERY_ANALYTE, type Method, MethodDialog } from './method-dialog.tsx';

const MOST_NAMES = 5;

function useMethodWording() {
  const { t, format } = useText(messages);
  const [attributeName, valueName] = [useAttributeName(), useValueName()];

  function listed(names: string[]) {
    const shown = names.slice(0, MOST_NAMES).join(t.separator);
    return names.length > MOST_NAMES ? t.andMore(shown, names.length - MOST_NAMES) : shown;
  }

  function samplesOf({ attributes, from, to }: Method) {
    const conditions = Object.entries<string[]>(attributes).map(
      ([name, values]) => `${attributeName(name)}: ${listed(values.map((value) => valueName(name, value)))}`,
    );
    const dates = [from && `${t.from} ${format.day(from)}`, to && `${t.to} ${format.day(to)}`];
    return [...conditions, ...dates].filter(Boolean).join(' · ') || t.allSamples;
  }

  return {
    analytes: ({ analytes, unmatchedAnalytes: unmatched }: Method) => (
      <>
        {analytes.includes(EVERY_ANALYTE) ? t.everyAnalyte : listed(analytes)}
        {unmatched.length > 0 && <Note>{t.neverFound(listed(unmatched))}</Note>}
      </>
    ),
    usedOn: (method: Method) => (
      <>
        {samplesOf(method)}
        {method.unmatchedValues.length > 0 && <Note>{t.noSuchValues(listed(method.unmatchedValues))}</Note>}
      </>
    ),
  };
}

export function Scope() {
  const { t, words, format } = useText(messages);
  const { actions, edit, remove } = useMessages(settingsMessages);
  const wording = useMethodWording();
  const isExpert = useMay('expert');
  const { save } = useSaving();
  const path = { name: useProgram() };
  const methods = useWholeList('/v1/programs/{name}/scope', { path });
  const [editing, setEditing] = useState<{ method?: Method }>();
  const [removing, setRemoving] = useState<Method>();

  const addButton = isExpert && (
    <Button variant="default" leftSection={<Plus size={15} />} onClick={() => setEditing({})}>
      {t.addMethod}
    </Button>
  );
  const buttons = (method: Method) => (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      <RowButton onClick={() => setEditing({ method })}>{edit}</RowButton>
      <RowButton onClick={() => setRemoving(method)}>{remove}</RowButton>
    </Group>
  );

  return (
    <Panel
      title={t.scope}
      lead={t.scopeLead}
      actions={
        <>
          {addButton}
          {Boolean(methods.data?.items.length) && (
            <Downloads address={addressOf('/v1/programs/{name}/scope', { path })} />
          )}
        </>
      }
    >
      <Loaded query={methods}>
        {({ items }) =>
          items.length === 0 ? (
            <Text c="dimmed">{t.noMethods}</Text>
          ) : (
            <DataTable
              label={t.scope}
              rows={items}
              rowKey={({ name }) => name}
              columns={[
                { header: t.method, cell: ({ name }) => name },
                { header: t.analytes, cell: wording.analytes },
                { header: t.usedOn, cell: wording.usedOn },
                { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
                isExpert && { header: actions, numeric: true, cell: buttons },
              ]}
            />
          )
        }
      </Loaded>
      {editing && (
        <MethodDialog
          method={editing.method}
          taken={methods.data?.items.map(({ name }) => name) ?? []}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <FormDialog
          title={t.removeMethod(removing.name)}
          confirm={remove}
          change={() => save({ scope: { [removing.name]: null } })}
          onClose={() => setRemoving(undefined)}
        >
          <Text>{wording.analytes({ ...removing, unmatchedAnalytes: [] })}</Text>
        </FormDialog>
      )}
    </Panel>
  );
}
