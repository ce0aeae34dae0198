import { messages } from '../../../messages/console/settings.ts';
import { Page } from '../../components/page.tsx';
import { ViewTabs } from '../../components/view-tabs.tsx';
import { useMessages } from '../../language/language.ts';
import { useWords } from '../../language/words.ts';
import { useMay, useSession } from '../../session/session.ts';
import { Keys } from './keys.tsx';
import { FoodsAndScope } from './knowledge/foods-and-scope.tsx';
import { Limits } from './limits/limits.tsx';
import { Mail } from './mail.tsx';
import { Programs } from './programs.tsx';
import { ReadingSettings } from './reading/reading.tsx';
import { ReferenceTables } from './reference/reference.tsx';
import { Webhooks } from './webhooks.tsx';

export default function SettingsPage() {
  const t = useMessages(messages);
  const { caller, program } = useSession();
  const runsTheService = useMay('admin') && caller.programs === null;
  const inspects = useMay('inspector');
  return (
    <Page title={useWords().pages.settings} lead={t.lead}>
      <ViewTabs
        labels={t.views}
        views={{
          programs: <Programs />,
          reading: program !== undefined && <ReadingSettings />,
          limits: program !== undefined && <Limits />,
          foods: program !== undefined && <FoodsAndScope />,
          reference: <ReferenceTables mayLoad={runsTheService} />,
          mail: inspects && program !== undefined && <Mail />,
          keys: runsTheService && <Keys />,
          webhooks: runsTheService && <Webhooks />,
        }}
      />
    </Page>
  );
}
