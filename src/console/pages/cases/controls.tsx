import { Button, NativeSelect, Text } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/cases.ts';
import { api } from '../../api/client.ts';
import { RowButton } from '../../components/data-table.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { optionsOf } from '../../components/param-select.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { useText } from '../../language/text.ts';
import { CASE, type Case, type PartProps, useCasePart } from './case.ts';
import { CaseFields, detailsIn } from './case-fields.tsx';

type Outcome = NonNullable<Case['outcome']>;

export function CaseControls({ found }: PartProps) {
  const { t, words } = useText(messages);
  const { path, mayWrite, mayChange } = useCasePart({ found });
  const [asking, ask] = useState<'edit' | 'close' | 'reopen'>();
  const [outcome, setOutcome] = useState<Outcome>('resolved');
  const [params, onClose] = [{ path }, () => ask(undefined)];
  if (!mayWrite) return null;
  return (
    <>
      {mayChange && (
        <Button variant="default" onClick={() => ask('edit')}>
          {t.edit}
        </Button>
      )}
      <Button onClick={() => ask(mayChange ? 'close' : 'reopen')}>{mayChange ? t.close : t.reopen}</Button>
      {asking === 'edit' && (
        <FormDialog
          title={t.edit}
          confirm={words.save}
          change={(form) => api.PATCH(CASE, { params, body: detailsIn(form) })}
          onClose={onClose}
        >
          <CaseFields found={found} />
        </FormDialog>
      )}
      {asking === 'close' && (
        <ReasonDialog
          title={t.close}
          confirm={t.close}
          change={(reason) => api.POST(`${CASE}/close`, { params, body: { outcome, reason } })}
          onClose={onClose}
        >
          <Text>{t.closeHint}</Text>
          <NativeSelect
            label={t.outcome}
            data={optionsOf(t.outcomes)}
            value={outcome}
            onChange={({ currentTarget }) => setOutcome(currentTarget.value as Outcome)}
          />
        </ReasonDialog>
      )}
      {asking === 'reopen' && (
        <ReasonDialog
          title={t.reopen}
          confirm={t.reopen}
          change={(reason) => api.POST(`${CASE}/reopen`, { params, body: { reason } })}
          onClose={onClose}
        />
      )}
    </>
  );
}

/** Takes one row out of a case, with a reason. */
export function Remove({ what, change }: { what: string; change: (reason: string) => Promise<unknown> }) {
  const { t } = useText(messages);
  const [isAsking, ask] = useState(false);
  return (
    <>
      <RowButton onClick={() => ask(true)}>{t.remove}</RowButton>
      {isAsking && (
        <ReasonDialog title={t.removeTitle} confirm={t.remove} destructive change={change} onClose={() => ask(false)}>
          <Text>{what}</Text>
        </ReasonDialog>
      )}
    </>
  );
}
