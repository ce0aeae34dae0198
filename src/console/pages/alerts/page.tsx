import { Page } from '../../components/page.tsx';
import { useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { messages } from './messages.ts';

export default function AlertsPage() {
  const t = useMessages(messages);
  return <Page title={useWords().pages.alerts} lead={t.lead} />;
}
