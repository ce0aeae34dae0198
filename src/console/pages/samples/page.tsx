import { useAddress } from '../../components/address.ts';
import { EvidenceSheet } from './evidence-sheet.tsx';
import { OneSample } from './one-sample.tsx';
import { SampleList } from './sample-list.tsx';

/** An id may hold any character, so it is in the query, beside the filters of the list to go back to. */
export default function SamplesPage() {
  const [params] = useAddress();
  const id = params.get('id');
  if (id && params.get('view') === 'evidence') return <EvidenceSheet id={id} />;
  return id ? <OneSample key={id} id={id} /> : <SampleList />;
}
