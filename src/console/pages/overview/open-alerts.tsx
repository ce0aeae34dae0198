import { Group, Stack } from '@mantine/core';
import { messages } from '../../../messages/console/overview.ts';
import { useGet } from '../../api/queries.ts';
import { JobProgress } from '../../components/job-progress.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import { KindTag, StateTag } from '../alerts/tags.tsx';
import { type Alert, useAlertWording } from '../alerts/wording.ts';

const COUNTED = 200;
const SHOWN = 5;
const RECENT_JOBS = 10;

export function useOpenAlerts() {
  const query = { state: ['open'], limit: COUNTED };
  return useGet('/v1/programs/{name}/alerts', { path: { name: useProgram() }, query }, { poll: true });
}

/** A rise that was raised long ago is news for as long as samples add to it. */
const latestDayOf = ({ raisedOn, lastOn }: Alert) => (lastOn > raisedOn ? lastOn : raisedOn);

/** Interleaves the kinds, latest first, so that many `result` alerts do not hide a trend. */
function kindsInTurn(open: Alert[]): Alert[] {
  const alerts = open.toSorted((a, b) => latestDayOf(b).localeCompare(latestDayOf(a)));
  const turns = new Map(
    alerts.map((alert) => [alert, alerts.filter(({ kind }) => kind === alert.kind).indexOf(alert)]),
  );
  return alerts.toSorted((a, b) => turns.get(a)! - turns.get(b)!);
}

export function AlertLine({ alert, withState }: { alert: Alert; withState?: boolean }) {
  const { id, kind, samples } = alert;
  const { t, format } = useText(messages);
  const linkTo = useLinkTo();
  const { titleOf, evidenceOf } = useAlertWording();
  return (
    <div>
      <Group gap="xs" wrap="nowrap" justify="space-between">
        <TextLink to={linkTo('/alerts', { id })} fw={550} lineClamp={2}>
          {titleOf(alert)}
        </TextLink>
        {withState ? <StateTag state={alert.state} /> : <KindTag kind={kind} harm={alert.harm} />}
      </Group>
      <Note mt={4}>
        {format.day(latestDayOf(alert))} · {evidenceOf(alert)} ·{' '}
        <TextLink to={linkTo('/samples', { alert: id })}>{t.itsSamples(format.count(samples))}</TextLink>
      </Note>
    </div>
  );
}

/** Until the latest scan is done, an empty list does not mean that all is well. */
function useUnfinishedScan(): string | undefined {
  const jobs = useGet('/v1/programs/{name}/jobs', { path: { name: useProgram() }, query: { limit: RECENT_JOBS } });
  const scan = jobs.data?.items.find(({ kind }) => kind === 'scan');
  return scan?.state === 'done' ? undefined : scan?.id;
}

export function OpenAlerts() {
  const scan = useUnfinishedScan();
  const t = useMessages(messages);
  const all = (
    <TextLink to={useLinkTo()('/alerts', { state: 'open' })} fz="sm">
      {t.allAlerts}
    </TextLink>
  );
  return (
    <Panel title={t.openAlerts} actions={all}>
      {scan && <JobProgress job={scan} label={t.scanning} />}
      <Loaded query={useOpenAlerts()} height={260}>
        {({ items }) =>
          items.length === 0 ? (
            !scan && <Empty title={t.noAlerts}>{t.noAlertsHint}</Empty>
          ) : (
            <Stack gap="sm">
              {kindsInTurn(items)
                .slice(0, SHOWN)
                .map((alert) => (
                  <AlertLine key={alert.id} alert={alert} />
                ))}
            </Stack>
          )
        }
      </Loaded>
    </Panel>
  );
}
