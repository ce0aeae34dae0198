import { Switch } from '@mantine/core';
import { messages } from '../../../messages/console/settings.ts';
import { useChange } from '../../api/queries.ts';
import { Panel } from '../../components/page.tsx';
import { Failure } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useMay } from '../../session/session.ts';
import { useSaving } from './program-settings.ts';

export function ApprovalSetting({ required = false }: { required?: boolean }) {
  const t = useMessages(messages);
  const { save } = useSaving();
  const { mutate, error } = useChange((requireApproval: boolean) => save({ requireApproval }));
  return (
    <Panel title={t.approval} lead={t.approvalHint}>
      <Switch
        label={t.requireApproval}
        checked={required}
        disabled={!useMay(required ? 'admin' : 'expert')}
        onChange={(event) => mutate(event.currentTarget.checked)}
      />
      <Failure error={error} />
    </Panel>
  );
}
