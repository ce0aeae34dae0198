import { messages } from '../../../messages/console/harm.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import { useIsLoaded } from '../../api/reference.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { Figure, Figures } from '../../components/figures.tsx';
import { HarmBadge } from '../../components/harm-badge.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import type { Period } from './segments.ts';

const HARM = '/v1/programs/{name}/harm';
const EXPOSURE = '/v1/programs/{name}/exposure';
const LISTED = 6;

function AcuteHarm({ period }: { period: Period }) {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const path = { name: useProgram() };
  const query = useGet(HARM, { path, query: { ...period, limit: LISTED } }, { poll: true });
  const samplesWith = (harm: string, verdict?: string) =>
    linkTo('/samples', { ...period, harm, verdict, sort: '-harm' });
  return (
    <Loaded query={query}>
      {({ samples, findings, items }) => (
        <Panel
          title={t.harm}
          lead={t.overviewLead(format.count(findings.assessed), format.count(findings.unknown))}
          actions={items.length > 0 && <Downloads size="xs" address={addressOf(HARM, { path, query: period })} />}
        >
          <Figures>
            <Figure
              label={t.aboveArfd}
              value={format.count(samples.aboveArfd)}
              note={
                samples.aboveArfdWithoutPortion > 0
                  ? t.withoutPortion(format.count(samples.aboveArfdWithoutPortion))
                  : t.inPortion
              }
              to={samplesWith('above-arfd')}
            />
            <Figure
              label={t.notFailing}
              value={format.count(samples.aboveArfdNotFailing)}
              to={samplesWith('above-arfd', 'pass,unjudged')}
            />
            <Figure label={t.noSafeDose} value={format.count(samples.noSafeDose)} to={samplesWith('no-safe-dose')} />
          </Figures>
          {items.length > 0 && (
            <DataTable
              label={t.harm}
              rows={items}
              columns={[
                { header: t.food, cell: ({ food }) => food ?? words.notGiven },
                { header: words.analyte, cell: ({ analyte }) => analyte },
                { header: t.worst, nowrap: true, cell: (concern) => <HarmBadge harm={concern} /> },
                {
                  header: t.worstSample,
                  nowrap: true,
                  cell: ({ worstSample: id }) => <TextLink to={linkTo('/samples', { id })}>{id}</TextLink>,
                },
                { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
                { header: t.withinLaw, numeric: true, cell: ({ notFailing }) => format.count(notFailing) },
              ]}
            />
          )}
        </Panel>
      )}
    </Loaded>
  );
}

function ChronicExposure({ period }: { period: Period }) {
  const { t, words, format } = useText(messages);
  const path = { name: useProgram() };
  const query = useGet(EXPOSURE, { path, query: { ...period, limit: LISTED } }, { poll: true });
  const percent = (figure: number | null) => format.roundPercent(figure === null ? null : figure / 100);
  return (
    <Loaded query={query} height={0}>
      {({ items, samples, withoutIntake }) =>
        items.length > 0 && (
          <Panel
            title={t.chronic}
            lead={t.chronicLead(format.count(samples), format.count(withoutIntake))}
            actions={<Downloads size="xs" address={addressOf(EXPOSURE, { path, query: period })} />}
          >
            <DataTable
              label={t.chronic}
              rows={items}
              columns={[
                { header: words.analyte, cell: ({ analyte }) => analyte },
                { header: t.atZero, numeric: true, cell: ({ percentOfAdi }) => percent(percentOfAdi.lower) },
                { header: t.atLimit, numeric: true, cell: ({ percentOfAdi }) => percent(percentOfAdi.upper) },
                { header: t.population, cell: ({ population }) => population || '–' },
                { header: t.mostlyFrom, cell: ({ foods: [first] }) => (first?.findings ? first.food : '–') },
              ]}
            />
          </Panel>
        )
      }
    </Loaded>
  );
}

export function HarmPanels({ period }: { period: Period }) {
  const { t } = useText(messages);
  const linkTo = useLinkTo();
  const [hasDoses, hasPortions] = [useIsLoaded('doses'), useIsLoaded('portions')];
  if (hasDoses === undefined) return null;
  return hasDoses ? (
    <>
      <AcuteHarm period={period} />
      {hasPortions && <ChronicExposure period={period} />}
    </>
  ) : (
    <Note>
      {t.noDoses}{' '}
      <TextLink underline="always" to={linkTo('/settings', { view: 'reference' })}>
        {t.toReference}
      </TextLink>
    </Note>
  );
}
