import { useAddress } from '../../components/address.ts';
import { Page } from '../../components/page.tsx';
import { useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { useMay, useSession } from '../../session/session.ts';
import { DatasetList } from './datasets/dataset-list.tsx';
import { OneDataset } from './datasets/one-dataset.tsx';
import { UploadDataset } from './datasets/upload-dataset.tsx';
import { messages } from './messages.ts';
import { ModelList } from './models/model-list.tsx';
import { OneModel } from './models/one-model.tsx';
import { Suspects } from './screening/suspects.tsx';

function Library() {
  const t = useMessages(messages);
  const { program } = useSession();
  const mayUpload = useMay('inspector');
  return (
    <Page title={useWords().pages.spectra} lead={t.lead} actions={mayUpload && <UploadDataset />}>
      <ModelList />
      <DatasetList />
      {program !== undefined && <Suspects program={program} />}
    </Page>
  );
}

export default function SpectraPage() {
  const [params] = useAddress();
  const [model, dataset] = [params.get('model'), params.get('dataset')];
  if (model) return <OneModel key={model} id={model} />;
  return dataset ? <OneDataset key={dataset} id={dataset} /> : <Library />;
}
