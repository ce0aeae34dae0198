import { Button, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { messages } from '../../../messages/console/cases.ts';
import { api } from '../../api/client.ts';
import { DataTable } from '../../components/data-table.tsx';
import { FormDialog, typedIn } from '../../components/form-dialog.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { optionsOf } from '../../components/param-select.tsx';
import { useText } from '../../language/text.ts';
import { CASE, type Case, type PartProps, useCasePart } from './case.ts';
import { Remove } from './controls.tsx';

/** Swedish writes a date as ISO does. */
const localToday = () => new Date().toLocaleDateString('sv');

export function Actions(props: PartProps) {
  const { t, format } = useText(messages);
  const { path, mayChange } = useCasePart(props);
  const [isAdding, dialog] = useDisclosure();
  const { actions } = props.found;

  function add(form: FormData) {
    const code = form.get('code') as Case['actionCodes'][number];
    const body = { code, takenOn: typedIn(form, 'takenOn'), note: typedIn(form, 'note') };
    return api.POST(`${CASE}/actions`, { params: { path }, body });
  }
  const remove = (action: string) => (reason: string) =>
    api.DELETE(`${CASE}/actions/{action}`, { params: { path: { ...path, action }, query: { reason } } });
  const button = mayChange && (
    <Button variant="default" size="xs" onClick={dialog.open}>
      {t.recordAction}
    </Button>
  );
  return (
    <Panel title={t.actions} lead={actions.length === 0 && t.nothingYet} actions={button}>
      {actions.length > 0 && (
        <DataTable
          label={t.actions}
          rows={actions}
          rowKey={({ id }) => id}
          columns={[
            { header: t.takenOn, nowrap: true, cell: ({ takenOn }) => format.day(takenOn) },
            {
              header: t.action,
              cell: ({ code, note }) => (
                <>
                  {t.actionCodes[code]} ({code})<Note className="lines">{note}</Note>
                </>
              ),
            },
            { header: t.recordedBy, cell: ({ createdBy }) => createdBy },
            mayChange && {
              header: t.change,
              numeric: true,
              cell: ({ id, code }) => <Remove what={t.actionCodes[code]} change={remove(id)} />,
            },
          ]}
        />
      )}
      {isAdding && (
        <FormDialog title={t.recordAction} confirm={t.record} change={add} onClose={dialog.close}>
          <NativeSelect name="code" label={t.action} data={optionsOf(t.actionCodes)} data-autofocus />
          <TextInput name="takenOn" type="date" label={t.takenOn} defaultValue={localToday()} required />
          <Textarea name="note" label={t.details} maxLength={10_000} />
        </FormDialog>
      )}
    </Panel>
  );
}
