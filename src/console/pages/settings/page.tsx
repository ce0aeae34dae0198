import { Page } from '../../components/page.tsx';
import { useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { messages } from './messages.ts';

export default function SettingsPage() {
  const t = useMessages(messages);
  return <Page title={useWords().pages.settings} lead={t.lead} />;
}
