import { useAddress } from '../../components/address.ts';
import { AlertList } from './alert-list.tsx';
import { OneAlert } from './one-alert.tsx';

/** The id is in the query, beside the filters of the list to go back to. */
export default function AlertsPage() {
  const id = useAddress()[0].get('id');
  return id ? <OneAlert key={id} id={id} /> : <AlertList />;
}
