import { useQuery } from '@tanstack/react-query';
import { messages } from '../../../messages/console/weights.ts';
import { answerOf, api } from '../../api/client.ts';
import { type Correction, CorrectionList } from '../../components/correction-list.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { Failure, Loading } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useProgram } from '../../session/session.ts';
import { Preview } from './preview.tsx';

const ROUTE = '/v1/programs/{name}/corrections/{id}/approve';

/** Shows a second expert what a proposed correction would do now, and puts it in force. */
export function Approval({ correction, onClose }: { correction: Correction; onClose: () => void }) {
  const t = useMessages(messages);
  const path = { name: useProgram(), id: correction.id };
  const approve = (dryRun: boolean) => answerOf(api.POST(ROUTE, { params: { path, query: { dryRun } }, body: {} }));
  const preview = useQuery({
    queryKey: [ROUTE, path],
    queryFn: () => approve(true),
    // Asked once: after the approval there is nothing left to preview.
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <FormDialog
      size="xl"
      title={t.reviewTitle}
      confirm={t.approveConfirm}
      incomplete={!preview.isSuccess}
      change={() => approve(false)}
      onClose={onClose}
    >
      <CorrectionList title={t.changes} corrections={[correction]} />
      {preview.isPending && <Loading height={240} />}
      {preview.data && 'movers' in preview.data && <Preview preview={preview.data} />}
      <Failure error={preview.error} />
    </FormDialog>
  );
}
