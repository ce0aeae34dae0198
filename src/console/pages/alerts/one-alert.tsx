import { List, Text } from '@mantine/core';
import { messages } from '../../../messages/console/alerts.ts';
import { useGet } from '../../api/queries.ts';
import { changed, useAddress } from '../../components/address.ts';
import { BackButton } from '../../components/back-button.tsx';
import { Facts } from '../../components/figures.tsx';
import { segmentFilters, TextLink, useLinkTo } from '../../components/links.tsx';
import { Page, Panel } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { AlertCases } from '../cases/alert-cases.tsx';
import { AlertActions } from './actions.tsx';
import { AlertSamples } from './alert-samples.tsx';
import { FailingResults } from './failing-results.tsx';
import { Handlings } from './handlings.tsx';
import { KindTag, StateTag } from './tags.tsx';
import { TrendCharts } from './trend-charts.tsx';
import { type Alert, useAlertWording } from './wording.ts';

function Description({ alert }: { alert: Alert }) {
  const { t, format } = useText(messages);
  const linkTo = useLinkTo();
  const { rulesOf } = useAlertWording();
  const { kind, state, earlierFailure: earlier, retraction } = alert;
  const isTrend = kind === 'failures' || kind === 'levels';
  const tags = (
    <>
      <KindTag kind={kind} harm={alert.harm} />
      <StateTag state={state} />
    </>
  );
  return (
    <Panel title={t.whatHappened} actions={tags}>
      <Text size="lg" maw={860}>
        {alert.message}
      </Text>
      {alert.drift && (
        <TextLink to={linkTo(`/spectra/models/${alert.drift.model}`, { view: 'check' })}>{t.openModel}</TextLink>
      )}
      {state === 'historic' && <Text c="dimmed">{t.historic}</Text>}
      {retraction && <Text c="dimmed">{t.retractions[retraction]}</Text>}
      <Facts
        facts={[
          [t.since, isTrend ? format.day(alert.since) : null],
          [t.raisedOn, format.day(alert.raisedOn)],
          [t.lastOn, isTrend ? format.day(alert.lastOn) : null],
          [t.rulesMet, rulesOf(alert) || null],
          [t.oldLimit, alert.limitChange?.from],
          [t.newLimit, alert.limitChange?.to],
          [
            t.earlierFailure,
            earlier && (
              <TextLink key={earlier.id} to={linkTo('/samples', { id: earlier.id })}>
                {earlier.id}
              </TextLink>
            ),
          ],
        ]}
      />
    </Panel>
  );
}

function OtherSegments({ alert: { segments, since, lastOn } }: { alert: Alert }) {
  const t = useMessages(messages);
  const linkTo = useLinkTo();
  const { placeOf } = useAlertWording();
  return (
    <Panel title={t.otherSegments} lead={t.otherSegmentsLead}>
      <List size="sm">
        {segments.slice(1).map((segment) => (
          <List.Item key={placeOf(segment)}>
            <TextLink to={linkTo('/samples', { ...segmentFilters(segment), from: since, to: lastOn })}>
              {placeOf(segment)}
            </TextLink>
          </List.Item>
        ))}
      </List>
    </Panel>
  );
}

export function OneAlert({ id }: { id: string }) {
  const { t, words } = useText(messages);
  const [params] = useAddress();
  const { titleOf } = useAlertWording();
  const query = useGet('/v1/programs/{name}/alerts/{id}', { path: { name: useProgram(), id } }, { poll: true });
  const actions = (
    <>
      <BackButton to={`?${changed(params, { id: null })}`}>{t.back}</BackButton>
      {query.data && <AlertCases id={id} title={titleOf(query.data)} />}
      {useMay('inspector') && query.data && <AlertActions alerts={[query.data]} />}
    </>
  );
  return (
    <Page title={query.data ? titleOf(query.data) : words.pages.alerts} actions={actions}>
      <Loaded query={query} height={400}>
        {(alert) => (
          <>
            <Description alert={alert} />
            {alert.handlings.length > 0 && <Handlings handlings={alert.handlings} />}
            {alert.results.length > 0 && <FailingResults results={alert.results} />}
            {alert.series.length > 0 && <TrendCharts alert={alert} />}
            <AlertSamples alert={alert} />
            {alert.segments.length > 1 && <OtherSegments alert={alert} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
