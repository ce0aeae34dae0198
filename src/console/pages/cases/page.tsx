import { useAddress } from '../../components/address.ts';
import { CaseList } from './case-list.tsx';
import { OneCase } from './one-case.tsx';

export default function CasesPage() {
  const id = useAddress()[0].get('id');
  return id ? <OneCase key={id} id={id} /> : <CaseList />;
}
