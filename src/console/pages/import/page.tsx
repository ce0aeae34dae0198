import { useState } from 'react';
import { messages } from '../../../messages/console/import.ts';
import { useAddress } from '../../components/address.ts';
import { FileDrop } from '../../components/file-drop.tsx';
import { Page } from '../../components/page.tsx';
import { useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { useMay } from '../../session/session.ts';
import { Batches } from './batches.tsx';
import { Draft } from './draft.tsx';
import { Outcome } from './outcome.tsx';

export default function ImportPage() {
  const t = useMessages(messages);
  const mayImport = useMay('inspector');
  const [file, setFile] = useState<File>();
  // In the address, so that a reload goes on watching.
  const [params, change] = useAddress();
  const job = params.get('job');

  function choose([chosen]: File[]) {
    setFile(chosen);
    if (job) change({ job: null });
  }
  function watch(started: string) {
    setFile(undefined);
    change({ job: started });
    window.scrollTo(0, 0);
  }

  return (
    <Page title={useWords().pages.import} lead={mayImport ? t.lead : t.viewerLead}>
      {file ? (
        <Draft file={file} onCancel={() => setFile(undefined)} onStarted={watch} />
      ) : (
        <>
          {job && <Outcome key={job} job={job} />}
          {mayImport && <FileDrop hint={t.formats} onFiles={choose} />}
          <Batches />
        </>
      )}
    </Page>
  );
}
