import type { ComponentType } from 'react';
import { Route, Routes, useParams } from 'react-router';
import { messages } from '../../../messages/console/spectra.ts';
import { Page } from '../../components/page.tsx';
import { useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { useMay, useSession } from '../../session/session.ts';
import { DatasetList } from './datasets/dataset-list.tsx';
import { OneDataset } from './datasets/one-dataset.tsx';
import { UploadDataset } from './datasets/upload-dataset.tsx';
import { ModelList } from './models/model-list.tsx';
import { OneModel } from './models/one-model.tsx';
import { Suspects } from './screening/suspects.tsx';
import { Work } from './work.tsx';

function Library() {
  const t = useMessages(messages);
  const { program } = useSession();
  const mayUpload = useMay('inspector');
  return (
    <Page title={useWords().pages.spectra} lead={t.lead} actions={mayUpload && <UploadDataset />}>
      <ModelList />
      <DatasetList />
      {program !== undefined && <Suspects program={program} />}
      <Work />
    </Page>
  );
}

/** The key resets the forms for each dataset or model. */
function ById({ View }: { View: ComponentType<{ id: string }> }) {
  const id = useParams().id!;
  return <View key={id} id={id} />;
}

export default function SpectraPage() {
  return (
    <Routes>
      <Route path="datasets/:id" element={<ById View={OneDataset} />} />
      <Route path="models/:id" element={<ById View={OneModel} />} />
      <Route path="*" element={<Library />} />
    </Routes>
  );
}
