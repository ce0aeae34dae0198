import { Button, Text } from '@mantine/core';
import { FileText, Printer } from 'lucide-react';
import { Link } from 'react-router';
import { messages } from '../../../messages/console/cases.ts';
import { useGet } from '../../api/queries.ts';
import { changed, useAddress } from '../../components/address.ts';
import { BackButton } from '../../components/back-button.tsx';
import { Facts } from '../../components/figures.tsx';
import { Page, Panel } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import { Actions } from './actions.tsx';
import { CaseAlerts, Suggestions } from './alerts.tsx';
import { CASE, type PartProps } from './case.ts';
import { CaseControls } from './controls.tsx';
import { History } from './history.tsx';
import { Notes } from './notes.tsx';
import { CaseSamples } from './samples.tsx';
import { CaseTags } from './tags.tsx';

function Summary({ found }: PartProps) {
  const { t, format } = useText(messages);
  const reopening = found.state === 'open' && found.history.findLast(({ action }) => action === 'case.reopened');
  return (
    <Panel title={t.summary} actions={<CaseTags found={found} />}>
      {reopening && <Text fw={500}>{t.reopenedOn(format.moment(reopening.at), reopening.reason ?? '')}</Text>}
      <Facts
        facts={[
          [t.fields.owner, found.owner ?? '–'],
          [t.fields.due, format.day(found.due)],
          [t.fields.firm, found.firm],
          [t.fields.lot, found.lot],
          [t.fields.reference, found.reference],
          [t.opened, `${found.createdBy} · ${format.moment(found.createdAt)}`],
          [t.closed, found.closedBy && `${found.closedBy} · ${format.moment(found.closedAt)}`],
          [t.outcome, found.outcome && t.outcomes[found.outcome]],
        ]}
      />
      {found.conclusion && <Text className="lines">{found.conclusion}</Text>}
    </Panel>
  );
}

/** With `view=dossier`, it has no controls and no paging, and is laid out for paper. */
export function OneCase({ id }: { id: string }) {
  const { t, words, format } = useText(messages);
  const [params] = useAddress();
  const name = useProgram();
  const inDossier = params.get('view') === 'dossier';
  const query = useGet(CASE, { path: { name, id } }, { poll: true });
  const actions = inDossier ? (
    <>
      <BackButton to={`?${changed(params, { view: null })}`}>{t.backToCase}</BackButton>
      <Button leftSection={<Printer size={15} />} onClick={() => window.print()}>
        {t.print}
      </Button>
    </>
  ) : (
    <>
      <BackButton to={`?${changed(params, { id: null })}`}>{t.back}</BackButton>
      <Button
        component={Link}
        to={`?${changed(params, { view: 'dossier' })}`}
        variant="default"
        leftSection={<FileText size={15} />}
      >
        {t.dossier}
      </Button>
      {query.data && <CaseControls found={query.data} />}
    </>
  );
  const lead =
    inDossier && query.data && t.dossierLead(name, format.moment(new Date(query.dataUpdatedAt).toISOString()));
  return (
    <Page title={query.data ? t.named(query.data) : words.pages.cases} lead={lead} actions={actions}>
      <Loaded query={query} height={400}>
        {(found) => (
          <>
            <Summary found={found} />
            {!inDossier && found.state === 'open' && <Suggestions found={found} />}
            <CaseAlerts found={found} inDossier={inDossier} />
            <Actions found={found} inDossier={inDossier} />
            <Notes found={found} inDossier={inDossier} />
            <CaseSamples found={found} inDossier={inDossier} />
            <History found={found} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
